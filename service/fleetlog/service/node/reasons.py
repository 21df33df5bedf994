"""Why the service refuses a call."""

from functools import partial

from fleetlog.engine import Code, Reason, Refusal
from fleetlog.engine.base import invalid

_forbidden = partial(Reason, code=Code.FORBIDDEN)
_limit = partial(Reason, code=Code.LIMIT)


_MOVED_ON = Reason(
    "The latest entry is {head}, not {expected}.",
    "Последняя запись — {head}, а не {expected}.",
    code=Code.CONFLICT,
    id="server.moved_on",
)
_PAST_THE_END = Reason(
    "Entry {seq} is past the end: the latest is {head}.",
    "Запись {seq} за концом журнала: последняя — {head}.",
    code=Code.OUT_OF_RANGE,
    id="server.past_the_end",
)
TOO_BUSY = _limit(
    "This server has {most} calls under way, which is its limit (node_calls).",
    "Достигнут предел одновременных вызовов на сервере: {most} (node_calls).",
    id="server.too_busy",
)
TOO_FAST = _limit(
    "This token may send {most} commands a second (command_rate).",
    "Этому токену разрешено команд в секунду: {most} (command_rate).",
    id="server.too_fast",
)
TOO_MANY_CALLS = _limit(
    "You have {most} calls under way, which is your share ({name}).",
    "Достигнут ваш предел одновременных вызовов: {most} ({name}).",
    id="server.too_many_calls",
)
TOO_MUCH_HELD = _limit(
    "Your calls under way hold {most} bytes, which is your share ({name}).",
    "Ваши незавершённые вызовы заняли всю вашу долю памяти: {most} байт ({name}).",
    id="server.too_much_held",
)
QUEUE_FULL = _limit(
    "Your calls have more than {most} s of work waiting (queue_seconds).",
    "Ваши вызовы уже поставили в очередь больше {most} с работы (queue_seconds).",
    id="server.queue_full",
)
_PASSING = {each.id for each in (TOO_BUSY, TOO_FAST, TOO_MANY_CALLS, TOO_MUCH_HELD, QUEUE_FULL)}

ONE_OR_SEVERAL = invalid(
    "Give either submit or several, and not both.",
    "Укажите либо submit, либо several, но не оба поля.",
    id="server.one_or_several",
)


class HeadRefusal(Refusal):
    """A refusal that tells the caller where the log ends."""

    def __init__(self, cause: Refusal, seq: int, field: str) -> None:
        super().__init__(cause.code, cause.text, field=field, id=cause.id)
        self.seq = seq


def moved_on(expected: int, head: int) -> Refusal:
    """The loser of a race on `expected_seq` is told this."""
    return HeadRefusal(_MOVED_ON(head=head, expected=expected), head, "expected_seq")


def past_the_end(seq: int, head: int, field: str) -> Refusal:
    """For a position that the log has not reached."""
    return HeadRefusal(_PAST_THE_END(seq=seq, head=head), head, field)


def may_pass(refusal: Refusal) -> bool:
    """Whether the same request may do if it comes a little later."""
    return refusal.code is Code.UNAVAILABLE or refusal.id in _PASSING


NO_TOKEN = Reason(
    "This call needs a token.",
    "Для этого вызова нужен токен.",
    code=Code.UNAUTHENTICATED,
    id="server.no_token",
)
BAD_TOKEN = Reason(
    "The token is unknown or revoked.",
    "Токен неизвестен или отозван.",
    code=Code.UNAUTHENTICATED,
    id="server.bad_token",
)
EXPIRED_TOKEN = Reason(
    "The token has expired. Ask whoever gave it to you for a new one.",
    "Срок действия токена истёк. Попросите новый у того, кто его выдал.",
    code=Code.UNAUTHENTICATED,
    id="server.expired_token",
)
NOT_BEARER = Reason(
    "Send the token as “authorization: Bearer TOKEN”.",
    "Передайте токен как «authorization: Bearer ТОКЕН».",
    code=Code.UNAUTHENTICATED,
    id="server.not_bearer",
)
WRONG_ROLE = _forbidden(
    "The role {role} cannot make this call.",
    "Роли {role} этот вызов недоступен.",
    id="server.wrong_role",
)
OTHER_GAME = _forbidden(
    "This token does not open that game.",
    "Этот токен не открывает эту игру.",
    id="server.other_game",
)
NO_SUCH_GAME = Reason(
    "There is no game “{game}”.",
    "Игры «{game}» нет.",
    code=Code.NOT_FOUND,
    id="server.no_such_game",
)
NO_SUCH_CREDENTIAL = Reason(
    "There is no token with the id “{id}”.",
    "Токена с идентификатором «{id}» нет.",
    code=Code.NOT_FOUND,
    id="server.no_such_credential",
)
ID_REUSED = Reason(
    "This id has been used for a different request.",
    "Этот идентификатор уже использован для другого запроса.",
    code=Code.ID_REUSED,
    id="server.id_reused",
)

