"""A store with many games, and the work that a page of them takes, counted and not timed."""

from contextlib import contextmanager
from random import Random

import attrs

from fleetlog.engine.record import Tombstone
from fleetlog.store import GameQuery, Player
from fleetlog.store.deleting import delete_game
from fleetlog.store.mapping import put_beside_log
from fleetlog.store.tables import GAMES
from tests.store.logs import NOW, new_game

ANN, RARE = Player("club", "ann"), Player("club", "rare")
LADDER, FINAL = ("event", "ladder"), ("event", "final")

READERS = {
    "the admin": GameQuery(everything=True),
    "a visitor": GameQuery(),
    "an organiser": GameQuery(owner="club"),
    "a small organiser": GameQuery(owner="small"),
    "a seat": GameQuery(scope="rare-0"),
    "a tournament's judge": GameQuery(scope="cup"),
    "a player": GameQuery(seated=RARE),
}
FILTERS = {
    "none": {},
    "own": {"public": False},
    "own, playing": {"public": False, "finished": False},
    "playing": {"finished": False},
    "finished": {"finished": True},
    "disputed": {"disputed": True},
    "rule set": {"ruleset": "space"},
    "rare rule set": {"ruleset": "nim"},
    "label": {"tag": LADDER},
    "rare label": {"tag": FINAL},
    "tournament": {"tournament": "cup"},
    "player": {"player": RARE},
    "my move": {"player": RARE, "awaited": True},
    # Each of the two is common, and no game has both.
    "label, other rule set": {"tag": LADDER, "ruleset": "squadrons"},
    "label, playing, rule set": {"tag": LADDER, "finished": False, "ruleset": "space"},
    "player, label, my move": {"player": RARE, "tag": FINAL, "awaited": True},
    "player, finished, rule set": {"player": RARE, "finished": True, "ruleset": "nim"},
}
BUSY_PLAYER = {
    "busy player": {"player": ANN},
    "busy player, my move": {"player": ANN, "awaited": True},
    "busy player, disputed": {"player": ANN, "disputed": True},
    "busy player, other rule set": {"player": ANN, "ruleset": "squadrons"},
}
"""Ann's own games grow with the store."""

QUERIES = {
    f"{reader}: {name}": attrs.evolve(READERS[reader], **filters)
    for readers, kinds in ((READERS, FILTERS), (("the admin", "an organiser"), BUSY_PLAYER))
    for reader in readers
    for name, filters in kinds.items()
}

_RARE, _COMMON = 40, 960
SMALL = _RARE + _COMMON


def game(name, *, finished=False, disputes=0, awaited=0, **listed):
    new = new_game(name, seats=("red", "blue"), **listed)
    head = new.head._replace(finished=finished, disputes=disputes, awaited=awaited, standing=b"")
    return attrs.evolve(new, head=head)


def delete(store, name):
    delete_game(store, name, lambda head: Tombstone(name, *head[:2], NOW, "admin", b"", b""))


def fill(store):
    """`SMALL` games with no entries. The rare ones are the oldest, so a scan meets them last."""
    luck = Random(17)
    with store.writing() as db:
        for n in range(SMALL):
            make = _rare if n < _RARE else _common
            state = {"finished": luck.random() < 0.5, "awaited": luck.randint(1, 2)}
            put_beside_log(db, make(n, luck, created=NOW + n, public=luck.random() < 0.3, **state))


def _rare(n, luck, **fields):
    return game(
        f"rare-{n}",
        ruleset="nim",
        owner=luck.choice(["club", "small"]),
        tournament=luck.choice([None, "cup"]),
        seating={"rare": "red"},
        tags=dict([FINAL]),
        disputes=luck.randint(0, 1),
        **fields,
    )


def _common(n, luck, **fields):
    if luck.random() < 0.5:
        return game(f"common-{n}", ruleset="squadrons", owner="other", **fields)
    seating, tags = {"ann": "red", "bob": "blue"}, dict([LADDER])
    return game(f"common-{n}", ruleset="space", owner="club", seating=seating, tags=tags, **fields)


def grow(store, games):
    """Copies the common games, as newer ones, until there are at least this many."""
    columns = [name for name in GAMES.columns if name not in ("id", "created")]
    for copy in range(1, -(-(games - SMALL) // _COMMON) + 1):
        with store.writing() as db:
            for table, key, rest in (
                ("games", "id", ", ".join(columns)),
                ("lists", "game", "list, seat, kind"),
            ):
                db.change(
                    f"INSERT INTO {table} ({key}, created, {rest})"
                    f" SELECT 'copy-{copy}-' || {key}, created + {copy * SMALL}, {rest}"
                    f" FROM {table} WHERE {key} > 'common-' AND {key} < 'common.'"
                )


_TUPLES = """SELECT sum(
    pg_stat_get_xact_tuples_returned(oid) + pg_stat_get_xact_tuples_fetched(oid)
) FROM pg_class WHERE relnamespace = 'public'::regnamespace"""


def steps(store, query, limit):
    """What a page costs: SQLite's instructions, or the rows and index entries PostgreSQL reads."""
    real, counted = store.standing_still, []

    @contextmanager
    def counting():
        with real() as db:
            if store.shared:
                [(before,)] = db.rows(_TUPLES)
                yield db
                counted.append(int(db.rows(_TUPLES)[0][0] - before))
            else:
                db.raw.set_progress_handler(lambda: counted.append(1), 1)
                yield db
                db.raw.set_progress_handler(None, 1)

    store.standing_still = counting
    try:
        store.games(query, limit)
    finally:
        del store.standing_still
    return sum(counted)
