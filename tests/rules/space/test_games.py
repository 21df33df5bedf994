"""Whole games of the samples: what always holds, and what the bot gets done."""

from collections import Counter

import pytest

from fleetlog.engine import tell
from fleetlog.rules.space import RULES
from fleetlog.rules.space.hexes import CENTRE
from tests.rules.space.fleets import (
    Table,
    anvil,
    assert_bilingual,
    body,
    craft,
    gun,
    hammer,
    ship,
    station,
    troop,
)
from tests.support.games import playout, samples, start

SAMPLES = samples(RULES)
PLACES = {"fighter": 2, "strike": 4, "bomber": 4}


def melee():
    """A crowded brawl, for what is rare in the samples."""
    weapons = [gun("bomb", 1, area=1, ammo=9), gun("missile", 1, id="rack", ammo=9)]
    holds = [{"troops": ["a", "b", "c"]}, {"craft": ["gnat"]}]
    units = [
        hammer(armour=60, speed=1, hangars=holds, weapons=weapons),
        anvil(armour=60, speed=1, point_defence=1, segments=1, hangars=[{"troops": ["x", "y"]}]),
        craft("gnat", speed=1),
        ship("dart", "red", "corvette", [0, 1], troops=["d"], speed=0),
        ship("swift", "blue", "corvette", [0, 3], troops=["z"], speed=0),
        ship("tug", "red", "corvette", [-1, -1], speed=1),
        station("fort", "blue", [1, -1], kind="base", armour=30),
    ]
    troops = [*map(troop, "abcd"), *(troop(name, "blue") for name in "xyz")]
    rock = body(kind="asteroid", entry=[[0, 2]], owner=None)
    options = {"radius": 3, "rounds": 6, "boarding_ties": "reroll", "hangars": "mixed"}
    return Table(*units, troops=troops, bodies=[rock], homes=(), **options).match


def assert_sound(state):
    units = state.units.values()
    hulls = [at for unit in units if unit.is_large for at in unit.hexes]
    assert len(hulls) == len(set(hulls))
    entry = {at for each in state.bodies.values() for at in each.entry}
    for unit in units:
        assert unit.shield >= 0
        assert unit.armour == 0 if unit.status == "destroyed" else unit.armour > 0
        assert bool(unit.hexes) == (unit.status in ("active", "drifting"))
        assert all(
            at.distance(CENTRE) <= state.options.radius and at not in entry for at in unit.hexes
        )
        for hangar in unit.hangars:
            taken = sum(PLACES[state.units[name].kind] for name in hangar.craft) + 4 * len(
                hangar.troops
            )
            assert taken + hangar.missiles + hangar.torpedoes + hangar.bombs <= 12
    stowed = sorted(name for unit in units for name in unit.hangar_craft)
    assert stowed == sorted(unit.id for unit in units if unit.status == "stowed")
    places = Counter(name for unit in units for name in (*unit.troops, *unit.hangar_troops))
    for each in state.troops.values():
        assert places[each.id] + (each.body is not None) + (each.status == "dead") == 1


def events_of(name, seed, whim):
    match = melee() if name == "melee" else start(RULES, SAMPLES[name], seed)
    events = []
    for entry in playout(match, seed, whim=whim, most=2_000):
        assert_sound(match.game.state)
        events += [event for event in entry.events if hasattr(event, "rule")]
    assert match.game.result is not None
    return events


def tags(events):
    classes = {type(event) for event in events}
    return {tag for tag, cls in RULES.events.items() if cls in classes}


def test_random_games_stay_sound_and_reach_every_event_that_a_seat_can_cause():
    games = [(name, seed, 0.3) for name in SAMPLES for seed in range(3)]
    games += [("melee", seed, 0.4) for seed in range(40)]
    events = [event for game in games for event in events_of(*game)]
    assert RULES.events.keys() - tags(events) == {"unit_corrected"}
    for event in events:
        assert event.rule in RULES.rulebook
        assert_bilingual(tell(RULES, event))


@pytest.mark.parametrize(
    ("sample", "deeds"),
    [
        ("duel", {"moved", "fired", "rammed", "destroyed"}),
        ("carrier-battle", {"craft_launched", "docked", "captured"}),
        ("invasion", {"shuttle_launched", "descent_began", "troop_landed", "body_taken"}),
    ],
)
def test_the_bot_plays_each_sample_with_purpose(sample, deeds):
    done = tags(event for seed in range(2) for event in events_of(sample, seed, 0))
    assert deeds <= done
    assert "hit_reported" not in done
