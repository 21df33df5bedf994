"""What a store holds, in forms that can be compared."""

import os

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export
from fleetlog.store import GameQuery, open_store
from tests.support.commands import fleetlog


def everything(tmp_path, url):
    """All that a store's readers can see."""
    with open_store(tmp_path, str(url), read_only=True) as store, store.reading() as db:
        games = list(store.every_game(GameQuery(everything=True)))
        beside = [
            (
                store.get_entries(db, game, 0, 10**6),
                sorted(store.secrets(game)),
                store.snapshot(game, 10**6),
                store.labels(game),
                store.credentials(game, 10**6),
            )
            for game in (row.listing.id for row in games)
        ]
        return games, beside, store.keys()


def exported(tmp_path, url, game):
    path = tmp_path / f"{os.urandom(4).hex()}.fleetlog"
    fleetlog("store", "export", game, "--store", url, "--out", path)
    return path


def steps(path):
    return list(Export(path.read_bytes(), RULESETS).steps())
