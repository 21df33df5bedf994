"""Input is read strictly, and a refusal names the place."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

import attrs
import pytest

from fleetlog.engine import (
    NUMBER,
    AtLeast,
    AtMost,
    Code,
    Count,
    DiceMode,
    Hundredths,
    Id,
    Limits,
    Match,
    Refusal,
    audit,
)
from fleetlog.engine.base import malformed, reasons
from fleetlog.engine.codec import codec_for
from fleetlog.engine.codec.packing import unpack
from fleetlog.engine.commands import Note, UndoPolicy
from fleetlog.engine.play import read_scenario
from tests.engine.helpers import refused
from tests.support.toy import RULES, RULESETS, Setup, Walk, race


class Point(NamedTuple):
    x: Hundredths
    y: Hundredths


@attrs.frozen
class Ship:
    id: Id
    hull: Annotated[int, AtLeast(1), AtMost(9)] = 1
    at: Point | None = None
    afloat: bool = True
    dice: DiceMode = DiceMode.TABLE
    cargo: Mapping[str, Count] = {}


@attrs.frozen
class Fleet:
    ships: Annotated[tuple[Ship, ...], AtLeast(1), AtMost(3)]


def read_ship(**keys):
    return codec_for(RULES).read({"ships": [{"id": "a"}, {"id": "b", **keys}]}, Fleet).ships[1]


def scenario(**keys):
    return {"ruleset": "toy", "seats": ["red", "blue"], **keys}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"hul": 3}, "hul: Unknown key. Did you mean “hull”?"),
        ({"zzz": 3}, "zzz: Unknown key. The keys here are: id, hull, at, afloat, dice, cargo."),
        ({"hull": 3.9}, "hull: Expected a whole number, but got 3.9."),
        ({"hull": "3"}, 'hull: Expected a whole number, but got "3".'),
        ({"hull": True}, "hull: Expected a whole number, but got true."),
        ({"hull": None}, "hull: Expected a whole number, but got null."),
        ({"hull": []}, "hull: Expected a whole number, but got a list of 0 values."),
        ({"hull": float("nan")}, "hull: Expected a whole number, but got nan."),
        ({"hull": 0}, "hull: Must be at least 1, not 0."),
        ({"hull": 10}, "hull: Must be at most 9, not 10."),
        ({"hull": 2**63}, "hull: The number does not fit in 64 bits."),
        ({"afloat": 1}, "afloat: Expected true or false, but got 1."),
        ({"dice": "Table"}, 'dice: Expected one of server, table, but got "Table".'),
        ({"at": [1]}, "at: Expected a list of 2 values, but got a list of 1 value."),
        ({"at": [1, 0.125]}, "at: Expected a number with at most two decimals, but got 0.125."),
        ({"id": 7}, "id: Expected text, but got 7."),
        ({"id": "  "}, "id: This must not be empty."),
        ({"id": "x" * 65}, "id: 65 is over the limit of 64 (id_length)."),
        ({"id": "a\0"}, "id: The text holds a NUL or half of a surrogate pair."),
        ({"id": "\ud800"}, "id: The text holds a NUL or half of a surrogate pair."),
        ({"cargo": {"rum": -1}}, "cargo.rum: Must be at least 0, not -1."),
    ],
)
def test_a_bad_value_is_refused_by_its_place_and_cause(keys, message):
    with pytest.raises(Refusal) as caught:
        read_ship(**keys)
    assert (caught.value.code, str(caught.value)) == (Code.INVALID, f"ships[1].{message}")


def test_values_at_their_bounds_are_read_exactly():
    ship = read_ship(id="Алый парус", hull=9.0, at=[0.29, -12], cargo={"rum": 1_000_000})
    assert ship == Ship("Алый парус", 9, Point(29, -1200), cargo={"rum": 1_000_000})
    assert codec_for(RULES).json(ship)["at"] == [0.29, -12]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ({}, malformed.MISSING),
        ({"ships": []}, malformed.TOO_FEW),
        ({"ships": ["not even read"] * 4}, malformed.TOO_MANY),
    ],
)
def test_a_list_must_be_there_and_of_an_allowed_length(data, reason):
    with refused(reason, "ships"):
        codec_for(RULES).read(data, Fleet)


def test_deep_nesting_is_refused_without_being_walked():
    deep = []
    for _ in range(10_000):
        deep = [deep]
    with pytest.raises(Refusal, match="but got a list of 1 value"):
        read_ship(hull=deep)


def test_a_scenario_gets_every_default_and_the_newest_version():
    create = read_scenario(scenario(), RULESETS).command
    assert (create.version, create.setup) == (2, Setup(goal=100))
    assert (create.dice, create.undo) == (DiceMode.SERVER, UndoPolicy.CONSENT)


@pytest.mark.parametrize(
    ("data", "reason", "field"),
    [
        ({}, malformed.MISSING, "ruleset"),
        (scenario(ruleset="chess"), reasons.NO_SUCH_RULESET, "ruleset"),
        (scenario(seats=[]), reasons.SEAT_COUNT, "seats"),
        (scenario(seats=list("abcde")), reasons.SEAT_COUNT, "seats"),
        (scenario(seats=["red", "red"]), malformed.REPEATED_ID, "seats[1]"),
        (scenario(seats=["red", "judge"]), reasons.RESERVED_SEAT, "seats"),
        (scenario(title="x" * 201), malformed.TOO_LONG, "title"),
        (scenario(goal=0), malformed.TOO_SMALL, "goal"),
    ],
)
def test_a_bad_scenario_is_refused(data, reason, field):
    with refused(reason, field):
        read_scenario(data, RULESETS)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ({"wlak": {}}, "wlak: Unknown key. Did you mean “walk”?"),
        ({"walk": {"steps": 1.5}}, "walk.steps: Expected a whole number"),
        ({"walk": {}, "run": {}}, "Expected exactly one of the keys"),
        ({"fork": {"game": "mine"}}, "fork: Unknown key."),
        ({"restore": {}}, "restore: Unknown key."),
        (Walk(-1), "walk.steps: Must be at least 1"),
        (Note("x" * 2001), "note.text: 2001 is over the limit of 2000 (text_length)."),
    ],
)
def test_a_bad_command_changes_nothing(command, message):
    match = race()
    with pytest.raises(Refusal) as caught:
        match.play("red", command)
    assert str(caught.value).startswith(message)
    assert len(match.records) == 1


@pytest.mark.parametrize(("setting", "most"), [(None, 10**6), (5, 5), (10**9, 10**7)])
def test_a_limit_can_be_set_but_not_past_its_ceiling(setting, most):
    limits = Limits({} if setting is None else {NUMBER.name: setting})
    assert read_scenario(scenario(goal=most), RULESETS, limits).command.setup.goal == most
    with pytest.raises(Refusal, match=rf"^goal: {most + 1} is over the limit of {most} \(number\)"):
        read_scenario(scenario(goal=most + 1), RULESETS, limits)


def test_a_game_played_under_raised_limits_audits_under_the_defaults():
    limits = Limits({"number": 10**7, "text_length": 5_000})
    match = Match(scenario(goal=10**7), RULESETS, clock=float, entropy=bytes, limits=limits)
    match.play("red", Note("x" * 5_000))
    assert audit(match.export(), RULESETS).ok


@pytest.mark.parametrize(
    "spelling",
    ["82a16101a16102", "cc01", "d90161", "0101", "91", "810101", "a1ff", "91" * 2_000 + "01"],
    ids=["repeated key", "long int", "long str", "tail", "cut", "int key", "not UTF-8", "deep"],
)
def test_stored_bytes_have_one_spelling(spelling):
    with refused(malformed.NOT_CANONICAL):
        unpack(bytes.fromhex(spelling))


def test_a_rule_set_cannot_take_one_of_the_kernels_tags():
    with pytest.raises(ValueError, match="undo"):
        codec_for(attrs.evolve(RULES, commands={"undo": Walk}))
