import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Language, Limits, Refusal
from fleetlog.engine.forces import as_force, class_item, force_fields, terrain_fields
from tests.forces.fleets import (
    LIMITS,
    REAL_TABLE,
    SEA,
    SPACE,
    check,
    fighter,
    fleet,
    model,
    navy,
    ship,
    told,
    troop,
)
from tests.support import toy

BUILT_IN = [RULESETS["space"], RULESETS["squadrons"]]


def test_points_count_what_a_ship_carries():
    hangars = [{"craft": [fighter("a"), fighter("b")]}, {"troops": [troop("c")]}]
    result = check(fleet(ship("ark", kind="carrier", hangars=hangars), ship(troops=[troop("d")])))
    assert result.costs == {"units[0]": 50 + 30 + 30 + 20, "units[1]": 50 + 20}
    assert (result.points, result.problems) == (200, [])


def test_every_broken_rule_is_told_with_its_place():
    hangars = [
        {"craft": [fighter(f"f{n}") for n in range(7)]},
        {"troops": [troop("t")], "bombs": 1},
    ]
    force = fleet(
        ship(
            "ark",
            kind="carrier",
            hangars=hangars,
            troops=[troop("u", kind="grav", jump_packs=True)],
        ),
        ship("ark", troops=[troop(f"v{n}") for n in range(5)]),
    )
    problems = check(force, SPACE | {"points_limit": 400}).problems
    assert [(each.field, each.id, each.rule) for each in problems] == [
        (None, "forces.over_points", None),
        ("units[1].id", "input.repeated_id", None),
        ("units[0].hangars[0]", "space.overfull", "8.1"),
        ("units[0].hangars[1]", "space.mixed_load", "8.1"),
        ("units[0].troops", "space.not_corvette", "10.3"),
        ("units[1].troops", "space.corvette_full", "10.3"),
        ("units[0].troops[0].jump_packs", "space.jump_packs", "10.6"),
    ]
    assert str(problems[0]) == "The force costs 450 points, which is 50 over the limit of 400."


def test_a_force_may_cost_exactly_the_limit():
    assert check(fleet(ship()), SPACE | {"points_limit": 50}).problems == []


def test_a_half_built_force_has_its_points_and_each_gap():
    hangars = [{"missiles": 13, "craft": [{"kind": "cruiser", "points": 7}]}]
    force = fleet({"points": 90, "armor": 3}, "junk", ship(speed=-1, hangars=hangars))
    result = check(force)
    assert result.points == 90 + 50 + 7
    assert told(result.problems) == [
        ("units[0].armor", "input.misspelt_key"),
        ("units[0].id", "input.missing"),
        ("units[0].kind", "input.missing"),
        ("units[0].armour", "input.missing"),
        ("units[1]", "input.wrong_type"),
        ("units[2].speed", "input.too_small"),
        ("units[2].hangars[0].craft[0].id", "input.missing"),
        ("units[2].hangars[0].craft[0].kind", "input.wrong_type"),
        ("units[2].hangars[0].craft[0].armour", "input.missing"),
        ("units[2].hangars[0]", "space.overfull"),
    ]


def test_a_mixed_hangar_depends_on_the_table():
    force = fleet(ship(hangars=[{"troops": [troop("t")], "bombs": 1}]))
    alone, mixed = check(force), check(force, SPACE | {"options": {"hangars": "mixed"}})
    assert told(alone.warnings) == [("units[0].hangars[0]", "space.needs_mixed_hangars")]
    assert alone.problems == mixed.problems == mixed.warnings == []


@pytest.mark.parametrize(("points", "warned"), [(99, ["9.1"]), (100, [])])
def test_armoured_infantry_too_cheap_to_board_is_a_warning(points, warned):
    squad = troop("axes", kind="armoured_infantry", points=points)
    result = check(fleet(ship(hangars=[{"troops": [squad]}])))
    assert ([each.rule for each in result.warnings], result.problems) == (warned, [])


@pytest.mark.parametrize(
    ("hangars", "warned"), [([{"bombs": 1}], ["8.2"]), ([{"missiles": 1}], [])]
)
def test_a_launcher_with_nothing_to_fire_is_a_warning(hangars, warned):
    rack = {"id": "rack", "kind": "missile", "damage": 3, "range": 4}
    warnings = check(fleet(ship(weapons=[rack], hangars=hangars))).warnings
    assert [each.rule for each in warnings] == warned


def test_craft_alone_are_no_force():
    assert told(check(fleet(fighter("a"))).problems) == [("units", "space.no_large_unit")]


