"""Turns commands into stored entries, each exactly once."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from attrs import frozen

from fleetlog.engine import Actor, Limits, Refusal, commands
from fleetlog.engine.codec import codec_for
from fleetlog.engine.model import Request
from fleetlog.engine.play import RulesFault, Step, decide, no_past
from fleetlog.service.games.cache import Table
from fleetlog.service.games.committer import Committer
from fleetlog.service.games.history import Logged, sealed
from fleetlog.service.node import Node, now, reasons
from fleetlog.service.node.limits import LOG_BYTES
from fleetlog.store import Append, Head

__all__ = ["Order", "Scribe"]

_ATTEMPTS = 16
_LOOKS_BACK = (commands.Undo, commands.Redo, commands.Accept)


@frozen
class Order:
    """A command, still as `{tag: {fields}}`, from an actor who may write to the game."""

    actor: Actor
    id: str
    command: object
    faces: tuple[int, ...] = ()
    expected_seq: int | None = None


class Scribe:
    """Decides on the cached game, and lets the store say whether that was still the head.

    A used id and a stale cache both show as a failed append or a refusal. Only then is the store
    read, which gives the answers that reading it first would, at none of the cost.
    """

    def __init__(self, node: Node) -> None:
        self._node = node
        self._committer = Committer(node.store)
        self.listeners: list[Callable[[Table, Logged], None]] = []
        """Told of each entry that this node commits. They must not block or raise."""

    async def append(self, table: Table, order: Order) -> Logged:
        """The order's entry: a new one, or the one that its id already has."""
        self._node.checked_id(order.id, "command_id")
        async with table.turn:
            for _ in range(_ATTEMPTS):
                decided_on = table.head
                try:
                    step = await self._decide(table, order)
                except (Refusal, RulesFault):
                    await table.refresh()
                    if earlier := await self._earlier(table, order):
                        return earlier
                    if table.head == decided_on:
                        raise
                    continue
                if table.head is not decided_on:
                    continue
                if logged := await self._commit(table, step) or await self._earlier(table, order):
                    return logged
                await table.refresh()
        raise reasons.CONTENDED()

    async def close(self) -> None:
        """Finishes the commits under way."""
        await self._committer.close()

    async def _decide(self, table: Table, order: Order) -> Step:
        game = table.game
        command = table.codec.read_command(order.command)
        if order.expected_seq is not None and order.expected_seq != game.seq:
            raise reasons.moved_on(order.expected_seq, game.seq)
        self._check_room(table, order.actor, command)
        request = Request(order.actor, command, order.id, now(), order.faces)
        if isinstance(command, _LOOKS_BACK):
            past = table.history.timeline().at
            return await self._node.aside(decide, game, request, past, table.vault)
        return decide(game, request, no_past, table.vault)

    def _check_room(self, table: Table, actor: Actor, command: object) -> None:
        """Judges have the last sixteenth to themselves, and can always finish a game."""
        most = self._node.limits[LOG_BYTES]
        if table.head.size < (most if actor.is_judging else most - most // 16):
            return
        if table.head.finished or not (actor.is_judging and isinstance(command, commands.Finish)):
            raise reasons.LOG_FULL(most=most)

    async def _commit(self, table: Table, step: Step) -> Logged | None:
        stored, head = sealed(step, table.head, table.vault)
        logged = Logged(stored.record, *step)
        kept = self._committer.add(Append(table.listing.id, table.head.hash, stored, head))
        # The table must learn the outcome even if the caller has hung up by then.
        kept.add_done_callback(partial(self._settle, table, logged, head))
        return logged if await kept else None

    def _settle(self, table: Table, logged: Logged, head: Head, kept: asyncio.Future[bool]) -> None:
        if kept.exception() is not None:
            table.doubt()
        elif kept.result():
            table.add(logged, head)
            for listener in self.listeners:
                listener(table, logged)

    async def _earlier(self, table: Table, order: Order) -> Logged | None:
        logged = await self._node.aside(table.history.find, order.actor, order.id)
        if logged is None:
            return None
        first = logged.entry.request
        with suppress(Refusal):
            command = codec_for(table.game.rules, Limits(relaxed=True)).read_command(order.command)
            if (first.actor, first.command, first.faces) == (order.actor, command, order.faces):
                return logged
        raise reasons.ID_REUSED().at("command_id")
