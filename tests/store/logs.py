"""Made-up logs. A store takes any bytes."""

from fleetlog.engine import Role
from fleetlog.engine.record import GENESIS, Record, next_hash
from fleetlog.store import Append, Credential, Head, Listing, NewLog, Stored

NOW = 1_800_000_000_000


def following(game, head, data=b"entry", key=None, **beside):
    """The append that follows `head`."""
    seq, after, size = (head.seq + 1, head.hash, head.size) if head else (0, GENESIS, 0)
    record = Record(seq, data, next_hash(after, data))
    stored = Stored(record, key or b"key %d" % seq, **beside)
    head = Head(seq, record.hash, size + len(data), NOW + seq, seq, finished=False, disputes=0)
    return Append(game, after, stored, head)


def next_in(store, game, data=b"entry", **details):
    return following(game, store.game(game).head, data, **details)


def new_game(game, entries=1, credentials=(), labels=None, **listed):
    fields = {"ruleset": "toy", "title": "Бой 100% ?", "seats": ("red", "синий"), "owner": "admin"}
    listing = Listing(id=game, **fields | {"public": False, "created": NOW} | listed)
    appends = [following(game, None, game.encode())]
    while len(appends) < entries:
        appends.append(following(game, appends[-1].head, b"entry %d" % len(appends)))
    stored = [append.stored for append in appends]
    return NewLog(listing, appends[-1].head, stored, credentials, labels or {})


def credential(name, game=None):
    return Credential(name, Role.JUDGE, game, issued=NOW, token_hash=name.encode(), nonce=b"\0\1")


def log_of(store, game):
    return [record.data for record in store.records(game, 0, 2**63)]