CANNOT_ISSUE = invalid(
    "No token of the role {role} can be issued for this.",
    "Токен роли {role} для этого выдать нельзя.",
    id="server.cannot_issue",
)
EXPIRES_IN_THE_PAST = invalid(
    "By the server's clock this time has passed, so the token would never work.",
    "По часам сервера это время уже прошло, и токен не работал бы.",
    id="server.expires_in_the_past",
)
BAD_TIME = invalid(
    "This is not a time between the years 1 and 9999.",
    "Это не время между 1 и 9999 годами.",
    id="server.bad_time",
)
NO_SEAT_FOR_ROLE = invalid(
    "Only a seat's or a player's token has a seat.",
    "Сторона бывает только у токена стороны или игрока.",
    id="server.no_seat_for_role",
)
STEPS_IN_SCENARIO = invalid(
    "A new game takes a scenario only. Submit the steps one by one.",
    "Для новой игры нужен только сценарий. Шаги отправляйте по одному.",
    id="server.steps_in_scenario",
)
NOT_A_GAME = invalid(
    "“{ruleset}” has no seats, and has calls of its own.",
    "В «{ruleset}» нет сторон, для него есть отдельные вызовы.",
    id="server.not_a_game",
)
NOT_PROTOBUF = invalid(
    "The request is not a valid {message}.",
    "Запрос не является {message}.",
    id="server.not_protobuf",
)
UNKNOWN_FIELDS = invalid(
    "The request has fields that this server's {message} does not.",
    "В запросе есть поля, которых нет в {message} этого сервера.",
    id="server.unknown_fields",
)
BAD_PAGE_TOKEN = invalid(
    "This is not a page token.", "Это не токен страницы.", id="server.bad_page_token"
)

LOG_FULL = _limit(
    "The game's log has reached its limit of {most} bytes (log_bytes). A judge can finish it.",
    "Журнал игры достиг предела в {most} байт (log_bytes). Судья может завершить игру.",
    id="server.log_full",
)
LOG_SHARE_SPENT = _limit(
    "You have written {most} bytes to this log, which is your share for such entries (log_bytes).",
    "Вы исчерпали свою долю этого журнала для таких записей: {most} байт (log_bytes).",
    id="server.log_share_spent",
)
TOO_MANY_DISPUTES = _limit(
    "You have {most} disputes open, which is the limit (open_disputes). Wait for a ruling.",
    "Достигнут предел ваших открытых споров: {most} (open_disputes). Дождитесь решения судьи.",
    id="server.too_many_disputes",
)
TOO_MANY_FORKS = _limit(
    "You may make {most} forks an hour (fork_rate). Try again in a few minutes.",
    "Вам разрешено ответвлений в час: {most} (fork_rate). Повторите через несколько минут.",
    id="server.too_many_forks",
)
TOO_MANY_ERASURES = _limit(
    "You may erase your name {most} times an hour (erase_rate). Try again in a few minutes.",
    "Вам разрешено стираний имени в час: {most} (erase_rate). Повторите через несколько минут.",
    id="server.too_many_erasures",
)
STORED_TOO_MUCH = _limit(
    "You may store {most} bytes an hour (store_rate). Try again in a few minutes.",
    "Вам разрешено записывать {most} байт в час (store_rate). Повторите через несколько минут.",
    id="server.stored_too_much",
)
TOO_MUCH_MEMORY = _limit(
    "This call would take more than {most} bytes of memory (work_bytes).",
    "Этому вызову нужно больше {most} байт памяти (work_bytes).",
    id="server.too_much_memory",
)
TOO_MANY_WATCHES = _limit(
    "The limit of {most} open watches is reached ({name}).",
    "Достигнут предел открытых наблюдений: {most} ({name}).",
    id="server.too_many_watches",
)
CONTENDED = Reason(
    "The game is changing too fast. Retry with the same id.",
    "Игра меняется слишком быстро. Повторите запрос с тем же идентификатором.",
    code=Code.UNAVAILABLE,
    id="server.contended",
)
STOPPING = Reason(
    "The server is stopping.",
    "Сервер останавливается.",
    code=Code.UNAVAILABLE,
    id="server.stopping",
)
INTERNAL = Reason(
    "The server failed, and its log says more.",
    "Внутренняя ошибка сервера, подробности — в его журнале.",
    code=Code.INTERNAL,
    id="server.internal",
)
