"""Chapter 10 and H6. The entry zone is [8, 0], so [5, 0] to [7, 0] are planetary."""

import pytest

from tests.rules.space.fleets import Table, body, breach, hammer, malformed, ship, station, troop


def ids(troops):
    return [each["id"] for each in troops]


def approach(*cargo, at=(7, 0), garrison=(), air_speed=20, **planet):
    dart = ship("dart", "red", "corvette", at, troops=ids(cargo)[::-1], air_speed=air_speed)
    return Table(dart, troops=[*cargo, *garrison], bodies=[body(garrison=ids(garrison), **planet)])


def descend(table, site="outside", *faces, unit="dart", by="red", drop=()):
    return table.play("descend", *faces, by=by, unit=unit, body="haven", site=site, drop=drop)


def owner(table):
    return table.state["bodies"]["haven"]["owner"]


def troopship(*others, bodies=()):
    troops = [*map(troop, "abcde"), troop("tank", kind="vehicle")]
    hangars = [{"troops": ids(troops[:3])}, {"troops": ids(troops[3:])}]
    return Table(hammer(hangars=hangars), *others, troops=troops, bodies=bodies)


def test_a_landing_shuttle_takes_one_to_three_from_any_hangars():
    table = troopship()
    assert breach(table.launch, *"abcd", purpose="landing") == "10.2"
    assert breach(table.launch, purpose="landing", name="empty") == "10.2"
    assert malformed(table.launch, "a", "a", purpose="landing") == "troops[1]"
    table.launch("a", "d", "tank", purpose="landing")
    assert [h["troops"] for h in table.unit("hammer", "hangars")] == [["b", "c"], ["e"]]
    assert breach(table.launch, "d", purpose="landing", at=[0, 1]) == "10.2"


def test_a_station_launches_landing_shuttles_but_no_corvette_loads_from_it():
    fort = station("fort", "red", [0, 0], hangars=[{"troops": ["a"]}])
    table = Table(fort, ship("dart", "red", "corvette", [0, 1]), troops=[troop("a")])
    assert (
        breach(table.play, "load_troops", corvette="dart", carrier="fort", troops=["a"]) == "10.3"
    )
    assert table.launch("a", purpose="landing", carrier="fort").unit("a-boat", "troops") == ["a"]


def test_a_corvette_loads_armoured_infantry_from_beside_it_to_four_in_all():
    corvettes = [ship("dart", "red", "corvette", [-3, 0]), ship("far", "red", "corvette", [2, 0])]
    table = troopship(*corvettes, ship("big", "red", "frigate", [1, 0]))

    def load(*troops, corvette="dart"):
        return table.play("load_troops", corvette=corvette, carrier="hammer", troops=troops)

    assert breach(load, "tank") == breach(load) == "10.3"
    assert breach(load, "a", corvette="far") == breach(load, "a", corvette="big") == "10.3"
    load("a", "b", "c")
    assert breach(load, "d", "e") == breach(load, "a") == "10.3"
    assert load("e").unit("dart", "troops") == ["a", "b", "c", "e"]


def test_a_move_ends_on_entering_a_planetary_hex():
    assert approach(at=[2, 0]).move("dart", "FFF").unit("dart", "at") == [5, 0]
    assert breach(approach(at=[2, 0]).move, "dart", "FFFL") == "10.4"


def test_a_move_from_a_planetary_hex_is_one_step_even_outwards():
    table = approach(at=[5, 0]).correct("dart", facing=3)
    assert breach(table.move, "dart", "FF") == "10.4"
    assert table.move("dart", "F").unit("dart", "at") == [4, 0]


def test_only_the_bow_counts_and_asteroids_slow_nobody():
    leaving = Table(hammer(at=[4, 0], facing=3), bodies=[body()])
    assert leaving.move("hammer", "FFFF").unit("hammer", "at") == [0, 0]
    assert approach(at=[4, 0], kind="asteroid").move("dart", "FFF").unit("dart", "at") == [7, 0]


def test_only_landing_shuttles_cannot_launch_into_a_planetary_hex():
    table = troopship(bodies=[body(entry=[[4, 0]])])
    assert breach(table.launch, "a", purpose="landing") == "10.4"
    assert table.launch("a").unit("a-boat", "at") == [1, 0]


def test_descent_needs_troops_a_bow_beside_the_zone_and_no_move_this_turn():
    assert breach(descend, approach()) == "10.5"
    table = approach(troop("a"), at=[6, 0])
    assert breach(descend, table) == breach(descend, table.move("dart", "F")) == "10.5"
    assert descend(table.next_round()).unit("dart", "status", "at") == ("descending", None)


