"""The application: everything that a node does, with no word of gRPC or HTTP."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from fleetlog.engine import Receipt, Role
from fleetlog.engine.record import Record
from fleetlog.service.auth import access
from fleetlog.service.auth.throttle import Throttle
from fleetlog.service.auth.tokens import Tokens
from fleetlog.service.games.cache import Table, Tables
from fleetlog.service.games.command_handler import Order, Scribe
from fleetlog.service.games.history import Logged
from fleetlog.service.games.watches import Watches
from fleetlog.service.node import Node
from fleetlog.service.node.keys import present_signer
from fleetlog.service.node.limits import COMMAND_RATE
from fleetlog.store import KEY_CHANGED

__all__ = ["Application"]

log = logging.getLogger(__name__)


class Application:
    """The parts of a node, wired together. Make it, and use it, on one event loop."""

    def __init__(self, node: Node, admin_token: str, heartbeat: float = 15) -> None:
        self.node = node
        self.signer = present_signer(node.store)
        self.tables = Tables(node)
        self.scribe = Scribe(node)
        self.tokens = Tokens(node, admin_token, self._changed)
        self.watches = Watches(node, self.tokens.check_stands, heartbeat)
        self._throttle = Throttle(node.limits[COMMAND_RATE])
        self._chores: set[asyncio.Task[None]] = set()
        loop = asyncio.get_running_loop()
        node.store.listen(lambda subject: loop.call_soon_threadsafe(self._changed, subject))

    async def readable(self, caller: access.Caller, game_id: str) -> Table:
        """A game, up to date, for a caller who may read it."""
        table = await self.tables.fresh(game_id)
        access.check_reads(caller, table.listing)
        return table

    async def submit(self, table: Table, order: Order) -> Logged:
        """Appends a caller's command. Its actor comes from `access.actor_in`."""
        if order.actor.role in (Role.SEAT, Role.PLAYER):
            self._throttle.admit(order.actor.credential)
        return await self.scribe.append(table, order)

    async def set_public(self, caller: access.Caller, game_id: str, public: bool) -> None:
        """Closing a game also ends the watches of those who could only read it as a public one."""
        access.signed_in(caller, Role.ADMIN, Role.ORGANISER)
        table = await self.tables.cached(game_id)
        access.check_manages(caller, table.listing)
        try:
            await self.node.write(self.node.store.set_public, game_id, public)
        finally:
            table.doubt()

    def receipt(self, game_id: str, record: Record) -> Receipt:
        """The server's signed word for an entry."""
        return self.signer.sign(game_id, record.seq, record.hash)

    async def reload_key(self) -> None:
        """Signs with the store's present key from now on."""
        self.signer = await self.node.aside(present_signer, self.node.store)

    def start_chore(self, chore: Coroutine[Any, Any, None]) -> None:
        """Runs background work until it ends or the node stops."""
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chore_ended)

    async def close(self) -> None:
        """Stops the chores, and finishes the commits under way."""
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await self.scribe.close()

    def _changed(self, subject: str) -> None:
        self.tables.doubt(subject)
        self.watches.suspect(subject)
        if subject == KEY_CHANGED:
            self.start_chore(self.reload_key())

    def _chore_ended(self, task: asyncio.Task[None]) -> None:
        self._chores.discard(task)
        if not task.cancelled() and (fault := task.exception()):
            log.error("a background task failed", exc_info=fault)
