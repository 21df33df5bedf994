"""Before a seat confirms, the odds and the hints say all that follows, for its own side too."""

import pytest

from fleetlog.engine import Language
from fleetlog.inquiry import Glossary
from fleetlog.rules.space import RULES, DecidePrize, Descend, Fire, LaunchShuttle, Move, Step
from tests.rules.space.fleets import Table, anvil, body, craft, gun, hammer, ship, troop
from tests.rules.space.test_actions import listed, options
from tests.support.games import playout, samples, start

SHOT, RAM = Fire("hammer", "gun", "anvil"), Move("hammer", (Step.FORWARD, Step.FORWARD))


def told(table, command):
    return {x.outcome: str(x.text) for x in RULES.odds(table.match.game.state, command)}


def hints(table, kind):
    words = Glossary(RULES, Language.EN)
    return {option.value: words.hint(option.about) for option in options(table, kind)}


def test_the_odds_say_what_a_munition_shot_down_beside_the_firer_costs_it():
    table = Table(hammer(at=[1, 0], weapons=[gun("torpedo")]), anvil(point_defence=1))
    assert told(table, SHOT) == {
        "intercepted": "Shot down: anvil is left with shield 1 and armour 15. "
        "The blast catches hammer: shield 5 → 0, armour 17 → 15.",
        "stopped": "Hits the shield: anvil is left with shield 0 and armour 12.",
    }
    assert table.fire(5).health("hammer") == (15, 0)


def test_a_bombs_odds_name_the_firers_own_units_first_and_count_the_rest():
    crowd = [craft(f"g{n}", "blue", [3, 0]) for n in range(7)]
    table = Table(
        hammer(weapons=[gun("bomb", 1, area=8)]), anvil(), *crowd, craft("own", at=[1, 0])
    )
    text = told(table, SHOT)["stopped"]
    assert "armour 10. The blast destroys own. The blast destroys g0." in text
    assert text.endswith("The blast destroys g4. It catches 2 more.")


def test_the_odds_say_that_the_boarders_die_with_the_ship():
    raider = hammer(hangars=[{"troops": ["a"]}], weapons=[gun(damage=30)])
    table = Table(raider, anvil(), troops=[troop("a")]).board("a")
    assert told(table, SHOT)["stopped_destroyed"].endswith("Its boarders die too: a.")


@pytest.mark.parametrize(
    ("dice", "shields"), [("separate", ["1–5"] * 2), ("shared", ["1–3", "4–5"])]
)
def test_a_rams_odds_give_the_rammers_certain_loss(dice, shields):
    table = Table(hammer(), anvil(armour=12, shield=0), ram_dice=dice)
    assert told(table, RAM) == {
        "both_survive": "hammer and anvil both survive. "
        f"hammer loses 6 armour and {shields[0]} shield. anvil loses 9–11 armour.",
        "target_destroyed": "Only anvil is destroyed. "
        f"hammer loses 6 armour and {shields[1]} shield.",
    }


@pytest.mark.parametrize(
    ("owner", "risk"), [("blue", " · each troop unit rolls a die, and dies on a 1"), (None, "")]
)
def test_a_landing_site_says_when_the_troops_fight_and_what_they_risk(owner, risk):
    dart = ship("dart", "red", "corvette", [7, 0], troops=["a"])
    assert hints(Table(dart, troops=[troop("a")], bodies=[body(owner=owner)]), Descend) == {
        "outside": "fights 2 rounds after landing",
        "under_shield": f"fights 1 round after landing{risk}",
    }


def test_a_prize_says_that_capture_scores_double():
    raider, prey = hammer(hangars=[{"troops": ["a"]}]), anvil(segments=1, points=40, kind="cruiser")
    table = Table(raider, prey, troops=[troop("a")]).board("a").next_round(9, 1)
    assert hints(table, DecidePrize) == {
        "drift": "you score 40 points",
        "destroy": "you score 40 points",
        "capture": "you score 80 points · double, while you hold it · its weapons will not work",
    }
    assert table.play("decide_prize", ship="anvil", choice="capture").state["scores"]["red"] == 80


@pytest.mark.parametrize(
    ("bodies", "purposes"),
    [([], {"boarding"}), ([body(kind="asteroid")], {"boarding", "landing"})],
)
def test_a_landing_shuttle_is_offered_only_where_there_is_somewhere_to_land(bodies, purposes):
    table = Table(hammer(hangars=[{"troops": ["a"]}]), troops=[troop("a")], bodies=bodies)
    assert {action.command.purpose for action in listed(table, LaunchShuttle)} == purposes


def test_the_bots_craft_seldom_end_a_move_on_another_unit():
    match, shared = start(RULES, samples(RULES)["carrier-battle"], 0), []
    for entry in playout(match, 0, whim=0, most=150):
        units = match.game.state.units
        if isinstance(entry.command, Move) and not (mover := units[entry.command.unit]).is_large:
            shared.append(sum(mover.bow in unit.hexes for unit in units.values()) > 1)
    assert sum(shared) < len(shared) / 10