def test_a_landing_shuttle_lands_on_an_asteroid_at_once_and_a_boarding_one_never():
    table = troopship(bodies=[body(kind="asteroid", entry=[[3, 0]])])
    assert breach(descend, table.launch("a").move("a-boat", "F"), unit="a-boat") == "10.5"
    descend(table.launch("b", "c", purpose="landing").move("b-boat", "F"), unit="b-boat")
    assert (table.unit("b-boat", "status"), table.troops("b", "c")) == ("landed", ["landed"] * 2)


@pytest.mark.parametrize(
    ("atmosphere", "air_speed", "rounds"), [(60, 20, 3), (61, 20, 4), (50, 80, 1)]
)
def test_a_transport_flies_its_air_speed_each_round(atmosphere, air_speed, rounds):
    table = descend(approach(troop("a"), atmosphere=atmosphere, air_speed=air_speed))
    for _ in range(rounds):
        assert table.troops("a") == ["aboard"]
        table.next_round()
    assert (table.troops("a"), table.unit("dart", "status")) == (["landed"], "landed")


def test_only_jump_infantry_and_grav_flyers_aboard_may_drop():
    cargo = [
        troop("a", jump_packs=True),
        troop("b", kind="grav"),
        troop("c", kind="grav"),
        troop("d"),
    ]
    table = approach(*cargo, garrison=[troop("x", "blue", "grav")])
    assert breach(descend, table, drop=["d"]) == breach(descend, table, drop=["x"]) == "10.6"
    assert descend(table, drop=["a", "b"]).troops(*"abcd") == ["landed"] * 2 + ["aboard"] * 2


def test_an_emptied_transport_flies_on():
    table = descend(approach(troop("a", kind="grav"), atmosphere=20), drop=["a"])
    assert table.unit("dart", "status") == "descending"
    assert table.next_round().unit("dart", "status") == "landed"


def test_landing_under_an_enemys_shield_rolls_in_scenario_order():
    table = descend(approach(troop("a"), troop("b"), kind="asteroid"), "under_shield", 1, 2)
    assert table.troops("a", "b") == ["dead", "landed"]


@pytest.mark.parametrize("held_by", ["red", None])
def test_any_other_shield_is_safe(held_by):
    assert descend(approach(troop("a"), kind="asteroid", owner=held_by), "under_shield").rolls == []


def test_the_owner_as_they_land_counts_and_ground_fights_come_before_flights():
    table = approach(troop("a", kind="grav"), troop("b"), atmosphere=20)
    descend(table, "under_shield", 6, drop=["a"]).next_round()
    assert (owner(table), table.troops("b"), table.rolls) == ("red", ["landed"], [])


@pytest.mark.parametrize(
    ("site", "faces", "taken_in"), [("under_shield", [2], 3), ("outside", [], 4)]
)
def test_troops_landed_at_the_start_of_round_two_are_ready_later_outside(site, faces, taken_in):
    table = descend(approach(troop("a"), atmosphere=20), site).next_round(*faces)
    while table.state["round"] < taken_in:
        assert owner(table) == "blue"
        table.next_round()
    assert owner(table) == "red"


@pytest.mark.parametrize(
    ("faces", "dead"),
    [([9, 10], "y"), ([8, 10], None), ([7, 10], "c")],
    ids=["won", "tied", "lost"],
)
def test_the_lower_total_loses_its_last_unit(faces, dead):
    guards = [troop("x", "blue"), troop("y", "blue")]
    table = approach(*map(troop, "abc"), garrison=guards, kind="asteroid")
    descend(table, "under_shield", 2, 2, 2).next_round(*faces)
    assert table.rolls == [("red", "attack_base", "haven"), ("blue", "defend_base", "haven")]
    assert table.troops(*"abcxy") == ["dead" if name == dead else "landed" for name in "abcxy"]
    assert owner(table) == "blue"


def test_only_ready_attackers_count_or_die():
    cargo = [troop("a", kind="grav"), troop("b")]
    table = approach(*cargo, garrison=[troop("x", "blue")], atmosphere=40)
    descend(table, drop=["a"]).next_round().next_round(5, 5).next_round(9, 10)
    assert table.troops("a", "b") == ["dead", "landed"]


def test_a_body_that_has_just_changed_hands_is_not_attacked_until_the_next_round():
    transports = [
        ship("dart", "red", "corvette", [7, 0], troops=["a"]),
        ship("swift", "blue", "corvette", [9, 0], troops=["x"]),
    ]
    rock = body(kind="asteroid", owner=None, points=70)
    table = Table(*transports, troops=[troop("a"), troop("x", "blue")], bodies=[rock])
    descend(
        descend(table, "under_shield").play("end_turn"), "under_shield", unit="swift", by="blue"
    )
    assert table.next_round().tags[-2:] == ["body_taken", "attack_held"]
    assert table.state["scores"] == {"red": 70, "blue": 0}
    assert owner(table.next_round(2, 1)) == "blue"
    assert table.state["scores"] == {"red": 0, "blue": 170}
