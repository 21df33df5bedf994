"""The checks pass the manual's example, and fail it once it is broken."""

import runpy
from fractions import Fraction
from importlib import import_module
from itertools import count

import pytest
from attrs import evolve

from fleetlog import testing
from fleetlog.engine import (
    Action,
    Between,
    Chance,
    Figure,
    Ink,
    Language,
    Picture,
    Reason,
    Rule,
    Shape,
    Text,
    Trace,
)
from fleetlog.testing import CheckFailed
from tests.support import toy
from tests.support.pages import ROOT, blocks

EXAMPLE = ROOT / "docs/examples/nim"
HEAP = {"ruleset": "nim", "seats": ["north", "south"], "stones": 40}
RACE = {"ruleset": "toy", "seats": ["red", "blue"], "goal": 40}
FIRST_TAKE = r"seed 0, server dice: entry 1, north's Take\(count=\d\): "


@pytest.fixture
def nim(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    return import_module("fleetlog_nim")


def failure(check, rules, *scenarios, **options):
    """The message of a check that must fail, as `check_rules` must too."""
    with pytest.raises(CheckFailed):
        testing.check_rules(rules, *scenarios, **options)
    with pytest.raises(CheckFailed) as caught:
        check(rules, *scenarios, **options)
    return caught


def deciding(nim, change):
    """Nim, with `change` made to each event."""
    return evolve(nim.RULES, decide=lambda *given: map(change, nim.decide(*given)))


def test_the_examples_own_test_passes_and_is_the_one_in_the_manual(nim):
    path = EXAMPLE / "test_nim.py"
    runpy.run_path(path)["test_nim_keeps_the_contract"]()
    assert blocks("docs/rule-sets.md", "python")[1] in path.read_text(encoding="utf-8")


def test_a_range_that_is_one_too_wide_fails_as_the_manual_shows(nim):
    def actions(heap, seat):
        return [evolve(x, choices=[Between("count", 1, 4)]) for x in nim.actions(heap, seat)]

    caught = failure(testing.check_actions, evolve(nim.RULES, actions=actions))
    assert f"{caught.value}\n" in blocks("docs/rule-sets.md", "text")


def test_an_action_offered_out_of_turn_fails(nim):
    rules = evolve(nim.RULES, actions=lambda heap, seat: [Action(nim.Take(1))])
    failure(testing.check_actions, rules).match(r"entry 1, south's Take\(count=1\): refused")


def test_a_game_that_is_stuck_fails(nim):
    failure(testing.check_actions, evolve(nim.RULES, actions=lambda *_: [])).match("north must act")
    failure(testing.check_actions, evolve(nim.RULES, to_act=lambda _: [])).match("nobody can act")


def test_a_crash_after_a_server_die_shows_its_cause(nim):
    rules = deciding(nim, lambda event: event.colour)
    caught = failure(testing.check_undo, rules)
    caught.match(FIRST_TAKE + "after a roll: AttributeError: .*colour")
    assert isinstance(caught.value.__cause__, AttributeError)


def test_a_reducer_that_remembers_fails_the_replay(nim):
    calls = count()
    rules = evolve(nim.RULES, evolve=lambda heap, _: evolve(heap, stones=100 + next(calls)))
    caught = failure(testing.check_replay, rules, HEAP)
    caught.match(FIRST_TAKE + r"read from a snapshot, state.stones is \d+, but in play it was \d+")


def test_a_decision_that_cannot_be_repeated_fails_the_audit(nim):
    calls = count()
    rules = deciding(nim, lambda event: evolve(event, left=100 + next(calls)))
    failure(testing.check_replay, rules, HEAP).match(FIRST_TAKE + "the audit fails")


def test_a_reducer_that_changes_its_state_in_place_fails_the_undo():
    def apply(race, moved):
        race.scores[moved.seat] = moved.score
        return race

    with pytest.raises(CheckFailed, match=r"seed 7, .* entry 1, .* after Undo.* state\.scores\."):
        testing.check_undo(evolve(toy.RULES, evolve=apply), RACE, seeds=[7])


def test_a_float_or_a_set_fails_the_replay(nim):
    rules = deciding(nim, lambda event: evolve(event, left=event.left / 1))
    failure(testing.check_replay, rules).match(FIRST_TAKE + r"state.stones is \d+\.0, and floats")

    def start(*given):
        heap = nim.RULES.start(*given)
        return evolve(heap, seats=frozenset(heap.seats))

    with pytest.raises(CheckFailed, match=r"state\.seats is frozenset"):
        testing.check_replay(evolve(nim.RULES, start=start, to_act=lambda _: ["north"]))


def drawing(*points, **fields):
    return lambda _: Picture(0, 0, 9, 9, [Shape(Figure.LABEL, Ink.CAPTION, points, **fields)])


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"picture": lambda heap: heap.colour}, "entry 0: picture: AttributeError"),
        ({"picture": lambda _: []}, r"picture: it is \[\], and must be of type Picture"),
        ({"picture": drawing((1, 1), text="a")}, r"shapes\[0\].text is 'a', .* type Text"),
        ({"picture": drawing((1.5, 1))}, r"shapes\[0\].points\[0\]\[0\] is 1.5, .* type int"),
        ({"picture": drawing(1, 1)}, r"points\[0\] is 1, and must be a list or a tuple"),
        ({"picture": drawing((1, 1, 1))}, "must be 2 values"),
        ({"traces": lambda *_: [Trace((0, 0), None)]}, r"traces: \[0\].end is None"),
        ({"sketch": lambda _: ["ooo"]}, r"sketch: \[0\] is 'ooo'"),
        ({"correctable": lambda _: [None]}, "correctable: AttributeError"),
        (
            {"odds": lambda *_: [Chance("slip", Text("Slip"), Fraction(1, 6))]},
            FIRST_TAKE + "odds: they add up to 1/6",
        ),
    ],
)
def test_what_a_screen_could_not_show_fails(nim, changes, complaint):
    failure(testing.check_screens, evolve(nim.RULES, **changes)).match(complaint)


