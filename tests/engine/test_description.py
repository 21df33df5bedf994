"""A rule set's description follows from its classes and its glossary."""

import typing
from collections.abc import Mapping
from enum import IntEnum, StrEnum
from typing import Annotated, Literal, NamedTuple

import attrs
import pytest
from attrs import Factory, frozen

from fleetlog.catalog import RULESETS, sample, samples
from fleetlog.engine import AtLeast, AtMost, Count, Hundredths, Id, Language, Limits, Text
from fleetlog.engine.description import Kind, correction_forms, describe, missing_words
from tests.support import toy
from tests.support.games import playout, start

GAMES = [RULESETS["space"], RULESETS["squadrons"]]


class Weather(StrEnum):
    FAIR = "fair"
    THICK_FOG = "thick_fog"


class Size(NamedTuple):
    width: Annotated[Hundredths, AtLeast(1), AtMost(9)]
    y: int


@frozen
class Wind:
    force: Count = 2
    gusts: tuple[Count, ...] = ()
    flags: tuple[Id, ...] = ()


@frozen
class Setup:
    goal: Count
    weather: Weather = Weather.FAIR
    size: Size = Size(Hundredths(250), 3)
    wind: Wind = Factory(Wind)
    judge: Id | None = None
    start: Literal["early", "late"] = "late"
    banned: tuple[Weather, ...] = (Weather.THICK_FOG,)
    runners: tuple[Id, ...] = ()
    handicaps: Mapping[Id, Count] = {}


def named(parts):
    return {part.name: part for part in parts}


def options_of(glossary=None, limits=None):
    rules = attrs.evolve(toy.RULES, setup=Setup, glossary=glossary or {})
    return named(describe(rules, Language.RU, limits).options)


def test_options_have_the_kinds_and_defaults_of_their_fields_and_leave_out_the_forces():
    assert {name: (it.kind, it.default) for name, it in options_of().items()} == {
        "goal": (Kind.WHOLE_NUMBER, None),
        "weather": (Kind.ONE_OF, "fair"),
        "size": (Kind.TUPLE, [2.5, 3]),
        "wind": (Kind.RECORD, {"force": 2, "gusts": [], "flags": []}),
        "judge": (Kind.ID, None),
        "start": (Kind.ONE_OF, "late"),
        "banned": (Kind.LIST, ["thick_fog"]),
    }
    assert list(named(options_of()["wind"].parts)) == ["force", "gusts"]
    assert [name for name, it in options_of().items() if it.required] == ["goal"]
    assert [name for name, it in options_of().items() if it.nullable] == ["judge"]


def test_types_that_the_manual_does_not_list_are_described_too():
    @frozen
    class Odd:
        pace: IntEnum("Pace", ["SLOW", "FAST"])
        laps: list[int]
        anything: object = b""
        either: Wind | toy.Walk = Wind()
        unnamed_items: typing.Sequence = ()

    pace, *others = describe(attrs.evolve(toy.RULES, setup=Odd), Language.EN).options
    assert [(it.value, it.label) for it in pace.values] == [(1, "slow"), (2, "fast")]
    assert [it.kind for it in others] == [Kind.LIST, Kind.OTHER, Kind.OTHER, Kind.OTHER]


def test_bounds_are_those_that_the_server_checks():
    options = options_of(limits=Limits({"number": 50, "id_length": 8}))
    bounded = [options["goal"], options["judge"], *options["size"].parts]
    assert [(it.least, it.most) for it in bounded] == [(0, 50), (1, 8), (1, 9), (None, None)]


def test_a_missing_word_is_made_from_the_name():
    weather = options_of()["weather"]
    assert (weather.label, weather.help) == ("Weather", "")
    assert [value.label for value in weather.values] == ["fair", "thick fog"]


def test_the_most_particular_word_wins():
    general = {"force": Text("force", "войско"), "wind.force": Text("strength", "сила")}
    assert options_of(general)["wind"].parts[0].label == "Сила"
    assert options_of({"force": general["force"]})["wind"].parts[0].label == "Войско"


def test_a_rule_sets_word_does_not_label_a_common_commands_field():
    commands = named(describe(RULESETS["squadrons"], Language.EN).commands)
    assert named(commands["move"].fields)["to"].label == "Destination"
    assert named(commands["undo"].fields)["to"].label == "Back to entry"
    assert (commands["move"].common, commands["undo"].common) == (False, True)


def test_a_facing_is_a_number_with_names():
    correct = named(named(describe(RULESETS["space"], Language.RU).commands)["correct"].fields)
    first, *_, last = correct["facing"].values
    assert (first.value, first.label, last.value) == (0, "восток", 5)
    assert correct["armour"].values == ()


def test_missing_words_are_listed_by_the_keys_to_add():
    rules = attrs.evolve(toy.RULES, glossary={"steps": Text("steps"), "goal": Text("goal", "цель")})
    assert missing_words(rules, ["toy/sprint"]) == [
        *("command.run", "command.walk", "count", "event.moved", "help.goal"),
        *("help.sample.sprint", "sample.sprint", "score", "seat", "steps"),
    ]


@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_our_rule_sets_lack_no_word(rules):
    assert missing_words(rules, samples(rules)) == []


@pytest.mark.parametrize("name", [name for rules in GAMES for name in samples(rules)])
def test_every_correction_form_is_accepted_as_it_stands(name):
    match = start(RULESETS[name.partition("/")[0]], sample(name).scenario)
    list(playout(match, 1, most=40))
    forms = list(correction_forms(match.game))
    assert forms
    for form in forms:
        assert form.values.keys() == {form.subject, *form.fields}
        match.play("judge", {"correct": {"reason": "As it is.", **form.values}})
    assert list(correction_forms(match.game)) == forms


def test_a_rule_set_that_does_not_say_what_is_correctable_gets_an_empty_form():
    (form,) = correction_forms(toy.race().game)
    assert (form.subject, form.fields, form.values) == (None, ["seat", "score"], {})
    without = attrs.evolve(toy.RULES, commands={"walk": toy.Walk})
    assert list(correction_forms(toy.race(rules=without).game)) == []
