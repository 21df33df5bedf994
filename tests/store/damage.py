"""Damages a store of either kind from outside, as a failing disk or a slip in SQL would."""

import sqlite3
from contextlib import closing

from tests.support import postgres


def sql(url, statement, *values):
    """Runs one statement, with `?` for each value, and gives its rows."""
    if "://" in str(url):
        return postgres.sql(url, statement.replace("?", "%s"), values)
    with closing(sqlite3.connect(url, timeout=30, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def entry_at(url, game, seq):
    """The condition, and its values, that picks one row of `entries`."""
    owner = "?" if "://" in str(url) else "(SELECT number FROM games WHERE id = ?)"
    return f"game = {owner} AND seq = ?", game, seq


def flipped(value, bit):
    """A number, a text or bytes, with one bit changed."""
    if isinstance(value, int):
        return type(value)(value ^ 1)
    if isinstance(value, str):
        return value[:-1] + chr(ord(value[-1]) ^ 1)
    place, shift = divmod(bit % (8 * len(value)), 8)
    return value[:place] + bytes([value[place] ^ 1 << shift]) + value[place + 1 :]


def flip(url, table, column, where, *values, bit=100):
    """Flips a bit in the one row that the condition picks, and gives what mends it."""
    [(before,)] = sql(url, f"SELECT {column} FROM {table} WHERE {where}", *values)
    update = f"UPDATE {table} SET {column} = ? WHERE {where}"
    sql(url, update, flipped(before, bit), *values)
    return lambda: sql(url, update, before, *values)


def lose_entry(url, game, seq):
    """Deletes an entry, and gives what puts it back."""
    where, *values = entry_at(url, game, seq)
    columns = "game, seq, key, hash, data"
    [row] = sql(url, f"SELECT {columns} FROM entries WHERE {where}", *values)
    sql(url, f"DELETE FROM entries WHERE {where}", *values)
    return lambda: sql(url, f"INSERT INTO entries ({columns}) VALUES (?, ?, ?, ?, ?)", *row)


HARMS = {
    "data": lambda url, *at, **how: flip(url, "entries", "data", *entry_at(url, *at), **how),
    "hash": lambda url, *at, **how: flip(url, "entries", "hash", *entry_at(url, *at), **how),
    "loss": lambda url, *at, **_: lose_entry(url, *at),
}
"""Each takes a store, a game and a seq."""