def test_an_event_that_cites_no_rule_of_the_book_fails(nim):
    rules = deciding(nim, lambda event: evolve(event, rule="N9"))
    failure(testing.check_words, rules).match(FIRST_TAKE + "Taken: it cites 'N9'")


@pytest.mark.parametrize(
    ("reason", "complaint"),
    [
        (Reason("Wait.", "Ждите.", rule="N9"), "it cites 'N9'"),
        (Reason("Wait.", rule="N1"), "'Wait.' has no Russian"),
    ],
)
def test_a_refusal_needs_its_rule_and_its_russian(nim, monkeypatch, reason, complaint):
    monkeypatch.setattr(nim.words, "NOT_YOUR_TURN", reason)
    failure(testing.check_words, nim.RULES).match(f"entry 2, north's .*its refusal: {complaint}")


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"purposes": {}}, FIRST_TAKE + "'slip' is not in purposes"),
        ({"purposes": {"slip": Text("{who}", "{who}")}}, r"purposes\['slip'\]: .*cannot be filled"),
        ({"rulebook": {"N1": Rule("S", Text("Take turns."))}}, r"rulebook\['N1'\]: .*no Russian"),
        ({"glossary": {}}, "the glossary lacks words for .*command.take"),
        ({"tell": lambda _: Text("Taken.")}, FIRST_TAKE + "Taken: 'Taken.' has no Russian"),
        ({"tell": lambda _: Text("Taken.", "Взято {n}.")}, "cannot be filled in ru"),
        ({"tell": lambda _: Text("{a}", "{a}").fill(a=[Text("one")])}, "'one' has no Russian"),
        ({"tell": lambda _: Text("")}, "says nothing"),
    ],
)
def test_a_missing_word_fails(nim, changes, complaint):
    failure(testing.check_words, evolve(nim.RULES, **changes)).match(complaint)


def test_a_change_with_no_word_fails(nim):
    glossary = {key: text for key, text in nim.RULES.glossary.items() if key != "seats"}
    caught = failure(testing.check_words, evolve(nim.RULES, glossary=glossary))
    caught.match(FIRST_TAKE + "seats changes, and the glossary lacks a word for seats")


def test_a_game_may_be_in_english_alone(nim):
    glossary = {key: Text(text.en) for key, text in nim.RULES.glossary.items()}
    rules = evolve(nim.RULES, title=Text("Nim"), glossary=glossary, tell=lambda _: Text("Taken."))
    testing.check_rules(rules, languages=[Language.EN])
    failure(testing.check_words, evolve(rules, glossary={}), languages=[Language.EN])


def test_a_bad_scenario_is_named_by_its_number(nim):
    caught = failure(testing.check_actions, nim.RULES, HEAP, HEAP | {"stones": 0})
    caught.match("nim, scenario 2, .*refused: stones")


def test_a_check_with_no_game_to_play_does_not_pass():
    with pytest.raises(ValueError, match="Nothing to check"):
        testing.check_actions(toy.RULES)
