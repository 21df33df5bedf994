"""Bots play whole games with no log, and the log of one is there when asked for."""

from random import Random

import attrs
import pytest

from fleetlog.catalog import RULESETS, sample, samples
from fleetlog.engine import Player, audit, play_out, read_scenario

SAMPLES = [name for rules in ("space", "squadrons") for name in samples(RULESETS[rules])]


def scenario(name):
    return read_scenario(sample(name).scenario, RULESETS)


def both(player):
    return {"red": player, "blue": player}


@pytest.mark.parametrize("name", SAMPLES)
def test_the_log_of_a_game_has_the_same_events_and_passes_the_audit(name):
    played = play_out(scenario(name), both(Player.PLAYOUT), Random(1))
    match = played.match()
    assert played.result is not None
    assert (match.game.state, match.game.result) == (played.state, played.result)
    assert audit(match.export(), RULESETS).ok


def test_a_seed_repeats_and_another_seed_differs():
    skirmish = scenario("squadrons/skirmish")
    first, again, other = (play_out(skirmish, both("playout"), Random(s)) for s in (1, 1, 2))
    assert first.events == again.events != other.events


def test_a_rule_set_with_no_policy_is_played_by_the_quick_bot():
    duel = scenario("space/duel")
    bare = duel._replace(rules=attrs.evolve(duel.rules, tactics=None))
    by_quick = play_out(duel, both(Player.QUICK), Random(3))
    assert play_out(bare, both(Player.PLAYOUT), Random(3)).commands == by_quick.commands


def test_a_game_that_is_cut_short_has_no_result():
    played = play_out(scenario("space/duel"), both(Player.PLAYOUT), Random(1), most=5)
    assert (played.result, len(played.commands)) == (None, 5)


@pytest.mark.parametrize(
    ("name", "deeds"),
    [
        ("space/duel", {"Moved", "Fired", "Rammed", "Destroyed"}),
        ("space/carrier-battle", {"CraftLaunched", "Docked", "Captured"}),
        ("space/invasion", {"ShuttleLaunched", "DescentBegan", "TroopLanded", "BodyTaken"}),
        ("squadrons/skirmish", {"Moved", "Fired", "ModelLost", "BreakTestTaken"}),
    ],
)
def test_the_policy_plays_each_sample_with_purpose(name, deeds):
    games = [play_out(scenario(name), both(Player.PLAYOUT), Random(seed)) for seed in range(8)]
    done = {type(event).__name__ for game in games for event in game.events}
    assert deeds <= done
    assert "HitReported" not in done
