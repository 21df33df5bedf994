"""What the games add up to, and what swapping sides changes."""

import attrs
import pytest

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Limits, Refusal, Result, read_scenario
from fleetlog.engine.forces import swap_forces
from fleetlog.engine.ruleset import Survival
from fleetlog.simulation import Outcome, Rate, Tally, words
from tests.simulation.scenarios import HUNT, HUNTERS, PREY, TABLE, matchup, tallied
from tests.support import toy

RACE = {"ruleset": "toy", "seats": ["red", "blue"], "goal": 10}


def invented(**counts):
    """A tally of a race with these results."""
    tally = Tally(matchup(RACE))
    for ending, count in counts.items():
        winner = ending if ending in tally.wins else None
        result = None if ending == "unfinished" else Result(winner, {"red": 0, "blue": 0})
        for _ in range(count):
            tally.add(Outcome(tally.games + 1, result, winner, ()))
    return tally


def places(scenario):
    return {unit["id"]: (unit["seat"], unit["at"], unit["facing"]) for unit in scenario["units"]}


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    [(15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718), (20, 20, 0.8389, 1)],
)
def test_intervals_are_those_in_newcombes_paper_of_1998(count, games, low, high):
    assert Rate.of(count, games)[1:] == pytest.approx((low, high), abs=5e-5)


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ({"red": 205, "blue": 195}, ("even", None)),
        ({"red": 460, "blue": 540}, ("slight_edge", "blue")),
        ({"red": 140, "blue": 60}, ("uneven", "red")),
        ({"red": 7, "blue": 3}, ("unclear", None)),
        ({"red": 5, "blue": 5}, ("unclear", None)),
        ({"red": 8, "draws": 392}, ("even", None)),
        ({"red": 2, "blue": 2, "unfinished": 400}, ("unclear", None)),
    ],
)
def test_the_verdict_claims_no_more_than_the_games_show(counts, verdict):
    assert invented(**counts).verdict() == verdict


def test_the_servers_400_games_always_give_a_verdict():
    verdicts = {invented(red=n, blue=400 - n).verdict().balance for n in range(200, 240)}
    assert "unclear" not in verdicts


def test_an_armed_ship_beats_a_sitting_target_from_either_seat():
    tally = tallied(matchup(HUNT, swap=True), 20)
    assert (tally.wins, tally.wins_by_seat) == ({"red": 20, "blue": 0}, {"red": 10, "blue": 10})
    assert tally.scores == {"red": {7: 20}, "blue": {0: 20}}
    hunter, prey = tally.units
    assert (hunter.start.seat, hunter.ends) == ("red", {Survival.SURVIVED: 20})
    assert (prey.start.seat, prey.ends, prey.health) == ("blue", {Survival.LOST: 20}, None)


def test_a_map_too_wide_to_draw_whole_is_played():
    assert tallied(matchup(HUNT | {"options": {"radius": 12}}), 2).wins["red"] == 2


def test_forces_with_the_same_ids_are_told_apart_when_they_swap():
    twin = PREY | {"units": [PREY["units"][0] | {"id": "hunter"}]}
    tally = tallied(matchup(TABLE | {"forces": {"red": HUNTERS, "blue": twin}}, swap=True), 4)
    lost = {unit.start.id: unit.ends[Survival.LOST] for unit in tally.units}
    assert lost == {"red-hunter": 0, "blue-hunter": 4}


def test_swapped_forces_keep_their_formations_across_the_table():
    swapped = swap_forces(sample("space/duel").scenario, RULESETS, Limits())
    assert places(swapped)["spur"] == ("blue", [5, -3], 3)
    assert places(swapped)["wren"] == ("red", [-4, 3], 0)


@pytest.mark.parametrize("name", ["space/carrier-battle", "squadrons/gyros-and-tanks"])
def test_swapping_twice_gives_the_game_back(name):
    scenario = sample(name).scenario
    twice = swap_forces(swap_forces(scenario, RULESETS, Limits()), RULESETS, Limits())
    (rules, written), (_, again) = (read_scenario(each, RULESETS) for each in (scenario, twice))
    assert rules.start(again.setup, again.seats) == rules.start(written.setup, written.seats)


def test_a_force_whose_place_across_the_table_is_taken_is_deployed_afresh():
    duel = sample("space/duel").scenario
    rock = {"id": "rock", "kind": "asteroid", "entry": [[6, 0]]}
    swapped = swap_forces(duel | {"bodies": [rock]}, RULESETS, Limits())
    seat, at, _ = places(swapped)["hammer"]
    assert seat == "blue" and at != [4, 0]
    assert read_scenario(swapped, RULESETS).command.setup.bodies[0].id == "rock"


def test_troops_and_planets_are_reported_too():
    units = {unit.start.id: unit for unit in tallied(matchup("space/invasion"), 10).units}
    assert units["mine"].ends[Survival.CAPTURED] > 0
    assert units["miners"].ends[Survival.LOST] > 0


def test_a_rule_set_with_no_conditions_is_read_from_its_cards():
    rules = RULESETS["squadrons"]
    plain = {"squadrons": attrs.evolve(rules, forces=None)}
    by_seam, by_cards = (tallied(matchup("squadrons/skirmish", r), 5) for r in (None, plain))
    assert [unit.ends for unit in by_cards.units] == [unit.ends for unit in by_seam.units]
    assert any(unit.ends[Survival.LOST] for unit in by_cards.units)


def test_a_game_with_no_forces_swaps_the_order_of_play():
    first_moves = attrs.evolve(toy.RULES, to_act=lambda race: list(race.scores)[:1])
    tally = tallied(matchup(RACE, {"toy": first_moves}, swap=True), 6)
    assert (tally.wins, tally.wins_by_seat) == ({"red": 3, "blue": 3}, {"red": 6, "blue": 0})


def test_a_rule_set_with_no_playout_policy_names_the_quick_bot():
    assert "the quick bot" in next(words.caveats(invented(red=1))).render()


def test_games_that_do_not_end_are_counted_apart():
    tally = tallied(matchup(RACE, most_commands=5), 40)
    assert 0 < tally.unfinished < 40
    assert sum(tally.wins.values()) + tally.draws + tally.unfinished == 40
    assert tally.matchup.play(tally.first_unfinished).result is None
    assert words.results(tally)[-1].games == tally.unfinished


def test_a_scenario_that_never_ends_is_given_up_early():
    tally = Tally(matchup(RACE | {"goal": 10**6}, most_commands=20))
    with pytest.raises(Refusal, match="did not finish any"):
        for number in range(1, 1000):
            tally.add(tally.matchup.outcome(number))
    assert tally.games == 10


@pytest.mark.parametrize(
    ("scenario", "settings", "refusal"),
    [
        ("squadrons/referee", {}, "real_table"),
        ({"ruleset": "tournament"}, {}, "no_opponents"),
        (RACE | {"seats": ["red"]}, {}, "no_opponents"),
        (RACE | {"seats": ["a", "b", "c"]}, {"swap": True}, "swap_needs_two"),
    ],
)
def test_what_bots_cannot_play_is_refused(scenario, settings, refusal):
    with pytest.raises(Refusal) as caught:
        matchup(scenario, **settings)
    assert caught.value.id == f"simulation.{refusal}"
