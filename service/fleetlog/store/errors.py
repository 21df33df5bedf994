"""How a store fails, whichever kind it is."""

from fleetlog.engine import Code, Reason, Refusal, Text
from fleetlog.engine.base import invalid
from fleetlog.store.damage import BAD_FILE

__all__ = ["CANNOT_OPEN", "NEWER_SCHEMA", "NO_STORE", "Corrupt", "GameLocked", "StoreError"]

_FAILED = Reason(
    "The store failed ({cause}). Retry with the same id.",
    "Сбой хранилища ({cause}). Повторите запрос с тем же идентификатором.",
    code=Code.UNAVAILABLE,
    id="store.failed",
)
_LOCKED = Text("another transaction holds the game", "игра занята другой транзакцией")

CANNOT_OPEN = invalid(
    "Cannot open the store {place}: {cause}.",
    "Не удаётся открыть хранилище {place}: {cause}.",
    id="store.cannot_open",
)
NO_STORE = Reason(
    "There is no Fleetlog store at {place}.",
    "Хранилище Fleetlog не найдено: {place}.",
    code=Code.NOT_FOUND,
    id="store.no_store",
)
NEWER_SCHEMA = invalid(
    "The store has schema {found}, and this Fleetlog knows up to {known}. Upgrade Fleetlog.",
    "Схема хранилища — {found}, а этот Fleetlog знает только до {known}. Обновите Fleetlog.",
    id="store.newer_schema",
)


class StoreError(Refusal):
    """The database failed. A write may or may not have been kept."""

    def __init__(self, cause: Text | str) -> None:
        super().__init__(_FAILED.code, _FAILED(cause=cause).text, id=_FAILED.id)
        self.cause = cause.en if isinstance(cause, Text) else cause


class GameLocked(StoreError):
    """Another transaction is writing to the game. Nothing was kept, and the head may yet stand."""

    def __init__(self) -> None:
        super().__init__(_LOCKED)


class Corrupt(StoreError):
    """SQLite cannot make sense of a part of its file, so a retry would fail too."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.code, self.text, self.id = BAD_FILE.code, BAD_FILE(cause=cause).text, BAD_FILE.id
