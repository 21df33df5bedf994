"""The tables of a SQLite store."""

from collections.abc import Sequence

from fleetlog.store.lists import kind_sql
from fleetlog.store.mapping import enlist_all
from fleetlog.store.rows import ERA_BITS
from fleetlog.store.session import Migration

__all__ = ["LAST_CHANGE", "MIGRATIONS", "READ_AS_IS"]

LAST_CHANGE = "(SELECT changes FROM runs ORDER BY number DESC LIMIT 1)"

_KIND = kind_sql("NEW", "seat")
_COUNT = "UPDATE runs SET changes = changes + 1 WHERE number = (SELECT max(number) FROM runs)"
# SQLite rewrites an index whenever its column is set, even to the same value.
_NUMBER = f"""BEGIN
    {_COUNT};
    UPDATE games SET changed = {LAST_CHANGE} WHERE number = NEW.number;
    UPDATE games SET era = changed >> {ERA_BITS}
        WHERE number = NEW.number AND era != changed >> {ERA_BITS};
END"""

MIGRATIONS: Sequence[Migration] = (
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
        "ALTER TABLE games ADD COLUMN tags TEXT",
        "ALTER TABLE games ADD COLUMN awaited INTEGER",
        "ALTER TABLE games ADD COLUMN standing BLOB",
        # See lists.py.
        """CREATE TABLE lists (
            game TEXT NOT NULL, list BLOB NOT NULL, seat INTEGER NOT NULL, kind TEXT NOT NULL,
            created INTEGER NOT NULL, PRIMARY KEY (game, list)
        ) WITHOUT ROWID""",
        "CREATE INDEX lists_by_kind ON lists (list, kind, created, game)",
        f"""CREATE TRIGGER relist AFTER UPDATE OF public, finished, disputes, awaited ON games
            WHEN NEW.public != OLD.public OR NEW.finished != OLD.finished
            OR NEW.disputes != OLD.disputes
            OR NEW.awaited IS NOT OLD.awaited AND NEW.seating != '{{}}'
        BEGIN
            UPDATE lists SET kind = {_KIND} WHERE game = NEW.id AND kind != {_KIND};
        END""",
        enlist_all,
        # See changes.py. A run lasts from one opening of the file to the next.
        """CREATE TABLE runs (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL, changes INTEGER NOT NULL
        )""",
        "INSERT INTO runs (id, changes) VALUES (hex(randomblob(8)), 0)",
        "ALTER TABLE games ADD COLUMN changed INTEGER DEFAULT 0",
        "ALTER TABLE games ADD COLUMN era INTEGER DEFAULT 0",
        "CREATE INDEX games_by_era ON games (era, id)",
        f"CREATE TRIGGER count_new AFTER INSERT ON games {_NUMBER}",
        f"CREATE TRIGGER count_change AFTER UPDATE OF hash, standing, checksum ON games {_NUMBER}",
        """CREATE TABLE removals (
            game TEXT NOT NULL, reader BLOB NOT NULL, created INTEGER NOT NULL, changed INTEGER,
            PRIMARY KEY (game, reader)
        ) WITHOUT ROWID""",
        "CREATE INDEX removals_by_change ON removals (changed, game)",
        f"""CREATE TRIGGER count_removal AFTER INSERT ON removals BEGIN
            {_COUNT};
            UPDATE removals SET changed = {LAST_CHANGE}
                WHERE game = NEW.game AND reader = NEW.reader;
        END""",
    ),
)
"""Step n takes a store from schema n to schema n + 1. A released step is never edited."""

READ_AS_IS = {1}
"""The earlier schemas that today's queries can read. Any other is read from an upgraded copy."""
