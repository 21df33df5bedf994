"""H3 and chapter 6. The hammer has armour 17 and shield 5, and the anvil 15 and 4."""

import pytest

from tests.rules.space.fleets import Table, anvil, body, breach, craft, hammer, ship, station


def test_a_turn_pivots_on_the_bow():
    table = Table(hammer()).move("hammer", "FLF")
    assert table.unit("hammer", "facing", "hexes") == (1, [[2, -1], [1, 0], [0, 1]])
    assert table.next_round().move("hammer", "RR").unit("hammer", "at", "facing") == ([2, -1], 5)


@pytest.mark.parametrize("steps", ["", "LLLLL"])
def test_a_move_is_one_step_up_to_the_speed(steps):
    assert breach(Table(hammer()).move, "hammer", steps) == "H3"


def test_a_seat_moves_its_own_units_once_in_its_own_turn():
    table = Table(hammer(), anvil()).move("hammer", "L")
    assert breach(table.move, "hammer", "R") == "H1"
    assert breach(table.move, "anvil", "F") == "H1"
    assert breach(table.move, "anvil", "F", by="blue") == "H1"


def test_stations_never_move():
    assert breach(Table(station("fort", "red", [0, 0], speed=3)).move, "fort", "F") == "H3"


@pytest.mark.parametrize(
    ("other", "steps"),
    [
        (anvil(), "FFF"),
        (anvil(), "FFL"),
        (anvil(seat="red"), "FF"),
        (ship("tug", "blue", "corvette", [-2, 2]), "LR"),
    ],
)
def test_large_units_overlap_after_no_step_but_a_ram(other, steps):
    assert breach(Table(hammer(), other).move, "hammer", steps) == "H3"


def test_no_part_of_a_unit_leaves_the_map_or_enters_an_entry_zone():
    assert breach(Table(hammer(at=[20, 0])).move, "hammer", "F") == "H3"
    assert breach(Table(hammer(at=[20, 0])).move, "hammer", "LL") == "H3"
    rock = body(kind="asteroid", entry=[[1, 0]])
    assert breach(Table(craft("gnat", at=[0, 0]), bodies=[rock]).move, "gnat", "FF") == "H3"


def test_a_ram_uses_the_armour_that_each_had_before():
    table = Table(hammer(), anvil()).move("hammer", "FF", 3, 1, 2)
    assert (table.health("hammer"), table.health("anvil")) == ((17 - 7, 4), (15 - 8 - 3, 2))
    assert table.rolls == [
        ("red", "ram", "hammer"),
        ("red", "ram_shield", "hammer"),
        ("blue", "ram_shield", "anvil"),
    ]
    assert table.unit("anvil", "hexes", "facing") == ([[3, 0], [3, 1]], 2)


def test_rounding_up_changes_both_halves():
    table = Table(hammer(), anvil(), rounding="up").move("hammer", "FF", 3, 1, 2)
    assert (table.unit("hammer", "armour"), table.unit("anvil", "armour")) == (17 - 8, 15 - 9 - 3)


def test_a_shield_at_zero_has_no_die_and_none_spills_onto_armour():
    table = Table(hammer(shield=0), anvil()).move("hammer", "FF", 1, 6)
    assert (table.health("hammer"), table.health("anvil")) == ((10, 0), (6, 0))
    assert "shield_down" in table.tags


def test_both_can_die_and_still_roll_for_their_shields():
    table = Table(hammer(armour=3), anvil(armour=6)).move("hammer", "FF", 5, 2, 3)
    assert (table.health("hammer"), table.health("anvil")) == ((0, 3), (0, 1))
    assert len(table.state["debris"]) == 3 + 2


def test_a_rammer_that_kills_stays_in_the_hex():
    table = Table(hammer(), anvil(armour=9)).move("hammer", "FF", 1, 1, 1)
    assert (table.unit("hammer", "at"), table.unit("anvil", "status")) == ([2, 0], "destroyed")


def test_a_dead_rammer_still_pushes_and_never_backs_off():
    assert Table(hammer(armour=2), anvil()).move("hammer", "FF", 1, 1, 1).unit("anvil", "at") == [
        3,
        0,
    ]
    table = Table(hammer(armour=2), station("fort", "blue", [2, 0], kind="base"))
    assert "backed_off" not in table.move("hammer", "FF", 1, 1).tags


def test_a_station_is_pushed_whole():
    table = Table(hammer(), station("fort", "blue", [2, -1], [2, 0])).move("hammer", "FF", 1, 1)
    assert table.unit("fort", "hexes") == [[3, -1], [3, 0]]


@pytest.mark.parametrize(
    ("units", "setting", "obstacle"),
    [
        ([station("anvil", "blue", [2, 0], kind="base", shield=1)], {}, "anchored"),
        ([anvil(), ship("tug", "red", "corvette", [3, 1])], {}, "unit"),
        ([anvil()], {"bodies": [body(kind="asteroid", entry=[[3, 1]])]}, "entry_zone"),
        ([anvil()], {"radius": 3, "homes": ()}, "edge"),
    ],
)
def test_the_rammer_backs_off_when_the_target_cannot_be_pushed(units, setting, obstacle):
    table = Table(hammer(), *units, **setting).move("hammer", "FF", 1, 1, 1)
    assert (table.unit("hammer", "at"), table.unit("anvil", "at")) == ([1, 0], [2, 0])
    assert table.entry.events[-2].obstacle == obstacle


def test_small_units_neither_ram_nor_are_rammed():
    table = Table(hammer(), anvil(), craft("gnat", at=[1, 1]), craft("midge", "blue", [1, 0]))
    assert table.move("hammer", "F").tags == ["moved", "ram_avoided"]
    assert table.move("gnat", "F").tags == ["moved", "ram_avoided"]
    assert table.next_round().move("gnat", "F").tags == ["moved"]
