"""No file, however damaged or forged, gets anything from a reader but an answer."""

from copy import deepcopy

import msgpack
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetlog.engine import Export, Language, Refusal, audit
from fleetlog.engine.commands import (
    KERNEL_VERSION,
    Accept,
    Dispute,
    Fork,
    Redo,
    Restore,
    Ruling,
    Undo,
    Verdict,
)
from tests.engine.helpers import ADMIN, Host, entries_of, played, signed_again
from tests.support.fuzzing import places
from tests.support.toy import RULESETS, Correct, Run

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=250)


def eventful():
    host = Host(played())
    for by, command in [
        (ADMIN, Undo(6, "a slip")),
        ("red", Undo(3)),
        ("blue", Accept(10)),
        (ADMIN, Redo("no")),
        ("red", Dispute(6, "cocked")),
        (ADMIN, Ruling(6, Verdict.OVERTURNED, "so it was", (Correct("blue"),))),
        (ADMIN, Restore()),
        (ADMIN, Fork("what-if")),
        ("red", Run()),
    ]:
        host.play(by, command)
    return host


HOST = eventful()
EXPORT, ENTRIES = HOST.export(), entries_of(HOST)
PARTS = [parent[key] for parent, key in places(ENTRIES)]
ODDITIES = [None, True, 1.5, b"\0", "", "{0}", [], {}, 2**63 - 1, 2**64 - 1, -(2**63)]
ODDITIES.append(msgpack.ExtType(1, b""))
values = st.sampled_from(ODDITIES) | st.integers(-2, 20) | st.sampled_from(PARTS)


def answers(data):
    """Whether the audit passes. Both readers must answer, in words that can be shown."""
    verdict, refusals = audit(data, RULESETS), []
    try:
        game = Export(data, RULESETS).at()
    except Refusal as refusal:
        refusals.append(refusal)
    if verdict.ok:
        assert not refusals
        assert game == verdict.game
    for refusal in filter(None, [verdict.flaw, *refusals]):
        assert all(refusal.message(language).encode() for language in Language)
    return verdict.ok


@seeded
@given(st.integers(0, len(EXPORT)), st.integers(0, 400), st.binary(max_size=12))
def test_a_spliced_file_passes_only_if_it_is_unchanged(start, length, patch):
    data = EXPORT[:start] + patch + EXPORT[start + length :]
    assert answers(data) == (data == EXPORT)


@seeded
@given(st.integers(0, len(ENTRIES) - 1), st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_damaged_bytes_that_were_signed_again_get_an_answer(seq, start, patch):
    entries = [record.data for record in HOST.records]
    entries[seq] = entries[seq][:start] + patch + entries[seq][start + len(patch) :]
    answers(signed_again(entries, "what-if"))


@settings(seeded, max_examples=500)
@given(st.lists(st.tuples(st.sampled_from(range(len(PARTS))), values), min_size=1, max_size=3))
def test_changed_fields_that_were_signed_again_get_an_answer(changes):
    entries = deepcopy(ENTRIES)
    found = list(places(entries))
    for place, value in changes:
        parent, key = found[place]
        parent[key] = deepcopy(value)
    answers(signed_again(entries, "what-if"))


def test_a_deeply_nested_version_gets_an_answer():
    entry = deepcopy(ENTRIES[0])
    deep = b"\x91" * 505 + b"\x01"
    data = msgpack.packb(entry).replace(
        b"\xa6kernel" + bytes([KERNEL_VERSION]), b"\xa6kernel" + deep
    )
    assert not answers(signed_again([data], entry["game"]))
