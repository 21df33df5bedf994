"""Where a node answers questions about logs, without holding up play."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakKeyDictionary

from fleetlog.inquiry import Annotations, Log
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.node import Node
from fleetlog.store import Head

__all__ = ["QueryRunner"]

T = TypeVar("T")


class QueryRunner:
    """Annotations are kept with the cached game, so only new entries are read for them."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._annotations: WeakKeyDictionary[CachedGame, Annotations] = WeakKeyDictionary()

    async def ask(self, cached: CachedGame, question: Callable[[Log], T]) -> T:
        """Puts a question to a game's log as it is now."""
        head = cached.head
        return await self._node.in_thread(lambda: question(self._log(cached, head)))

    def _log(self, cached: CachedGame, head: Head) -> Log:
        history, annotations = cached.history, self._annotations.get(cached, Annotations())
        last = annotations.last
        if last is None or last.hash != head.hash:
            stop = min(last.seq, head.seq) + 1 if last else 0
            if last and list(history.records(last.seq, stop)) != [last]:
                annotations, stop = Annotations(), 0
            annotations = annotations.extended(history.codec, history.records(stop, head.seq + 1))
            self._annotations[cached] = annotations
        return Log(history.timeline(), history.records, head.seq, annotations)
