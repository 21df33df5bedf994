import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fleetlog.catalog import RULESETS, sample, samples
from fleetlog.engine import Refusal
from fleetlog.engine.forces import join_forces, replace_forces, split_scenario, with_forces
from fleetlog.engine.play import read_scenario
from tests.forces.fleets import (
    LIMITS,
    REAL_TABLE,
    SEA,
    SPACE,
    check,
    fighter,
    fleet,
    joined,
    model,
    navy,
    ship,
    table,
    troop,
)
from tests.support.fuzzing import seeded

SAMPLES = [name for ruleset in ("space", "squadrons") for name in samples(RULESETS[ruleset])]
SEEDED = settings(seeded, max_examples=80)

# Few, and made to clash with each other, with a table's, and with what a clash is renamed to.
NAMES = ["a", "b", "c", "red-a", "blue-a", "red-a-2", "moon", "guard", "я" * 64, "я" * 63 + "!"]


@st.composite
def fleets(draw):
    names, units = draw(st.permutations(NAMES)), []
    for _ in range(draw(st.integers(1, 3))):
        kind = draw(st.sampled_from(["corvette", "cruiser", "station"]))
        loads = [{"craft": [fighter(names.pop())]}, {"troops": [troop(names.pop())]}]
        hangars = loads[: draw(st.integers(0, 2))]
        units.append(
            ship(names.pop(), kind=kind, segments=draw(st.integers(1, 6)), hangars=hangars)
        )
    return fleet(*units)


@st.composite
def maps(draw):
    radius = draw(st.integers(3, 8) | st.just(200))
    at = [draw(st.integers(-3, 3)), 0]
    moon = {"id": "moon", "kind": "planet", "entry": [at], "owner": "red", "garrison": ["guard"]}
    return SPACE | {
        "options": {"radius": radius},
        "bodies": [moon],
        "troops": [troop("guard", seat="red")],
        "units": draw(st.sampled_from([[], [ship("b", seat="blue", at=[-2, 1])]])),
    }


@st.composite
def navies(draw):
    names, sizes = (
        draw(st.permutations(NAMES)),
        draw(st.lists(st.integers(1, 3), min_size=1, max_size=3)),
    )
    squadrons = [
        {"id": NAMES[place], "models": [model(names.pop()) for _ in range(size)]}
        for place, size in enumerate(sizes)
    ]
    return navy(squadrons=squadrons, commodore=squadrons[-1]["models"][0]["id"])


@SEEDED
@given(maps(), fleets(), fleets())
def test_any_two_valid_fleets_fit_together(on, red, blue):
    checks = {"red": check(red, on), "blue": check(blue, on)}
    assume(not any(each.problems for each in checks.values()))
    setup, fixed = joined(on, red, blue), table(on).setup
    brought = [*setup.units[len(fixed.units) :], *setup.troops[len(fixed.troops) :]]
    for seat, each in checks.items():
        assert sum(thing.points for thing in brought if thing.seat == seat) == each.points


@SEEDED
@given(st.tuples(*[st.sampled_from([0.01, 1, 12, 36, 72])] * 2), navies(), navies())
def test_any_two_valid_navies_fit_together(size, red, blue):
    setup = joined(SEA | {"options": {"table": list(size)}}, red, blue)
    assert len(setup.squadrons) == len(red["squadrons"]) + len(blue["squadrons"])
    assert setup.commodores["red"] != setup.commodores["blue"]


def test_only_the_ids_that_clash_get_their_seats_name():
    setup = joined(SPACE, fleet(ship("scout"), ship("ark")), fleet(ship("scout")))
    assert [unit.id for unit in setup.units] == ["red-scout", "ark", "blue-scout"]


