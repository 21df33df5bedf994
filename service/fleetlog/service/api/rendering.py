"""Entries as messages, made once for all who ask, and where they hold up no other game."""

import asyncio
from collections import OrderedDict
from functools import partial
from weakref import WeakValueDictionary

from fleetlog.engine import Language
from fleetlog.service.api.views import entry_view
from fleetlog.service.app import Application
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.history import Logged
from fleetlog.service.node.limits import INLINE_BYTES
from fleetlog.v1 import game_pb2 as pb

__all__ = ["Renderer"]

_MOST_KEPT = 512
_MOST_BYTES = 16 * 2**20


class Renderer:
    """Keeps the node's latest messages as bytes, since a game's watchers all want the same one."""

    def __init__(self, app: Application) -> None:
        self._app = app
        self._kept: OrderedDict[object, bytes] = OrderedDict()
        self._bytes = 0
        self._rendering: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def entry(
        self, cached: CachedGame, logged: Logged, detail: pb.Detail, language: Language
    ) -> pb.Entry:
        """An entry of that game, with its receipt."""
        app = self._app
        render = partial(entry_view, app, logged, detail, language)
        is_heavy = detail.situation and (detail.picture or cached.is_large)
        is_heavy = is_heavy or len(logged.record.data) > INLINE_BYTES
        if not (is_heavy or cached.waiters):
            return render()
        spoken = language if detail.sentences or detail.picture else None
        key = (logged.record.hash, detail.SerializeToString(), spoken, app.signer.key_id)
        if view := self._recall(key):
            return view
        if not is_heavy:
            return self._keep(key, render())
        async with app.node.locked(self._rendering.setdefault(key, asyncio.Lock())):
            return self._recall(key) or self._keep(key, await app.node.in_thread(render))

    def _recall(self, key: object) -> pb.Entry | None:
        data = self._kept.get(key)
        return None if data is None else pb.Entry.FromString(data)

    def _keep(self, key: object, view: pb.Entry) -> pb.Entry:
        self._kept[key] = data = view.SerializeToString()
        self._bytes += len(data)
        while len(self._kept) > _MOST_KEPT or self._bytes > _MOST_BYTES:
            self._bytes -= len(self._kept.popitem(last=False)[1])
        return view
