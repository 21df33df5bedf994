"""Which games have changed since a `Mark`. Every function blocks.

Triggers give a game's row the number of each change to it. On PostgreSQL that is the transaction's
id, and transactions commit in any order, so a mark also lists the earlier ones still open.

An index on that number would be rewritten by every command. So the index is on the row's `era`,
the number without its last bits, which seldom changes while a game is being played.
"""

from typing import NamedTuple

from fleetlog.store.base import Store
from fleetlog.store.mapping import read_game, sound_ones
from fleetlog.store.queries import Place, Sql, conditions, joined, one_of, readers
from fleetlog.store.rows import ERA_BITS, GameQuery, GameRow, Mark
from fleetlog.store.tables import GAMES

__all__ = ["Changed", "Removed", "changed_since", "readers_with_losses", "removed_since"]


class Changed(NamedTuple):
    """A page of games as they are now, and the place of the next page if there is one."""

    games: list[GameRow]
    rest: Place | None


class Removed(NamedTuple):
    """A page of games' ids, and the place of the next page if there is one."""

    games: list[str]
    rest: Place | None


def changed_since(
    store: Store, query: GameQuery, mark: Mark, limit: int, after: Place | None = None
) -> Changed:
    """The query's games that were made or changed after the mark."""
    start = Sql("(era, id) > (?, ?)", after or (mark.oldest >> ERA_BITS, ""))
    where, values = joined("AND", [start, _since(store, mark), conditions(query)])
    sql = f"SELECT era, {', '.join(GAMES.names)} FROM games WHERE {where} ORDER BY era, id LIMIT ?"
    with store.reading() as db:
        rows = db.rows(sql, (*values, limit))
    games = sound_ones(read_game, (row[1:] for row in rows))
    return Changed(games, rows[-1][:2] if len(rows) == limit else None)


def removed_since(
    store: Store, query: GameQuery, mark: Mark, limit: int, after: Place | None = None
) -> Removed:
    """The games that the query's reader has lost after the mark, whatever its filters."""
    wanted = conditions(query)
    tests = [
        Sql("(changed, game) > (?, ?)", after or (mark.oldest, "")),
        _since(store, mark),
        one_of("reader", readers(query)),
        Sql(f"(SELECT {wanted.text} FROM games WHERE id = game) IS NOT TRUE", wanted.values),
    ]
    where, values = joined("AND", tests)
    sql = f"SELECT changed, game FROM removals WHERE {where} ORDER BY changed, game LIMIT ?"
    with store.reading() as db:
        rows = db.rows(sql, (*values, limit))
    games = list(dict.fromkeys(game for _, game in rows))
    return Removed(games, rows[-1] if len(rows) == limit else None)


def readers_with_losses(store: Store, mark: Mark, limit: int) -> list[bytes]:
    """The readers who have lost a game after the mark, once for each game."""
    where, values = _since(store, mark)
    sql = f"SELECT reader FROM removals WHERE changed >= ? AND {where} ORDER BY changed LIMIT ?"
    with store.reading() as db:
        return [reader for (reader,) in db.rows(sql, (mark.oldest, *values, limit))]


def _since(store: Store, mark: Mark) -> Sql:
    # A dump brings numbers from another server's future, which would be news every time.
    later = Sql(f"changed >= ? AND changed < {store.next_change}", (mark.next,))
    unseen = joined("OR", [later, one_of("changed", mark.open)])
    return Sql(f"({unseen.text})", unseen.values)
