"""The tables of a SQLite store."""

from collections.abc import Sequence

__all__ = ["MIGRATIONS", "READ_AS_IS"]

MIGRATIONS: Sequence[Sequence[str]] = (
    (
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
            ruleset TEXT NOT NULL, title TEXT NOT NULL, seats TEXT NOT NULL,
            owner TEXT NOT NULL, public INTEGER NOT NULL, created INTEGER NOT NULL, parent TEXT,
            tournament TEXT, seating TEXT NOT NULL,
            seq INTEGER NOT NULL, hash BLOB NOT NULL, size INTEGER NOT NULL,
            updated INTEGER NOT NULL, turn INTEGER NOT NULL, finished INTEGER NOT NULL,
            disputes INTEGER NOT NULL
        )""",
        "CREATE INDEX games_by_age ON games (created, id)",
        "CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL",
        # Here `game` is its number. Rows are only ever added at the end, which fills each page.
        """CREATE TABLE entries (
            game INTEGER NOT NULL, seq INTEGER NOT NULL, key BLOB NOT NULL, hash BLOB NOT NULL,
            data BLOB NOT NULL, PRIMARY KEY (game, seq), UNIQUE (game, key)
        )""",
        """CREATE TABLE secrets (
            game TEXT NOT NULL, secret BLOB NOT NULL, PRIMARY KEY (game, secret)
        ) WITHOUT ROWID""",
        """CREATE TABLE snapshots (
            game TEXT NOT NULL, seq INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (game, seq)
        )""",
        """CREATE TABLE labels (
            game TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (game, key)
        ) WITHOUT ROWID""",
        """CREATE TABLE credentials (
            id TEXT PRIMARY KEY, role TEXT NOT NULL, game TEXT, seat TEXT, name TEXT NOT NULL,
            issued_by TEXT NOT NULL, issued INTEGER NOT NULL, revoked_by TEXT, revoked INTEGER,
            token_hash BLOB NOT NULL UNIQUE, nonce BLOB NOT NULL
        ) WITHOUT ROWID""",
        "CREATE INDEX credentials_by_game ON credentials (game, id)",
        """CREATE TABLE keys (
            number INTEGER PRIMARY KEY, public_key BLOB NOT NULL, seed BLOB,
            created INTEGER NOT NULL, retired INTEGER
        )""",
    ),
    (
        "ALTER TABLE games ADD COLUMN checksum INTEGER",
        "ALTER TABLE games ADD COLUMN head_checksum INTEGER",
        "ALTER TABLE credentials ADD COLUMN checksum INTEGER",
        "ALTER TABLE credentials ADD COLUMN expires INTEGER",
        "ALTER TABLE credentials ADD COLUMN league TEXT",
        "ALTER TABLE labels ADD COLUMN checksum INTEGER",
        "CREATE INDEX games_by_parent ON games (parent) WHERE parent IS NOT NULL",
        "CREATE TABLE unfinished (number INTEGER PRIMARY KEY, id TEXT NOT NULL)",
        """CREATE TABLE tombstones (
            id TEXT PRIMARY KEY, seq INTEGER NOT NULL, hash BLOB NOT NULL, deleted INTEGER NOT NULL,
            deleted_by TEXT NOT NULL, public_key BLOB NOT NULL, signature BLOB NOT NULL,
            owner TEXT NOT NULL, cleared INTEGER NOT NULL, checksum INTEGER
        ) WITHOUT ROWID""",
        "CREATE INDEX tombstones_uncleared ON tombstones (id) WHERE NOT cleared",
    ),
)
"""Step n takes a store from schema n to schema n + 1. A released step is never edited."""

READ_AS_IS = {1}
"""The earlier schemas that today's queries can read. Any other is read from an upgraded copy."""
