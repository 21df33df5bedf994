"""The quick ways to read and fold a log give just what the plain ones give."""

import random
from contextlib import suppress

import pytest

from fleetlog.engine import Entry, Refusal
from fleetlog.engine.base import digest
from fleetlog.engine.codec.packing import pack, unpack
from fleetlog.engine.record import next_hash
from tests.golden.logs import NAMES, golden_log

each_log = pytest.mark.parametrize("name", NAMES)

NUMBERS = [0, 1, -1, 5, 6, 10**7, 10**7 + 1, -(10**7) - 1, -(2**63), 2**63 - 1, 2**63, 1.0]
OTHERS = [None, True, "", "red", "forward", b"red", [], [1], [1, 2], ["left"] * 5_000, {}, {"q": 1}]


def places(data):
    """Each list or table in the data, with each of its keys."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def spoilt(data, luck):
    """The entry with one value dropped, added or replaced."""
    fields = unpack(data)
    holder, key = luck.choice(list(places(fields)))
    odd = luck.choice(NUMBERS if luck.random() < 0.4 else OTHERS)
    match luck.randrange(5):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, dict):
            holder[luck.choice(["extra", "seat", "rule"])] = odd
        case 1:
            holder.append(holder[key])
        case _:
            holder[key] = odd
    return unpack(pack(fields))


@each_log
def test_the_quick_reader_takes_every_sound_entry(name):
    export = golden_log(name).export()
    for record in export.records(0, export.head + 1):
        fields = unpack(record.data)
        quick, plain = export.codec._quick[Entry], export.codec._stored.structure
        # Unlike ==, this tells True from 1, and a member of an enum from its spelling.
        assert repr(quick(fields)) == repr(plain(fields, Entry))


@each_log
def test_the_quick_reader_takes_nothing_that_the_plain_one_refuses(name):
    export, luck = golden_log(name).export(), random.Random(name)
    records, refused = list(export.records(1, export.head + 1)), 0
    for record in luck.choices(records, k=600):
        fields, quick = spoilt(record.data, luck), None
        with suppress(Refusal, LookupError, TypeError, ValueError, AttributeError):
            quick = export.codec._quick[Entry](fields)
        try:
            plain = export.codec._stored.structure(fields, Entry)
        except Refusal:
            plain, refused = None, refused + 1
        assert quick is None or repr(quick) == repr(plain), fields
    assert 300 < refused < 600


@each_log
def test_folding_many_entries_at_once_gives_the_same_game(name):
    games = [game for _, game in golden_log(name).export().steps()]
    for game in (*random.Random(name).choices(games, k=3), games[-1]):
        assert golden_log(name).export().at(game.seq) == game
        assert golden_log(name).export().timeline.at(game.seq) == game


@pytest.mark.parametrize("previous", [bytes(32), b"cut short"])
def test_an_entrys_hash_is_the_digest_of_its_parts(previous):
    assert next_hash(previous, b"data") == digest("entry", previous, b"data")
