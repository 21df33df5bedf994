"""Chapters 5 and 7, H4 and H5. The anvil starts with armour 15 and shield 4."""

import pytest

from tests.rules.space.fleets import (
    Table,
    anvil,
    body,
    breach,
    craft,
    gun,
    hammer,
    malformed,
    ship,
    station,
)


def armed(kind="energy", damage=7, *others, target=None, area=0, **options):
    return Table(
        hammer(weapons=[gun(kind, damage, area=area)]), target or anvil(), *others, **options
    )


@pytest.mark.parametrize(
    ("kind", "damage", "faces", "health"),
    [
        ("energy", 3, [], (15, 1)),
        ("energy", 7, [], (12, 0)),
        ("rail", 7, [4], (9, 4)),
        ("rail", 7, [3], (12, 0)),
        ("pulse", 1, [6], (15, 4)),
        ("pulse", 0, [6], (15, 4)),
        ("torpedo", 7, [], (12, 0)),
        ("missile", 7, [4], (8, 4)),
        ("missile", 7, [3], (12, 0)),
        ("bomb", 7, [], (12, 0)),
    ],
)
def test_each_kind_of_weapon_meets_a_shield_in_its_own_way(kind, damage, faces, health):
    assert armed(kind, damage).fire(*faces).health("anvil") == health


@pytest.mark.parametrize("overflow", ["hull", "lost"])
@pytest.mark.parametrize("kind", ["energy", "rail", "pulse", "missile", "torpedo", "bomb"])
def test_with_no_shield_all_damage_goes_to_armour_with_no_roll(kind, overflow):
    assert armed(kind, target=anvil(shield=0), overflow=overflow).fire().health("anvil") == (8, 0)


def test_lost_overflow_stops_at_the_shield():
    table = armed(overflow="lost").fire()
    assert table.health("anvil") == (15, 0)
    assert table.story[-1] == "anvil takes 7: shield 4 → 0, and the rest is lost."


def test_point_defence_rolls_before_the_firer_does():
    table = armed("missile", target=anvil(point_defence=2)).fire(4, 1, 5)
    assert table.rolls == [("blue", "point_defence", "anvil"), ("red", "pass_shield", "anvil")]
    assert table.health("anvil") == (8, 4)


@pytest.mark.parametrize(
    ("damage", "options", "health"),
    [
        (7, {}, (15, 1)),
        (7, {"rounding": "up"}, (15, 0)),
        (13, {}, (13, 0)),
        (13, {"overflow": "lost"}, (15, 0)),
    ],
)
def test_an_intercepted_munition_deals_half(damage, options, health):
    table = armed("missile", damage, target=anvil(point_defence=3), **options)
    assert table.fire(1, 5, 2).health("anvil") == health


def test_point_defence_ignores_shots_and_cannot_stop_bombs():
    assert armed(target=anvil(point_defence=3)).fire().rolls == []
    table = armed("bomb", target=anvil(point_defence=3)).fire()
    assert (table.rolls, table.entry.events[2].rule) == ([], "5.4")


def test_the_explosion_catches_friend_and_foe_in_its_hex_only():
    near = [
        craft("own", at=[1, 0], shield=2),
        craft("foe", "blue", [1, 0]),
        craft("off", at=[1, 1]),
    ]
    table = armed("torpedo", 7, *near, target=anvil(point_defence=1)).fire(6)
    assert [table.health(name) for name in ("own", "foe", "off")] == [(3, 0), (1, 0), (8, 0)]


def test_an_adjacent_firer_is_caught_by_its_own_torpedo():
    table = armed("torpedo", target=anvil(at=[1, 0], point_defence=1)).fire(5)
    assert table.health("hammer") == (15, 0)


