"""The application: everything that a node does, with no word of gRPC or HTTP."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import Context
from typing import Any

from fleetlog.engine import Actor, Receipt, Role
from fleetlog.engine.record import Record
from fleetlog.service.auth import access
from fleetlog.service.auth.tokens import Tokens
from fleetlog.service.games.cache import CachedGame, GameCache
from fleetlog.service.games.command_handler import CommandHandler, Submission
from fleetlog.service.games.feeds import Feeds
from fleetlog.service.games.forks import set_public
from fleetlog.service.games.history import Logged
from fleetlog.service.games.watches import Watches
from fleetlog.service.node import Node
from fleetlog.service.node.keys import present_signer
from fleetlog.service.node.shares import current_owner
from fleetlog.store import KEY_CHANGED

__all__ = ["Application"]

log = logging.getLogger(__name__)


class Application:
    """The parts of a node, wired together. Make it, and use it, on one event loop."""

    def __init__(self, node: Node, admin_token: str, heartbeat: float = 15) -> None:
        self.node = node
        self.signer = present_signer(node.store)
        self.cache = GameCache(node)
        self.command_handler = CommandHandler(node)
        self.tokens = Tokens(node, admin_token, self._changed)
        self.watches = Watches(node, self.tokens.check_stands, heartbeat)
        self.feeds = Feeds(node, self.watches, self.start_task)
        self._tasks: set[asyncio.Task[None]] = set()
        loop = asyncio.get_running_loop()
        node.store.listen(lambda subject: loop.call_soon_threadsafe(self._changed, subject))

    async def readable(self, caller: access.Caller, game_id: str) -> CachedGame:
        """A game, up to date, for a caller who may read it."""
        cached = await self.cache.fresh(game_id)
        access.check_reads(caller, cached.listing)
        return cached

    async def submit(self, cached: CachedGame, submission: Submission) -> Logged:
        """Appends a caller's command. Its actor comes from `access.actor_in`."""
        _count_command(submission.actor)
        return await self.command_handler.append(cached, submission)

    async def cancel(self, cached: CachedGame, actor: Actor, command_id: str) -> Logged | None:
        """Calls back a caller's command. It gives the command's entry if that is too late."""
        _count_command(actor)
        return await self.command_handler.cancel(cached, actor, command_id)

    async def set_public(self, caller: access.Caller, game_id: str, public: bool) -> None:
        """Closing a game closes its forks, and ends the watches that only a public one allows."""
        access.organiser(caller)
        cached = await self.cache.get(game_id)
        access.check_manages(caller, cached.listing)
        changed: list[str] = []
        try:
            await self.node.in_thread(set_public, self.node.store, game_id, public, changed.append)
        finally:
            for each in changed:
                self.cache.invalidate(each)

    def receipt(self, game_id: str, record: Record) -> Receipt:
        """The server's signed word for an entry."""
        return self.signer.sign(game_id, record.seq, record.hash)

    async def reload_key(self) -> None:
        """Signs with the store's present key from now on."""
        self.signer = await self.node.in_thread(present_signer, self.node.store)

    def start_task(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs background work until it ends or the node stops. No caller owns it."""
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._task_ended)

    async def close(self) -> None:
        """Stops the background tasks, and finishes the commits under way."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.command_handler.close()

    def _changed(self, subject: str) -> None:
        self.cache.invalidate(subject)
        self.watches.recheck(subject)
        if subject == KEY_CHANGED:
            self.start_task(self.reload_key())

    def _task_ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (fault := task.exception()):
            log.error("a background task failed", exc_info=fault)


def _count_command(actor: Actor) -> None:
    if actor.role in (Role.SEAT, Role.PLAYER) and (owner := current_owner()):
        owner.count_command()
