"""The searching bot's good moves, its budget, and what it must not do."""

import sys
from random import Random

import attrs
import pytest

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Player, bot, play_out, read_scenario
from fleetlog.engine.bot import search
from fleetlog.rules import space, squadrons
from fleetlog.rules.space.advice import plans, playout
from fleetlog.testing.games import play
from tests.rules.space.fleets import Table, anvil, body, gun, hammer, ship, troop
from tests.support.games import start
from tests.support.pages import ROOT


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(search, "TURN_WORK", search.TURN_WORK // 6)


@pytest.fixture
def nim(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs/examples/nim")
    yield __import__("fleetlog_nim")
    del sys.modules["fleetlog_nim"], sys.modules["fleetlog_nim.words"]


def turn_of(match, seat="red"):
    """Plays the seat's turn, and gives its events by their classes' names."""
    luck, events = Random(0), {}
    while list(match.game.to_act) == [seat]:
        for event in play(match, seat, bot.choose(match.game, seat, luck, effort=1), luck).events:
            events.setdefault(type(event).__name__, []).append(event)
    return events


def test_it_rams_a_ship_that_any_face_destroys():
    table = Table(hammer(armour=30, points=100), anvil(points=100), rounds=2)
    assert [wreck.unit for wreck in turn_of(table.match)["Destroyed"]] == ["anvil"]


def test_it_does_not_ram_a_ship_that_would_outlast_it():
    table = Table(hammer(armour=8, points=100), anvil(armour=40, speed=0, points=100), rounds=2)
    assert "Rammed" not in turn_of(table.match)


def test_it_gets_out_of_the_way_of_a_ram():
    prey = ship("prey", "red", "corvette", [0, 0], armour=5, speed=5, points=100)
    table = Table(prey, anvil(at=[3, 0], facing=3, armour=40, speed=3, points=100), rounds=1)
    turn_of(table.match)
    assert "Rammed" not in turn_of(table.match, "blue")


def test_it_boards_with_every_squad():
    carrier = hammer(armour=5, speed=0, hangars=[{"troops": ["a", "b", "c"]}])
    prize = anvil(at=[4, 0], segments=3, speed=0, points=400)
    table = Table(carrier, prize, troops=map(troop, "abc"), rounds=5)
    assert [docked.ship for docked in turn_of(table.match)["Docked"]] == ["anvil"] * 3


def test_it_lands_troops():
    ferry = ship("ferry", "red", "corvette", [4, 0], troops=["a"])
    table = Table(
        ferry, troops=[troop("a", points=0)], bodies=[body(kind="asteroid", points=100)], rounds=3
    )
    assert turn_of(table.match)["TransportLanded"][0].body == "haven"


def test_it_shoots_the_transport_that_is_about_to_land_and_not_the_weaker_ship():
    ferry = ship("ferry", "blue", "corvette", [4, 0], armour=7, troops=["a"], points=10)
    decoy = ship("decoy", "blue", "corvette", [3, 2], armour=2, points=30)
    haven = body(kind="asteroid", owner="red", points=500)
    guard = hammer(speed=0, weapons=[gun()])
    table = Table(
        guard, ferry, decoy, troops=[troop("a", "blue", points=0)], bodies=[haven], rounds=5
    )
    assert [shot.target for shot in turn_of(table.match)["Fired"]] == ["ferry"]


def test_an_enemy_that_is_still_far_off_after_three_rounds_is_expected_to_wait():
    state = start(space.RULES, sample("space/duel").scenario).game.state
    assert playout.attack in plans.opponents(state._replace(round=3), "red")
    assert plans.opponents(state._replace(round=4), "red") == [playout.hold]


def test_a_model_that_outranges_its_enemy_fires_from_out_of_reach():
    def model(name, at, dice, move):
        stats = {"points": 50, "hull": 2, "damage_rating": 2, "critical_rating": 4, "move": move}
        return {"id": name, "at": at, "weapons": [{"id": "gun", "dice": dice}], **stats}

    fleets = [
        {"id": "archers", "seat": "red", "models": [model("archer", [10, 20], [4, 3, 3], 12)]},
        {"id": "brutes", "seat": "blue", "models": [model("brute", [36, 20], [9, 9], 0)]},
    ]
    match = start(
        squadrons.RULES, {"ruleset": "squadrons", "seats": ["red", "blue"], "squadrons": fleets}
    )
    assert turn_of(match)["AttackDeclared"][0].band == 3


def test_at_a_real_table_it_claims_no_points():
    referee = read_scenario(sample("squadrons/referee").scenario, RULESETS)
    bare = referee._replace(rules=attrs.evolve(referee.rules, tactics=None))
    for scenario in (referee, bare):
        played = play_out(
            scenario, dict.fromkeys(["red", "blue"], Player.SEARCHING), Random(0), most=6
        )
        assert len(played.commands) == 6 and not played.state.objectives


@pytest.mark.parametrize(("stones", "best"), [(2, 2), (3, 3), (5, 1), (6, 2), (7, 3)])
def test_it_plays_a_plugin_that_gives_it_no_advice(nim, stones, best):
    match = start(nim.RULES, {"ruleset": "nim", "seats": ["north", "south"], "stones": stones})
    assert bot.choose(match.game, "north", Random(0), effort=1) == nim.Take(best)


def test_the_secret_makes_no_difference_and_a_seed_repeats():
    duel = sample("space/duel").scenario
    games = [start(space.RULES, duel, secret).game for secret in range(3)]
    assert len({game.cup.commitment for game in games}) == 3
    assert len({bot.choose(game, "red", Random(1), effort=1) for game in games}) == 1


@pytest.mark.parametrize("ships", [2, 30, 400])
def test_its_work_is_bounded_however_large_the_battle(ships):
    fleets = [
        ship(f"s{n}", ("red", "blue")[n % 2], "corvette", [n // 20, n % 20 - 15], speed=1)
        for n in range(ships)
    ]
    game, played = Table(*fleets, radius=40, rounds=1_000).match.game, []

    def decide(*arguments):
        played.append(1)
        return space.RULES.decide(*arguments)

    counted = attrs.evolve(game, rules=attrs.evolve(game.rules, decide=decide))
    assert bot.choose(counted, "red", Random(0), effort=1)
    assert len(played) < search.TURN_WORK / search.PLAYING


def test_a_seat_that_need_not_act_gets_no_order_for_the_other():
    game = start(space.RULES, sample("space/duel").scenario).game
    assert isinstance(bot.choose(game, "blue", Random(0), effort=1), space.ReportHit)


def test_there_are_only_two_efforts():
    game = start(space.RULES, sample("space/duel").scenario).game
    with pytest.raises(ValueError, match="0 or 1, not 2"):
        bot.choose(game, "red", Random(0), effort=2)
