"""Another node may revoke a token, so with a shared store each call reads its credential again."""

import asyncio
from collections.abc import Iterable
from contextvars import Context

from fleetlog.service.node import Node
from fleetlog.store import Credential

__all__ = ["Rechecks"]


class Rechecks:
    """Calls that arrive during one query share the next, so no answer is older than its call."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._wanted: set[str] = set()
        self._next: asyncio.Task[dict[str, Credential]] | None = None
        self._querying = asyncio.Lock()

    async def read(self, credential_ids: Iterable[str]) -> dict[str, Credential]:
        """These credentials and maybe others, by id. One that is gone or damaged is left out."""
        self._wanted.update(credential_ids)
        if self._next is None:
            self._next = asyncio.create_task(self._query(), context=Context())
            # If every caller has hung up, a failure is nobody's news.
            self._next.add_done_callback(lambda query: query.cancelled() or query.exception())
        return await asyncio.shield(self._next)

    async def _query(self) -> dict[str, Credential]:
        async with self._querying:
            wanted, self._wanted, self._next = list(self._wanted), set(), None
            found = await self._node.look_up(self._node.store.sound_credentials, wanted)
        return {credential.id: credential for credential in found}
