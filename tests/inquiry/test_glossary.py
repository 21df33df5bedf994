"""Changes and modifiers in words."""

import re

import attrs
import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Language
from fleetlog.inquiry import Change, Glossary, compare, explain
from tests.inquiry.cases import TEST, disputed, duel, log_of, skirmish
from tests.support.games import playout, samples, scenario_of, start

SAMPLES = [(rules, name) for rules in ("squadrons", "space") for name in samples(RULESETS[rules])]


def told(match, language, first=0):
    words = Glossary(match.game.rules, language)
    return [words.change(change) for change in compare(match.timeline.at(first), match.game)]


def test_a_break_test_is_told_in_the_rulebooks_terms():
    changes = told(disputed(until=TEST), Language.EN, TEST - 1)
    assert ("tests due now", "frigates", "none") in changes
    assert ("squadron frigates · Broken", "no", "yes") in changes
    assert changes[-1][2] == "+1: half or more lost [B7], +1: a model out of command [B8]"


def test_a_russian_position_has_a_decimal_comma():
    match = skirmish()
    match.play("judge", {"correct": {"reason": "slip", "model": "a1", "at": [10.25, 9]}})
    assert told(match, Language.RU) == [("модель a1 · положение", "(10; 10)", "(10,25; 9)")]


def test_a_weapon_goes_by_its_id():
    match = duel()
    match.play("red", {"fire": {"unit": "hammer", "weapon": "rack", "target": "anvil"}}, [5])
    assert ("unit hammer · weapon rack · ammunition", "2", "1") in told(match, Language.EN)


def test_an_id_is_never_taken_for_a_word_and_a_key_with_no_word_stays():
    change = Change("models.hull.hull", 2, 1, ("models", "hull", "hull"))
    rules = RULESETS["squadrons"]
    assert Glossary(rules, Language.RU).change(change)[0] == "модель hull · корпус"
    bare = Glossary(attrs.evolve(rules, glossary={}), Language.RU)
    assert bare.change(change)[0] == "models · hull · hull"


@pytest.mark.parametrize(("ruleset", "sample"), SAMPLES)
def test_all_that_changes_in_a_sample_game_has_its_russian(ruleset, sample):
    rules = RULESETS[ruleset]
    match = start(rules, scenario_of(samples(rules)[sample]))
    list(playout(match, 1, most=120, whim=0.2, rewinds=0.05))
    words, phrases = Glossary(rules, Language.RU), set()
    for working in map(explain, log_of(match).entries()):
        phrases.update(*map(words.change, working.changes), map(words.modifier, working.modifiers))
    state = match.codec.state_json(match.game)
    names = {name for table in state.values() if isinstance(table, dict) for name in table}
    names -= state["options"].keys()
    pieces = {**state.get("units", {}), **state.get("models", {})}.values()
    names |= {weapon["id"] for piece in pieces for weapon in piece["weapons"]}
    latin = set(re.findall(r"[a-z][\w-]+", " ".join(phrases)))
    assert {word for word in latin - names if not word.startswith("shuttle-")} == set()