@pytest.mark.parametrize(
    ("origin", "blast"),
    [
        ([2, 4], (2, 2)),  # the stern is nearest
        ([0, 2], (1, 1)),  # both are 2 away, so the bow is aimed at
        ([4, -1], (3, 0)),  # directions 0 and 1 tie
        (None, (2, 0)),
    ],
)
def test_a_munition_dies_on_the_firers_side_of_the_aimed_hex(origin, blast):
    table = Table(anvil(point_defence=1))
    table.play("report_hit", 6, by="blue", target="anvil", kind="torpedo", damage=2, origin=origin)
    assert table.entry.events[table.tags.index("exploded")].at == blast


def test_a_bomb_adds_its_area_and_splashes_around_the_aimed_hex():
    near = [
        craft("own", at=[2, 0]),
        craft("foe", "blue", [3, -1], shield=1),
        craft("far", at=[2, 2]),
    ]
    table = armed("bomb", 3, *near, area=2).fire()
    assert table.health("anvil") == (14, 0)
    assert [table.health(name) for name in ("own", "foe", "far")] == [(6, 0), (7, 0), (8, 0)]


def test_only_a_bomb_has_an_area():
    table = armed("torpedo", 3, craft("own", at=[2, 0]), area=2).fire()
    assert (table.health("anvil"), table.health("own")) == ((15, 1), (8, 0))


def test_a_wreck_keeps_its_shield_and_leaves_a_token_for_each_segment():
    table = armed("missile", 99).fire(4)
    assert table.unit("anvil", "status", "armour", "shield", "at") == ("destroyed", 0, 4, None)
    assert table.state["debris"] == [[1, 0], [1, 1]]


def test_debris_avoids_large_units_and_entry_zones_but_not_craft():
    others = [ship("tug", "red", "corvette", [1, 0]), craft("gnat", at=[1, 2])]
    table = armed("energy", 99, *others, bodies=[body(entry=[[1, 1]])]).fire()
    assert table.state["debris"] == [[1, 2], [2, -1]]


def test_debris_stays_on_the_map_and_goes_further_out_when_it_must():
    ring = station("ring", "red", [-8, 0], [-8, -1], [-9, 1])
    table = Table(ring, ship("anvil", "blue", "frigate", [-9, 0]), homes=(), radius=9)
    table.correct("anvil", armour=0)
    assert table.state["debris"] == [[-9, 2]]


@pytest.mark.parametrize(
    ("target", "tokens"),
    [(craft("anvil", "blue", [2, 0]), 0), (station("anvil", "blue", [2, 0], [3, 0], [3, -1]), 3)],
)
def test_craft_leave_no_debris_and_stations_a_token_a_cell(target, tokens):
    assert len(armed("energy", 99, target=target).fire().state["debris"]) == tokens


def test_range_is_between_nearest_hexes():
    behind = anvil(at=[-6, 0], facing=3)  # its stern is [-5, 0], 3 from the hammer's
    assert Table(hammer(weapons=[gun(range=3)]), behind).fire().health("anvil") == (12, 0)
    assert breach(Table(hammer(weapons=[gun(range=2)]), behind).fire) == "H4"


def test_a_weapon_fires_once_a_turn_and_only_at_enemies_on_the_map():
    table = armed("energy", 10)
    assert breach(table.fire, target="red-home") == "H4"
    assert breach(table.fire().fire) == "H1"
    assert table.next_round().fire().unit("anvil", "status") == "destroyed"
    assert breach(table.next_round().fire) == "H1"


@pytest.mark.parametrize("field", ["unit", "weapon", "target"])
def test_an_unknown_id_is_malformed(field):
    assert malformed(armed().fire, **{field: "ghost"}) == field


def test_a_seat_reports_hits_on_its_own_units_in_either_turn():
    table = Table(hammer(), anvil())
    hit = {"target": "anvil", "kind": "rail", "damage": 5}
    assert table.play("report_hit", 4, by="blue", **hit).health("anvil") == (11, 4)
    assert table.rolls == [("red", "pass_shield", "anvil")]
    assert breach(table.play, "report_hit", **hit) == "H5"
    assert breach(table.play, "report_hit", by="blue", origin=[21, 0], **hit) == "H5"
