"""Turns commands into stored entries, each exactly once."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

from attrs import frozen

from fleetlog.engine import Actor, Limits, Refusal
from fleetlog.engine.codec import codec_for
from fleetlog.engine.model import Request
from fleetlog.engine.play import decide, no_past
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.cancellations import Cancellations
from fleetlog.service.games.committer import Committer
from fleetlog.service.games.history import History, Logged, to_stored
from fleetlog.service.games.log_shares import stored_size
from fleetlog.service.games.retries import append_once
from fleetlog.service.node import Node, now, reasons
from fleetlog.service.node.shares import check_store, count_stored
from fleetlog.store import Append

__all__ = ["CommandHandler", "Submission"]

T = TypeVar("T")

_LOOKS_BACK = frozenset({"undo", "redo", "accept"})


class _Run(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


@frozen
class Submission:
    """A command, still as `{tag: {fields}}`, from an actor who may write to the game."""

    actor: Actor
    id: str
    command: object
    faces: tuple[int, ...] = ()
    expected_seq: int | None = None
    is_large: bool = False
    """Whether it is too long to read on the event loop."""

    def check_expected(self, seq: int) -> None:
        """Refuses a command that was meant for another entry than `seq`, the latest."""
        if self.expected_seq is not None and self.expected_seq != seq:
            raise reasons.moved_on(self.expected_seq, seq)


class CommandHandler:
    """Decides on the cached game, and lets the store say whether that was still the head.

    A used id and a stale cache both show as a failed append or a refusal. Only then is the store
    read, which gives the answers that reading it first would, at none of the cost.
    """

    def __init__(self, node: Node) -> None:
        self._node = node
        self._committer = Committer(node.store)
        self._cancellations = Cancellations()
        self.listeners: list[Callable[[CachedGame, Logged], None]] = []
        """Told of each entry that this node commits. They must not block or raise."""

    async def append(self, cached: CachedGame, submission: Submission) -> Logged:
        """The submission's entry: a new one, or the one that its id already has."""
        self._node.checked_id(submission.id, "command_id")
        node, is_heavy = self._node, _is_heavy(cached, submission)
        run: _Run = node.in_thread if is_heavy else node.look_up
        attempt = partial(self._attempt, cached, submission, run, is_heavy=is_heavy)
        earlier = partial(run, partial(_earlier, cached.history, submission))
        async with node.locked(cached.lock) if is_heavy else cached.lock:
            return await append_once(cached, attempt, earlier)

    async def cancel(self, cached: CachedGame, actor: Actor, command_id: str) -> Logged | None:
        """The entry that the id already has. If it has none, this node will give it none."""
        self._node.checked_id(command_id, "command_id")
        async with self._node.locked(cached.lock):
            self._cancellations.add(cached.listing.id, actor, command_id)
            return await self._node.in_thread(cached.history.find, actor, command_id)

    async def close(self) -> None:
        """Finishes the commits under way."""
        await self._committer.close()

    async def _attempt(
        self, cached: CachedGame, submission: Submission, run: _Run, *, is_heavy: bool
    ) -> Logged | None:
        game, head, shares = cached.game, cached.head, cached.log_shares
        if shares.is_behind(head):
            await run(partial(shares.catch_up, self._node.store, cached.history, game, head))
        vault = cached.vault

        def decided() -> tuple[Logged, Append]:
            command = cached.codec.read_command(submission.command)
            self._cancellations.check(cached.listing.id, submission.actor, submission.id)
            submission.check_expected(game.seq)
            shares.check(game, head, submission.actor, command)
            check_store()
            request = Request(submission.actor, command, submission.id, now(), submission.faces)
            past = cached.history.timeline().at if is_heavy else no_past
            step = decide(game, request, past, vault)
            stored, after = to_stored(step, head, vault)
            return Logged(stored.record, *step), Append(cached.listing.id, head.hash, stored, after)

        logged, append = await run(decided) if is_heavy else decided()
        if cached.head is not head:
            return None
        count_stored(stored_size(append.stored))
        kept = self._committer.add(append)
        # The cache must learn the outcome even if the caller has hung up by then.
        kept.add_done_callback(partial(self._settle, cached, logged, append))
        return logged if await kept else None

    def _settle(
        self, cached: CachedGame, logged: Logged, append: Append, kept: asyncio.Future[bool]
    ) -> None:
        if kept.exception() is not None:
            cached.invalidate()
        elif kept.result():
            cached.add(logged, append.head)
            cached.log_shares.add(logged.entry.actor, append.stored)
            for listener in self.listeners:
                listener(cached, logged)


def _is_heavy(cached: CachedGame, submission: Submission) -> bool:
    """Most commands take less time to decide than to hand to a thread."""
    command = submission.command
    looks_back = isinstance(command, dict) and not _LOOKS_BACK.isdisjoint(command)
    is_large = submission.is_large or cached.is_large
    return looks_back or is_large or cached.log_shares.needs_writers(cached.head)


def _earlier(history: History, submission: Submission) -> Logged | None:
    logged = history.find(submission.actor, submission.id)
    if logged is None:
        return None
    first, codec = logged.entry.request, codec_for(history.rules, Limits(relaxed=True))
    with suppress(Refusal):
        sent = (submission.actor, codec.read_command(submission.command), submission.faces)
        if (first.actor, first.command, first.faces) == sent:
            return logged
    raise reasons.ID_REUSED().at("command_id")
