"""What is left of a deleted game."""

from contextlib import contextmanager

import pytest

from fleetlog.engine import Refusal

TABLES = {"games": "id", "snapshots": "game", "secrets": "game", "labels": "game"}


@contextmanager
def refused_as(id):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.id == id, caught.value


def deleted():
    return refused_as("store.deleted")


def count(store, rows, *values):
    with store.reading() as db:
        return db.rows(f"SELECT count(*) FROM {rows}", values)[0][0]


def remains(store, game):
    """The tables that still have a row of a game, or a working or named token of it."""
    rows = {table: f"{table} WHERE {column} = ?" for table, column in TABLES.items()}
    rows["credentials"] = "credentials WHERE game = ? AND (revoked IS NULL OR name <> '')"
    return [table for table, where in rows.items() if count(store, where, game)]


def is_bare(store):
    """Whether every log has gone, and every deletion is finished."""
    left = ("games", "entries", "snapshots", "secrets", "tombstones WHERE NOT cleared")
    return not any(count(store, rows) for rows in left)
