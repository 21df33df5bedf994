"""Every input is accepted or refused, and never crashes."""

from hypothesis import given, settings
from hypothesis import strategies as st

from fleetlog.engine import Language, Refusal
from fleetlog.sheets import read_roster
from tests.sheets.files import rewritten, workbook

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)
BOOK = workbook([["name", "club"], ["Анна", "Север"], ["Bob", 7]])
PIECES = st.sampled_from(["name", "Клуб", "фамилия", "sep=", *',;\t"\r\n\0=', "\n"]) | st.text(
    max_size=3
)
SPLICES = st.tuples(st.integers(0, 10_000), st.integers(0, 3), st.binary(max_size=3))


def accepted_or_refused(data, encoding=None):
    try:
        players = read_roster(data, encoding).players
    except Refusal as refusal:
        assert all(refusal.message(language).encode() for language in Language)
    else:
        names = [player.name for player in players]
        assert names and all(name.encode() for name in names) and len(set(names)) == len(names)


def spliced(data, splice):
    place, cut, piece = splice
    place %= len(data)
    return data[:place] + piece + data[place + cut :]


@SEEDED
@given(st.binary(), st.sampled_from([None, "utf-16", "utf-7", "idna", "hex", "", "\0", "\ud800"]))
def test_any_bytes(data, encoding):
    accepted_or_refused(data, encoding)


@SEEDED
@given(st.booleans(), st.lists(PIECES), st.sampled_from(["utf-8", "utf-16", "cp1251", "cp1252"]))
def test_any_text(has_header, pieces, encoding):
    text = "name;club\n" * has_header + "".join(pieces)
    accepted_or_refused(text.encode(encoding, errors="replace"))


@SEEDED
@given(SPLICES)
def test_a_damaged_archive(splice):
    accepted_or_refused(spliced(BOOK, splice))


@SEEDED
@given(SPLICES)
def test_a_damaged_sheet(splice):
    accepted_or_refused(rewritten(BOOK, lambda xml: spliced(xml, splice)))
