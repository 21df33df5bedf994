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
NOT_A_CHALLENGE = Reason(
    "This invitation is not a challenge between a league’s players.",
    "Это приглашение — не вызов между игроками лиги.",
    id="challenge.not_one",
)
TWO_SEATS_ONLY = Reason(
    "A challenge needs a table with two seats.",
    "Для вызова нужен стол на две стороны.",
    code=Code.INVALID,
    id="challenge.two_seats_only",
)
OWN_OPPONENT = Reason(
    "A player cannot challenge themselves.",
    "Нельзя вызвать самого себя.",
    code=Code.INVALID,
    id="challenge.own_opponent",
)
NOT_CHALLENGED = Reason(
    "This challenge was not sent to you.",
    "Этот вызов адресован не вам.",
    code=Code.FORBIDDEN,
    id="challenge.not_challenged",
)
OWN_CHALLENGE = Reason(
    "A player cannot accept their own challenge.",
    "Нельзя принять собственный вызов.",
    id="challenge.own_challenge",
)
NOT_CHALLENGER = Reason(
    "Only the player who made a challenge can withdraw it.",
    "Отозвать вызов может только тот, кто его бросил.",
    code=Code.FORBIDDEN,
    id="challenge.not_challenger",
)
ORGANISERS_LABELS = Reason(
    "Only the league’s organiser labels its games.",
    "Метки партиям лиги ставит только её организатор.",
    code=Code.FORBIDDEN,
    id="challenge.organisers_labels",
)
TAKEN = Reason(
    "Another player has accepted this challenge first.",
    "Этот вызов уже принял другой игрок.",
    id="challenge.taken",
)
DECLINED = Reason("This challenge was declined.", "Этот вызов отклонён.", id="challenge.declined")
WITHDRAWN = Reason("This challenge was withdrawn.", "Этот вызов отозван.", id="challenge.withdrawn")
TOO_MANY_CHALLENGES = Reason(
    "You have {most} challenges waiting, which is the limit (open_challenges). Withdraw one first.",
    "Достигнут предел ваших вызовов без ответа: {most} (open_challenges). Сначала отзовите один.",
    code=Code.LIMIT,
    id="challenge.too_many",
)
