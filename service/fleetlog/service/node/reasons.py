"""Why the service refuses a call."""

from functools import partial

from fleetlog.engine import Code, Reason, Refusal, Text

_invalid = partial(Reason, code=Code.INVALID)
_forbidden = partial(Reason, code=Code.FORBIDDEN)
_limit = partial(Reason, code=Code.LIMIT)


class HeadRefusal(Refusal):
    """A refusal that tells the caller where the log ends."""

    def __init__(self, code: Code, text: Text, seq: int, field: str) -> None:
        super().__init__(code, text, field=field)
        self.seq = seq


class Throttled(Refusal):
    """The same request will do if it comes a little later."""


def moved_on(expected: int, head: int) -> Refusal:
    """The loser of a race on `expected_seq` is told this."""
    text = Text(
        "The latest entry is {head}, not {expected}.", "Последняя запись — {head}, а не {expected}."
    )
    return HeadRefusal(Code.CONFLICT, text.fill(head=head, expected=expected), head, "expected_seq")


def past_the_end(seq: int, head: int, field: str) -> Refusal:
    """For a position that the log has not reached."""
    text = Text(
        "Entry {seq} is past the end: the latest is {head}.",
        "Запись {seq} за концом журнала: последняя — {head}.",
    )
    return HeadRefusal(Code.OUT_OF_RANGE, text.fill(seq=seq, head=head), head, field)


def too_busy(most: int) -> Refusal:
    """For a call that comes while the node has as many as it takes."""
    text = Text(
        "This server has {most} calls under way, which is its limit (node_calls).",
        "Достигнут предел одновременных вызовов на сервере: {most} (node_calls).",
    )
    return Throttled(Code.LIMIT, text.fill(most=most))


def too_fast(most: int) -> Refusal:
    """For a token that sends commands faster than the limit."""
    text = Text(
        "This token may send {most} commands a second (command_rate).",
        "Этому токену разрешено команд в секунду: {most} (command_rate).",
    )
    return Throttled(Code.LIMIT, text.fill(most=most))


NO_TOKEN = Reason(
    "This call needs a token.", "Для этого вызова нужен токен.", code=Code.UNAUTHENTICATED
)
BAD_TOKEN = Reason(
    "The token is unknown or revoked.", "Токен неизвестен или отозван.", code=Code.UNAUTHENTICATED
)
NOT_BEARER = Reason(
    "Send the token as “authorization: Bearer TOKEN”.",
    "Передайте токен как «authorization: Bearer ТОКЕН».",
    code=Code.UNAUTHENTICATED,
)
WRONG_ROLE = _forbidden(
    "The role {role} cannot make this call.", "Роли {role} этот вызов недоступен."
)
OTHER_GAME = _forbidden("This token does not open that game.", "Этот токен не открывает эту игру.")
NOT_OWN_SEAT = _forbidden(
    "Only a judge can act for a seat.", "Действовать за сторону может только судья."
)
NO_SUCH_GAME = Reason("There is no game “{game}”.", "Игры «{game}» нет.", code=Code.NOT_FOUND)
NO_SUCH_CREDENTIAL = Reason(
    "There is no token with the id “{id}”.",
    "Токена с идентификатором «{id}» нет.",
    code=Code.NOT_FOUND,
)
ID_REUSED = Reason(
    "This id has been used for a different request.",
    "Этот идентификатор уже использован для другого запроса.",
    code=Code.ID_REUSED,
)

CANNOT_ISSUE = _invalid(
    "No token of the role {role} can be issued for this.",
    "Токен роли {role} для этого выдать нельзя.",
)
NO_SEAT_FOR_ROLE = _invalid(
    "Only a seat's or a player's token has a seat.",
    "Сторона бывает только у токена стороны или игрока.",
)
STEPS_IN_SCENARIO = _invalid(
    "A new game takes a scenario only. Submit the steps one by one.",
    "Для новой игры нужен только сценарий. Шаги отправляйте по одному.",
)
NOT_A_GAME = _invalid(
    "“{ruleset}” has no seats, and has calls of its own.",
    "В «{ruleset}» нет сторон, для него есть отдельные вызовы.",
)
NOT_PROTOBUF = _invalid("The request is not a valid {message}.", "Запрос не является {message}.")
UNKNOWN_FIELDS = _invalid(
    "The request has fields that this server's {message} does not.",
    "В запросе есть поля, которых нет в {message} этого сервера.",
)
BAD_PAGE_TOKEN = _invalid("This is not a page token.", "Это не токен страницы.")

LOG_FULL = _limit(
    "The game's log has reached its limit of {most} bytes (log_bytes). A judge can finish it.",
    "Журнал игры достиг предела в {most} байт (log_bytes). Судья может завершить игру.",
)
TOO_MANY_WATCHES = _limit(
    "The limit of {most} open watches is reached ({name}).",
    "Достигнут предел открытых наблюдений: {most} ({name}).",
)
CONTENDED = Reason(
    "The game is changing too fast. Retry with the same id.",
    "Игра меняется слишком быстро. Повторите запрос с тем же идентификатором.",
    code=Code.UNAVAILABLE,
)
STOPPING = Reason("The server is stopping.", "Сервер останавливается.", code=Code.UNAVAILABLE)
INTERNAL = Reason(
    "The server failed, and its log says more.",
    "Внутренняя ошибка сервера, подробности — в его журнале.",
    code=Code.INTERNAL,
)
