"""The tables of a PostgreSQL store. Each is keyed by its game, and none uses a sequence."""

from collections.abc import Sequence

from fleetlog.store.lists import kind_sql
from fleetlog.store.mapping import enlist_all
from fleetlog.store.rows import ERA_BITS
from fleetlog.store.session import Migration

__all__ = ["CHANNEL", "MIGRATIONS", "READ_AS_IS"]

CHANNEL = "fleetlog"
"""A notice on it is the id of the node that wrote, a space, and the id of what changed."""

# Ids sort by their bytes, as in SQLite, whatever the database's locale.
_ID = 'text COLLATE "C"'
_KIND = kind_sql("NEW", "seat")

MIGRATIONS: Sequence[Migration] = (
    (
        "CREATE TABLE fleetlog_schema (version integer PRIMARY KEY)",
        f"""CREATE TABLE games (
            id {_ID} PRIMARY KEY, ruleset {_ID} NOT NULL, title text NOT NULL, seats text NOT NULL,
            owner {_ID} NOT NULL, public boolean NOT NULL, created bigint NOT NULL, parent {_ID},
            tournament {_ID}, seating text NOT NULL,
            seq bigint NOT NULL, hash bytea NOT NULL, size bigint NOT NULL,
            updated bigint NOT NULL, turn bigint NOT NULL, finished boolean NOT NULL,
            disputes bigint NOT NULL, announced timestamptz
        ) WITH (fillfactor = 70)""",
        "CREATE INDEX games_by_age ON games (created, id)",
        "CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL",
        f"""CREATE TABLE entries (
            game {_ID}, seq bigint, key bytea NOT NULL, hash bytea NOT NULL, data bytea NOT NULL,
            PRIMARY KEY (game, seq), UNIQUE (game, key)
        )""",
        f"CREATE TABLE secrets (game {_ID}, secret bytea, PRIMARY KEY (game, secret))",
        f"""CREATE TABLE snapshots (
            game {_ID}, seq bigint, data bytea NOT NULL, PRIMARY KEY (game, seq)
        )""",
        f"""CREATE TABLE labels (
            game {_ID}, key {_ID}, value text NOT NULL, PRIMARY KEY (game, key)
        )""",
        f"""CREATE TABLE credentials (
            id {_ID} PRIMARY KEY, role text NOT NULL, game {_ID}, seat text, name text NOT NULL,
            issued_by text NOT NULL, issued bigint NOT NULL, revoked_by text, revoked bigint,
            token_hash bytea NOT NULL UNIQUE, nonce bytea NOT NULL, announced timestamptz
        )""",
        "CREATE INDEX credentials_by_game ON credentials (game, id)",
        """CREATE TABLE keys (
            number bigint PRIMARY KEY, public_key bytea NOT NULL, seed bytea,
            created bigint NOT NULL, retired bigint
        )""",
        # `announced` lets a listener that was cut off find what it missed.
        """CREATE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            NEW.announced := clock_timestamp();
            PERFORM pg_notify(
                'fleetlog', concat(current_setting('fleetlog.node', true), ' ', NEW.id)
            );
            RETURN NEW;
        END $$""",
        "CREATE TRIGGER announce BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION announce()",
        """CREATE TRIGGER announce BEFORE UPDATE ON credentials
            FOR EACH ROW EXECUTE FUNCTION announce()""",
        """CREATE FUNCTION announce_key() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            PERFORM pg_notify('fleetlog', ' key');
            RETURN NULL;
        END $$""",
        "CREATE TRIGGER announce AFTER INSERT ON keys FOR EACH ROW EXECUTE FUNCTION announce_key()",
        # It never waits for a game, so batches cannot deadlock, and it fails only its own entry.
        """CREATE FUNCTION append_entry(
            _game text, _after bytea, _key bytea, _data bytea, _snapshot bytea, _secrets bytea[],
            _seq bigint, _hash bytea, _size bigint, _updated bigint, _turn bigint,
            _finished boolean, _disputes bigint
        ) RETURNS text LANGUAGE plpgsql SET lock_timeout = '10ms' AS $$
        BEGIN
            PERFORM FROM games WHERE id = _game AND hash = _after FOR UPDATE SKIP LOCKED;
            IF NOT FOUND THEN
                PERFORM FROM games WHERE id = _game AND hash = _after;
                RETURN CASE WHEN FOUND THEN 'locked' ELSE 'moved' END;
            END IF;
            INSERT INTO entries (game, seq, key, hash, data)
                VALUES (_game, _seq, _key, _hash, _data) ON CONFLICT (game, key) DO NOTHING;
            IF NOT FOUND THEN
                RETURN 'moved';
            END IF;
            UPDATE games SET seq = _seq, hash = _hash, size = _size, updated = _updated,
                turn = _turn, finished = _finished, disputes = _disputes WHERE id = _game;
            IF cardinality(_secrets) > 0 THEN
                INSERT INTO secrets SELECT _game, unnest(_secrets) ON CONFLICT DO NOTHING;
            END IF;
            IF _snapshot IS NOT NULL THEN
                INSERT INTO snapshots VALUES (_game, _seq, _snapshot) ON CONFLICT DO NOTHING;
            END IF;
            RETURN 'kept';
        EXCEPTION
            WHEN lock_not_available THEN RETURN 'locked';
            WHEN OTHERS THEN RETURN SQLERRM;
        END $$""",
    ),
    (
        "ALTER TABLE games ADD COLUMN checksum bigint, ADD COLUMN head_checksum bigint",
        "ALTER TABLE credentials ADD COLUMN checksum bigint",
        "ALTER TABLE credentials ADD COLUMN expires bigint, ADD COLUMN league text",
        "ALTER TABLE labels ADD COLUMN checksum bigint",
        "CREATE INDEX games_by_parent ON games (parent) WHERE parent IS NOT NULL",
        f"""CREATE TABLE tombstones (
            id {_ID} PRIMARY KEY, seq bigint NOT NULL, hash bytea NOT NULL, deleted bigint NOT NULL,
            deleted_by text NOT NULL, public_key bytea NOT NULL, signature bytea NOT NULL,
            owner {_ID} NOT NULL, cleared boolean NOT NULL, checksum bigint
        )""",
        "CREATE INDEX tombstones_uncleared ON tombstones (id) WHERE NOT cleared",
        "ALTER TABLE games ADD COLUMN tags text",
        "ALTER TABLE games ADD COLUMN awaited bigint, ADD COLUMN standing bytea",
        # See lists.py.
        f"""CREATE TABLE lists (
            game {_ID}, list bytea, seat bigint NOT NULL, kind {_ID} NOT NULL,
            created bigint NOT NULL, PRIMARY KEY (game, list)
        )""",
        "CREATE INDEX lists_by_kind ON lists (list, kind, created, game)",
        f"""CREATE FUNCTION relist() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            UPDATE lists SET kind = {_KIND} WHERE game = NEW.id AND kind != {_KIND};
            RETURN NULL;
        END $$""",
        """CREATE TRIGGER relist AFTER UPDATE ON games FOR EACH ROW WHEN (
            NEW.public != OLD.public OR NEW.finished != OLD.finished OR NEW.disputes != OLD.disputes
            OR NEW.awaited IS DISTINCT FROM OLD.awaited AND NEW.seating != '{}'
        ) EXECUTE FUNCTION relist()""",
        enlist_all,
        # See changes.py. After a crash or a failover a transaction's id may be used again, and an
        # unlogged table is empty just then.
        "CREATE UNLOGGED TABLE runs (number integer PRIMARY KEY, id text NOT NULL)",
        "ALTER TABLE games ADD COLUMN changed bigint NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN era bigint NOT NULL DEFAULT 0",
        "CREATE INDEX games_by_era ON games (era, id)",
        f"""CREATE FUNCTION count_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            NEW.changed := txid_current();
            NEW.era := NEW.changed >> {ERA_BITS};
            RETURN NEW;
        END $$""",
        """CREATE TRIGGER count_change BEFORE INSERT OR UPDATE ON games
            FOR EACH ROW EXECUTE FUNCTION count_change()""",
        f"""CREATE TABLE removals (
            game {_ID}, reader bytea, created bigint NOT NULL,
            changed bigint NOT NULL DEFAULT txid_current(), PRIMARY KEY (game, reader)
        )""",
        "CREATE INDEX removals_by_change ON removals (changed, game)",
        "DROP FUNCTION append_entry",
        # As before, with more of the head, and its checksum.
        """CREATE FUNCTION append_entry(
            _game text, _after bytea, _key bytea, _data bytea, _snapshot bytea, _secrets bytea[],
            _seq bigint, _hash bytea, _size bigint, _updated bigint, _turn bigint,
            _finished boolean, _disputes bigint, _awaited bigint, _standing bytea, _checksum bigint
        ) RETURNS text LANGUAGE plpgsql SET lock_timeout = '10ms' AS $$
        BEGIN
            PERFORM FROM games WHERE id = _game AND hash = _after FOR UPDATE SKIP LOCKED;
            IF NOT FOUND THEN
                PERFORM FROM games WHERE id = _game AND hash = _after;
                RETURN CASE WHEN FOUND THEN 'locked' ELSE 'moved' END;
            END IF;
            INSERT INTO entries (game, seq, key, hash, data)
                VALUES (_game, _seq, _key, _hash, _data) ON CONFLICT (game, key) DO NOTHING;
            IF NOT FOUND THEN
                RETURN 'moved';
            END IF;
            UPDATE games SET seq = _seq, hash = _hash, size = _size, updated = _updated,
                turn = _turn, finished = _finished, disputes = _disputes, awaited = _awaited,
                standing = _standing, head_checksum = _checksum WHERE id = _game;
            IF cardinality(_secrets) > 0 THEN
                INSERT INTO secrets SELECT _game, unnest(_secrets) ON CONFLICT DO NOTHING;
            END IF;
            IF _snapshot IS NOT NULL THEN
                INSERT INTO snapshots VALUES (_game, _seq, _snapshot) ON CONFLICT DO NOTHING;
            END IF;
            RETURN 'kept';
        EXCEPTION
            WHEN lock_not_available THEN RETURN 'locked';
            WHEN OTHERS THEN RETURN SQLERRM;
        END $$""",
    ),
)
"""Step n takes a store from schema n to schema n + 1. A released step is never edited."""

READ_AS_IS = {1}
"""The earlier schemas that today's queries can read. Any other must be upgraded first."""