def test_a_ship_too_long_for_the_zone_is_named():
    force = fleet(ship(), ship("ark", kind="carrier", segments=12))
    assert told(check(force, SPACE).problems) == [("units[1]", "space.no_room_in_zone")]


def test_a_force_takes_at_most_half_of_a_games_units():
    force = fleet(ship("a"), ship("b"), ship("c"))
    problems = check(force, SPACE, limits=Limits({"units": 5})).problems
    assert told(problems) == [("units", "space.force_too_large")]


def test_models_with_no_statistics_serve_only_a_real_table():
    force = navy({"id": "flag", "points": 180, "hull": 6}, commodore="flag")
    assert told(check(force).warnings) == [(None, "squadrons.real_table_only")]
    assert check(force, REAL_TABLE).problems == []
    assert [each.field for each in check(force, SEA).problems] == [
        "squadrons[0].models[0].damage_rating",
        "squadrons[0].models[0].critical_rating",
    ]


def test_a_squadrons_force_is_told_all_its_faults():
    force = navy(model("a", attached=True), model("a", attached=True), commodore="b")
    force["squadrons"].append({"id": "line", "models": []})
    assert told(check(force).problems) == [
        ("squadrons[1].models", "input.too_few"),
        ("squadrons[1].id", "input.repeated_id"),
        ("squadrons[0].models[1].id", "input.repeated_id"),
        ("squadrons[0].models", "squadrons.all_attached"),
        ("commodore", "squadrons.no_such_flagship"),
    ]


@pytest.mark.parametrize(
    ("weapons", "field"),
    [
        ([{"id": f"gun-{n}", "dice": [1]} for n in range(65)], "weapons"),
        ([{"id": "gun", "dice": [1] * 65}], "weapons[0].dice"),
    ],
)
def test_a_model_keeps_to_the_limits_of_a_scenario(weapons, field):
    (problem,) = check(navy(model("a", weapons=weapons)), SEA).problems
    assert problem.field == f"squadrons[0].models[0].{field}"


def test_a_force_spelt_for_a_tournament_loses_its_seat_and_places():
    written = {
        "units": [
            ship(
                "{seat}-ark",
                at={"by_seat": [[-5, 0], [5, 0]]},
                hangars=[{"craft": ["{seat}-kite"]}],
            ),
            fighter("{seat}-kite"),
            ship("fort", kind="station", cells=[[0, 0], [1, 0]], hangars=[{"troops": ["guard"]}]),
        ],
        "troops": [troop("guard", seat="red")],
    }
    assert as_force(written, RULESETS, LIMITS) == fleet(
        ship("ark", hangars=[{"craft": [fighter("kite")]}]),
        ship("fort", kind="station", segments=2, hangars=[{"troops": [troop("guard")]}]),
        name="",
    )
    written = {
        "squadrons": navy(model("{seat}-a", at=[1, 2]))["squadrons"],
        "commodores": "{seat}-a",
    }
    assert as_force(written, RULESETS, LIMITS) == navy(model("a"), commodore="a", name="")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "input.wrong_type"),
        ({"name": "Nothing"}, "input.missing"),
        (SPACE, "forces.whole_scenario"),
        ({"ruleset": "toy"}, "forces.not_supported"),
        (fleet(ship(name="x" * 2**17)), "input.over_limit"),
        (fleet(ship()) | {"troops": [troop("lost")]}, "space.troop_nowhere"),
    ],
)
def test_what_is_no_force_is_refused(data, cause):
    with pytest.raises(Refusal) as refused:
        as_force(data, {**RULESETS, **toy.RULESETS}, LIMITS)
    assert refused.value.id == cause


def test_a_force_for_another_game_is_refused_by_the_games_titles():
    with pytest.raises(Refusal, match="This force is for “Space combat”"):
        check({"units": [ship()]}, SEA)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("rules", BUILT_IN, ids=repr)
def test_the_sample_classes_make_a_sound_force(rules, language):
    key = rules.forces.id_lists[0]
    items = [class_item(each.item, language) for each in rules.forces.classes if key in each.lists]
    on = {"ruleset": rules.name, "seats": ["red", "blue"]}
    assert len(items) >= 3
    assert check({key: items}, on).problems == []


@pytest.mark.parametrize("rules", BUILT_IN, ids=repr)
def test_every_word_of_the_forms_is_in_russian(rules):
    def words(fields):
        for field in fields:
            yield from (field.label, *(value.label for value in field.values), *words(field.parts))

    fields = [
        *force_fields(rules, Language.RU, LIMITS),
        *terrain_fields(rules, Language.RU, LIMITS),
    ]
    assert [word for word in words(fields) if word.isascii()] == []
