"""Works out how each game of an upgraded store stands, which takes its rule set and its log."""

from contextlib import suppress

from fleetlog.catalog.installed import confined
from fleetlog.engine.play import Step
from fleetlog.service.games.history import History, head_after
from fleetlog.service.node import Node
from fleetlog.store import Damaged, Head
from fleetlog.store.standings import games_without_standing, put_standings

__all__ = ["fill_in_standings"]

_AT_ONCE = 32


async def fill_in_standings(node: Node) -> None:
    """A game that cannot be opened is tried again at the next start."""
    after = ""
    while games := await node.in_thread(games_without_standing, node.store, _AT_ONCE, after):
        heads = {game: head for game in games if (head := await node.in_thread(_head, node, game))}
        await node.in_thread(put_standings, node.store, heads)
        after = games[-1]


def _head(node: Node, game: str) -> Head | None:
    with suppress(Damaged):
        if row := node.store.game(game):
            listing, head = row
            with confined(listing.ruleset, f"the summary of game {game}"):
                [last] = History(node.store, game, node.rulesets).logged(head.seq, head.seq + 1)
                made = head_after(last.record, Step(last.entry, last.game), None)
                # A hash that differs is damage, and then nothing is put.
                return head._replace(hash=made.hash, awaited=made.awaited, standing=made.standing)
    return None
