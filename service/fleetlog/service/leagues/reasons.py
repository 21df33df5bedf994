"""Why a call about a league is refused."""

from fleetlog.engine import Code, Reason
from fleetlog.engine.base import invalid

NO_SUCH_PLAYER = Reason(
    "There is no player “{player}” in this league.",
    "В этой лиге нет игрока «{player}».",
    code=Code.NOT_FOUND,
    id="league.no_such_player",
)
NO_SUCH_LEAGUE = Reason(
    "No organiser’s token has the id “{league}”.",
    "Токена организатора с идентификатором «{league}» нет.",
    code=Code.NOT_FOUND,
    id="league.not_found",
)
OTHER_LEAGUE = Reason(
    "This token does not belong to that league.",
    "Этот токен не относится к этой лиге.",
    code=Code.FORBIDDEN,
    id="league.other_league",
)
OTHER_PLAYER = Reason(
    "Only the organiser acts for another player.",
    "За другого игрока может действовать только организатор.",
    code=Code.FORBIDDEN,
    id="league.other_player",
)
TWO_SEATS = invalid(
    "The player “{player}” cannot have two seats in one game.",
    "Игрок «{player}» не может играть за две стороны в одной партии.",
    id="league.two_seats",
)
TOO_MANY_IDS = invalid(
    "Ask about at most {most} players at a time.",
    "За один раз можно спросить не больше чем о {most} игроках.",
    id="league.too_many_ids",
)
