"""Why a call about an invitation is refused."""

from fleetlog.engine import Code, Reason

NO_SUCH_INVITATION = Reason(
    "There is no invitation to the game “{game}”.",
    "Приглашения в партию «{game}» нет.",
    code=Code.NOT_FOUND,
    id="invitation.not_found",
)
STARTED = Reason(
    "The game has already started, with the forces that were brought before.",
    "Партия уже началась — с теми флотами, которые были заявлены раньше.",
    id="invitation.started",
)
CANCELLED = Reason(
    "The host has cancelled this game.",
    "Эту партию отменил её создатель.",
    id="invitation.cancelled",
)
NOT_YOUR_SEAT = Reason(
    "Only a seat’s own player and the host choose its force.",
    "Флот стороны выбирает только её игрок или создатель партии.",
    code=Code.FORBIDDEN,
    id="invitation.not_your_seat",
)
