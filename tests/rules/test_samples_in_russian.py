"""A sample that is set up in Russian has no English left in it, and plays the same."""

import re

import pytest

from fleetlog.catalog import RULESETS, sample, samples
from fleetlog.engine import Language, tell
from fleetlog.engine.description import translate_sample
from tests.support.games import playout, start

NAMES = [name for ruleset in ("space", "squadrons") for name in samples(RULESETS[ruleset])]


def started(name, language):
    rules = RULESETS[name.partition("/")[0]]
    return start(rules, translate_sample(rules, name, sample(name).scenario, language), 0)


def ids_in(value):
    if isinstance(value, dict):
        yield from ([value["id"]] if "id" in value else [])
        value = list(value.values())
    for item in value if isinstance(value, list) else []:
        yield from ids_in(item)


@pytest.mark.parametrize("name", NAMES)
def test_the_title_the_seats_and_every_id_are_in_russian(name):
    scenario = translate_sample(
        RULESETS[name.partition("/")[0]], name, sample(name).scenario, Language.RU
    )
    words = [scenario["title"], *scenario["seats"], *ids_in(scenario)]
    assert len(words) > 10
    assert [word for word in words if re.search("[a-z]", word, re.IGNORECASE)] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_game_of_it_is_told_with_no_english_word(name):
    match = started(name, Language.RU)
    rules = match.game.rules
    events = [x for entry in playout(match, 0, most=60) for x in entry.events if hasattr(x, "rule")]
    story = " ".join(tell(rules, event).render(Language.RU) for event in events)
    assert len(events) > 20
    assert re.findall("[a-z]{2,}", story) == []


@pytest.mark.parametrize("name", NAMES)
def test_in_english_a_sample_is_as_it_is_written(name):
    scenario = sample(name).scenario
    rules = RULESETS[scenario["ruleset"]]
    assert translate_sample(rules, name, scenario, Language.EN) == scenario
