"""How long answers are cut up: lists into pages, and files into chunks."""

from typing import Protocol

import attrs

from fleetlog.service.node import Node
from fleetlog.store import GameQuery, GameRow

__all__ = ["CHUNK_BYTES", "PAGE_BYTES", "page_of_games", "page_size"]

PAGE_BYTES = 2**20
CHUNK_BYTES = 2**18


class _PageRequest(Protocol):
    page_size: int
    page_token: str


def page_size(asked: int) -> int:
    """How many items a page holds."""
    return min(asked or 100, 500)


async def page_of_games(
    node: Node, query: GameQuery, request: _PageRequest, tournament: str | None = None
) -> tuple[list[GameRow], str]:
    """The page that a request asks for, and the next page's token if there is one."""
    if tournament is not None:
        query = attrs.evolve(query, tournament=node.checked_id(tournament, "tournament"))
    after = node.checked_id(request.page_token, "page_token") if request.page_token else None
    most = page_size(request.page_size)
    rows = await node.in_thread(node.store.games, query, most + 1, after)
    return rows[:most], rows[most - 1].listing.id if len(rows) > most else ""
