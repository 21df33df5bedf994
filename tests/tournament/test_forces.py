"""Any two forces that a tournament accepts can meet, however they were written."""

import json
from itertools import permutations

import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Limits, Refusal
from fleetlog.engine.play import read_scenario
from fleetlog.tournament import Pair, check_playable, scenario_for, table_scenario
from fleetlog.tournament.commands import SetForce
from tests.tournament.hall import tournament

TEMPLATE = {"ruleset": "space", "seats": ["red", "blue"], "options": {"radius": 6}}


def ship(name="scout", **more):
    return {"id": name, "kind": "corvette", "armour": 5, "points": 40, **more}


def placed(red, blue):
    return {"units": [ship("{seat}-scout", at={"by_seat": [red, blue]})]}


PLAIN = {"units": [ship()]}
DOCUMENT = {"ruleset": "space", "name": "Sample patrol", "units": [ship(), ship("picket")]}
DEPLOYED = DOCUMENT | {"deployments": {"blue": {"scout": {"at": [5, 1], "facing": 2}}}}
IN_ITS_ZONE = placed([-4, 0], [4, 0])
STRAYING = placed([4, 0], [-1, 0])
FORCES = [PLAIN, {"units": [ship(at=[-5, 0])]}, DOCUMENT, DEPLOYED, IN_ITS_ZONE, STRAYING]


def entered(*forces, template=TEMPLATE):
    """Hands them in one by one, with a server's checks, for players a, b and so on."""
    match = tournament("abcdef", template=json.dumps(template))
    for player, force in zip("abcdef", forces, strict=False):
        command = SetForce(player, json.dumps(force))
        check_playable(match.game.state, command, RULESETS, Limits())
        match.play("organiser", command)
    return match.game.state


def places(state, players):
    scenario = scenario_for(state, Pair(*players), RULESETS)
    units = read_scenario(scenario, RULESETS).command.setup.units
    return {unit.id: tuple(unit.at) for unit in units}


def test_every_accepted_force_can_meet_every_other_in_either_seat():
    state = entered(*FORCES)
    sizes = dict(zip("abcdef", (len(force["units"]) for force in FORCES), strict=True))
    for pair in permutations("abcdef", 2):
        assert len(set(places(state, pair).values())) == sum(map(sizes.get, pair))


def test_a_plain_force_meets_its_twin_under_each_seats_name():
    assert places(entered(PLAIN, PLAIN), "ab").keys() == {"red-scout", "blue-scout"}


def test_placed_forces_that_can_meet_as_written_do_so():
    state = entered(placed([-1, 0], [1, 0]), IN_ITS_ZONE)
    as_written = table_scenario(state.template, *(state.players[p].force for p in "ab"))
    assert scenario_for(state, Pair("a", "b"), RULESETS) == as_written


def test_of_two_placed_forces_that_overlap_only_the_stray_moves():
    found = places(entered(STRAYING, IN_ITS_ZONE), "ab")
    assert found["blue-scout"] == (4, 0)
    assert found["red-scout"][0] < 0


def test_a_players_own_places_are_used_in_the_seat_that_they_suit():
    state = entered({"units": [ship("lone", at=[-5, 0])]}, DEPLOYED)
    found = places(state, "ab")
    assert (found["lone"], found["scout"]) == ((-5, 0), (5, 1))
    found = places(state, "ba")
    assert found["scout"][0] < 0 < found["lone"][0]


@pytest.mark.parametrize(
    ("force", "message"),
    [
        (DOCUMENT | {"deployments": {"red": {"scout": {"at": [5, 0]}}}}, r"deployments\.red"),
        (DOCUMENT | {"deployments": {"green": {}}}, r"deployments\.green"),
        ({"units": [ship(armour=0)]}, r"force\.units\[0]\.armour"),
        ({"ruleset": "squadrons", "squadrons": []}, r"force\.ruleset"),
        ({"units": [ship(f"s{n}") for n in range(90)]}, "zone"),
    ],
)
def test_a_force_that_could_not_play_is_refused_when_it_is_handed_in(force, message):
    with pytest.raises(Refusal, match=message):
        entered(force)


@pytest.mark.parametrize("force", [DOCUMENT, {"units": [*IN_ITS_ZONE["units"], ship("picket")]}])
def test_the_templates_points_limit_holds_for_every_kind_of_force(force):
    assert places(entered(force, PLAIN, template=TEMPLATE | {"points_limit": 80}), "ab")
    with pytest.raises(Refusal, match="79"):
        entered(force, template=TEMPLATE | {"points_limit": 79})


@pytest.mark.parametrize("order", [1, -1])
def test_a_force_too_large_for_a_zone_is_taken_only_if_it_can_meet_the_others(order):
    west = [(q, r) for q in range(-6, 0) for r in range(-6, 7) if abs(q + r) <= 6]
    at = [{"by_seat": [[q, r], [-q, -r]]} for q, r in west]
    horde = {"units": [ship(f"{{seat}}-{n}", at=each) for n, each in enumerate(at)]}
    assert places(entered(horde, IN_ITS_ZONE), "ab")
    with pytest.raises(Refusal, match="could not meet that of a"):
        entered(*[horde, PLAIN][::order])