def test_automatic_places_never_change_since_tournaments_are_audited_with_them():
    force = fleet(
        ship("a"), ship("b", kind="cruiser", segments=3), ship("c", kind="base", segments=3)
    )
    assert [(unit.at or unit.cells, unit.facing) for unit in joined(SPACE, force, force).units] == [
        ((-3, -2), 0),
        ((-4, 0), 0),
        (((-5, 2), (-4, 2), (-5, 3)), 0),
        ((3, 2), 3),
        ((4, 0), 3),
        (((5, -2), (4, -2), (5, -3)), 3),
    ]
    force = navy(model("a", attached=True), model("b"), model("c"))
    models = [each for roster in joined(SEA, force, force).squadrons for each in roster.models]
    assert [each.at for each in models] == [
        (1000, 2100),
        (1000, 1800),
        (1000, 1500),
        (3800, 1500),
        (3800, 1800),
        (3800, 2100),
    ]


@pytest.mark.parametrize("size", [2, 9, 10, 30])
def test_a_squadron_is_deployed_in_command(size):
    force = navy(*(model(f"m{n}") for n in range(size)))
    rules = RULESETS["squadrons"]
    seen = rules.view(rules.start(joined(SEA, force, force), ["red", "blue"]))
    assert [list(each.out_of_command) for each in seen.squadrons.values()] == [[], []]


def test_a_force_for_another_game_is_not_joined():
    with pytest.raises(Refusal) as refused:
        joined(SEA, fleet(ship()), navy(model("a")))
    assert (refused.value.id, refused.value.field) == ("forces.other_ruleset", "forces.red.ruleset")


def test_nothing_has_a_place_on_a_real_table():
    force = navy({"id": "flag"})
    setup = joined(REAL_TABLE, force, force, {"red": {"flag": {"at": [40, 1]}}})
    assert [roster.models[0].at for roster in setup.squadrons] == [None, None]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_splits_into_a_table_and_forces_that_join_again(name):
    scenario = sample(name).scenario
    split = split_scenario(scenario, RULESETS, LIMITS)
    again = join_forces(table(split.table), split.forces, split.deployments)

    assert split_scenario(again, RULESETS, LIMITS).forces == split.forces
    assert split_scenario(again, RULESETS, LIMITS).table == split.table
    assert sorted(ids(again)) == sorted(ids(scenario))


def ids(scenario):
    rules, command = read_scenario(scenario, RULESETS)
    return rules.forces.ids(command.setup)


def test_a_sample_in_its_zones_keeps_its_places():
    scenario = sample("space/duel").scenario
    split = split_scenario(scenario, RULESETS, LIMITS)
    again = join_forces(table(split.table), split.forces, split.deployments)
    assert read_scenario(again, RULESETS).command == read_scenario(scenario, RULESETS).command


def test_one_seats_force_can_replace_its_own_in_a_scenario():
    scenario = replace_forces(
        sample("space/duel").scenario, {"red": fleet(ship())}, RULESETS, LIMITS
    )
    units = with_forces(scenario, RULESETS, LIMITS)["units"]
    assert [(unit["id"], unit["seat"]) for unit in units] == [
        ("heron", "blue"),
        ("wren", "blue"),
        ("scout", "red"),
    ]


@pytest.mark.parametrize(
    ("keys", "field"),
    [
        ({"forces": []}, "forces"),
        ({"points_limit": 500}, "forces"),
        ({"forces": {"green": fleet(ship())}}, "forces.green"),
        ({"forces": {"red": fleet(ship(armour=0))}}, "forces.red.units[0].armour"),
        ({"forces": {"red": fleet(ship())}, "points_limit": 49}, "forces.red"),
        ({"forces": {}, "points_limit": 0}, "points_limit"),
        ({"forces": {}, "deployments": {"red": {}}}, "deployments.red"),
        ({"forces": {}, "seats": ["red"]}, "seats"),
        (
            {"forces": {}, "bodies": [{"id": "a", "kind": "planet", "entry": [[9, 9]]}]},
            "bodies[0].entry[0]",
        ),
    ],
)
def test_a_refusal_names_the_place_in_the_file(keys, field):
    with pytest.raises(Refusal) as refused:
        with_forces(SPACE | keys, RULESETS, LIMITS)
    assert refused.value.field == field
