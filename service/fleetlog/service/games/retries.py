"""Gives a command exactly one entry, whatever else is written to its game meanwhile."""

from collections.abc import Awaitable, Callable

from fleetlog.engine import Code, Refusal
from fleetlog.engine.play import RulesFault
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.history import Logged
from fleetlog.service.node import reasons

__all__ = ["append_once"]

_ATTEMPTS = 16

_MaybeEntry = Callable[[], Awaitable[Logged | None]]


async def append_once(cached: CachedGame, attempt: _MaybeEntry, earlier: _MaybeEntry) -> Logged:
    """Repeats `attempt` while the log moves under it. It gives None if it stored nothing.

    `earlier` finds the entry that the command's id already has. A refusal stands only if there is
    none, and the game that it was decided on is still the latest.
    """
    for _ in range(_ATTEMPTS):
        decided_on = cached.head
        try:
            logged = await attempt()
        except (Refusal, RulesFault) as fault:
            if isinstance(fault, Refusal) and fault.code is Code.UNAVAILABLE:
                raise
            await cached.refresh()
            if logged := await earlier():
                return logged
            if cached.head == decided_on:
                raise
        else:
            if logged := logged or await earlier():
                return logged
            await cached.refresh()
    raise reasons.CONTENDED()
