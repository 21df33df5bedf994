"""Sums that the database works out far more quickly than reading the rows would."""

from fleetlog.store.base import Store

__all__ = ["entries_by_tournament", "snapshot_sizes"]


def snapshot_sizes(store: Store, game: str, start: int, stop: int) -> dict[int, int]:
    """The bytes of each snapshot from entry `start` up to `stop`, by its entry."""
    sql = "SELECT seq, length(data) FROM snapshots WHERE game = ? AND seq >= ? AND seq < ?"
    with store.reading() as db:
        return dict(db.rows(sql, (game, start, stop)))


def entries_by_tournament(store: Store, ruleset: str) -> dict[str, int]:
    """The entries in each log of a tournament's `ruleset` and in its games, by its id."""
    sql = (
        "SELECT coalesce(tournament, id), sum(seq + 1) FROM games"
        " WHERE tournament IS NOT NULL OR ruleset = ? GROUP BY 1"
    )
    with store.reading() as db:
        return {tournament: int(count) for tournament, count in db.rows(sql, (ruleset,))}
