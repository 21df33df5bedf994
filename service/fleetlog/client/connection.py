"""What every call needs, whether it blocks or is awaited: ids, headers and pauses."""

import random
import secrets
import time
from datetime import datetime

from google.protobuf.timestamp_pb2 import Timestamp

from fleetlog.client.errors import ServerRefusal
from fleetlog.engine import Code, Language, Reason
from fleetlog.engine.base import Json
from fleetlog.engine.codec import to_json

__all__ = ["Backoff", "Headers", "as_text", "headers", "new_id", "wire_json", "wire_time"]

Headers = tuple[tuple[str, str], ...]

_ODD_TOKEN = Reason(
    "A token has only printable ASCII characters.",
    "Токен состоит только из печатных символов ASCII.",
    code=Code.UNAUTHENTICATED,
    id="client.odd_token",
)


def new_id() -> str:
    """A command id that no other command has."""
    return secrets.token_urlsafe(9)


def wire_json(data: object) -> str:
    """Compact JSON. Half of a surrogate pair goes as an escape, for the server to refuse."""
    return to_json(data).encode(errors="backslashreplace").decode()


def wire_time(moment: datetime | None) -> Timestamp | None:
    """A moment for a request. One with no time zone is local time, as elsewhere in Python."""
    if moment is None:
        return None
    stamp = Timestamp()
    stamp.FromDatetime(moment.astimezone())
    return stamp


def as_text(document: Json | str | None) -> str:
    """A dict as JSON. Text is taken to be JSON or TOML already."""
    return wire_json(document) if isinstance(document, dict) else document or ""


def headers(token: str | None, language: Language) -> Headers:
    """The metadata that says who calls."""
    anyone = ("accept-language", language.value)
    if token is None:
        return (anyone,)
    if not (token.isascii() and token.isprintable()):
        raise _ODD_TOKEN()
    return anyone, ("authorization", f"Bearer {token}")


class Backoff:
    """Pauses that grow after each failure, until `seconds` have passed since the first."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.renew()

    def renew(self) -> None:
        """Starts afresh, after a success."""
        self._give_up: float | None = None
        self._pause = 0.05

    def pause_or_raise(self, refusal: Exception) -> float:
        """The seconds to wait before trying again."""
        if self._give_up is None:
            self._give_up = time.monotonic() + self._seconds
        retry = isinstance(refusal, ServerRefusal) and refusal.retry
        if not retry or time.monotonic() >= self._give_up:
            raise refusal from None
        pause, self._pause = self._pause, min(2 * self._pause, 1)
        return pause * random.uniform(0.5, 1.5)
