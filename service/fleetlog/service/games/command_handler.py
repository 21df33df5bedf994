"""Turns commands into stored entries, each exactly once."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from attrs import frozen

from fleetlog.engine import Actor, Limits, Refusal, commands
from fleetlog.engine.codec import codec_for
from fleetlog.engine.model import Request
from fleetlog.engine.play import Step, decide, no_past
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.cancellations import Cancellations
from fleetlog.service.games.committer import Committer
from fleetlog.service.games.history import Logged, to_stored
from fleetlog.service.games.retries import append_once
from fleetlog.service.node import Node, now, reasons
from fleetlog.service.node.limits import LOG_BYTES
from fleetlog.store import Append, Head

__all__ = ["CommandHandler", "Submission"]

_LOOKS_BACK = (commands.Undo, commands.Redo, commands.Accept)


@frozen
class Submission:
    """A command, still as `{tag: {fields}}`, from an actor who may write to the game."""

    actor: Actor
    id: str
    command: object
    faces: tuple[int, ...] = ()
    expected_seq: int | None = None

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
        attempt = partial(self._attempt, cached, submission)
        async with cached.lock:
            return await append_once(cached, attempt, partial(self._earlier, cached, submission))

    async def cancel(self, cached: CachedGame, actor: Actor, command_id: str) -> Logged | None:
        """The entry that the id already has. If it has none, this node will give it none."""
        self._node.checked_id(command_id, "command_id")
        async with cached.lock:
            self._cancellations.add(cached.listing.id, actor, command_id)
            return await self._node.in_thread(cached.history.find, actor, command_id)

    async def close(self) -> None:
        """Finishes the commits under way."""
        await self._committer.close()

    async def _attempt(self, cached: CachedGame, submission: Submission) -> Logged | None:
        decided_on = cached.head
        step = await self._decide(cached, submission)
        return await self._commit(cached, step) if cached.head is decided_on else None

    async def _decide(self, cached: CachedGame, submission: Submission) -> Step:
        game = cached.game
        command = cached.codec.read_command(submission.command)
        self._cancellations.check(cached.listing.id, submission.actor, submission.id)
        submission.check_expected(game.seq)
        self._check_room(cached, submission.actor, command)
        request = Request(submission.actor, command, submission.id, now(), submission.faces)
        if isinstance(command, _LOOKS_BACK):
            past = cached.history.timeline().at
            return await self._node.in_thread(decide, game, request, past, cached.vault)
        return decide(game, request, no_past, cached.vault)

    def _check_room(self, cached: CachedGame, actor: Actor, command: object) -> None:
        """Judges have the last sixteenth to themselves, and can always finish a game."""
        most = self._node.limits[LOG_BYTES]
        if cached.head.size < (most if actor.is_judging else most - most // 16):
            return
        if cached.head.finished or not (actor.is_judging and isinstance(command, commands.Finish)):
            raise reasons.LOG_FULL(most=most)

    async def _commit(self, cached: CachedGame, step: Step) -> Logged | None:
        stored, head = to_stored(step, cached.head, cached.vault)
        logged = Logged(stored.record, *step)
        kept = self._committer.add(Append(cached.listing.id, cached.head.hash, stored, head))
        # The cache must learn the outcome even if the caller has hung up by then.
        kept.add_done_callback(partial(self._settle, cached, logged, head))
        return logged if await kept else None

    def _settle(
        self, cached: CachedGame, logged: Logged, head: Head, kept: asyncio.Future[bool]
    ) -> None:
        if kept.exception() is not None:
            cached.invalidate()
        elif kept.result():
            cached.add(logged, head)
            for listener in self.listeners:
                listener(cached, logged)

    async def _earlier(self, cached: CachedGame, submission: Submission) -> Logged | None:
        logged = await self._node.in_thread(cached.history.find, submission.actor, submission.id)
        if logged is None:
            return None
        first, codec = logged.entry.request, codec_for(cached.game.rules, Limits(relaxed=True))
        with suppress(Refusal):
            sent = (submission.actor, codec.read_command(submission.command), submission.faces)
            if (first.actor, first.command, first.faces) == sent:
                return logged
        raise reasons.ID_REUSED().at("command_id")
