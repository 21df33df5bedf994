"""Chapter 8."""

import pytest

from tests.rules.space.fleets import Table, anvil, body, breach, craft, gun, hammer, troop


def stocked(fighter=0, strike=0, bomber=0, troops=0, hangars="one_kind", **munitions):
    counts = {"fighter": fighter, "strike": strike, "bomber": bomber}
    wing = [craft(f"{kind}{n}", kind=kind) for kind, count in counts.items() for n in range(count)]
    squads = [troop(f"t{n}") for n in range(troops)]
    hangar = {"craft": [c["id"] for c in wing], "troops": [t["id"] for t in squads], **munitions}
    return Table(hammer(hangars=[hangar]), *wing, troops=squads, hangars=hangars)


@pytest.mark.parametrize(
    "load",
    [
        {"fighter": 6},
        {"strike": 2, "bomber": 1},
        {"troops": 3},
        {"missiles": 4, "torpedoes": 4, "bombs": 4},
        {"fighter": 1, "bomber": 1, "troops": 1, "bombs": 2, "hangars": "mixed"},
    ],
)
def test_a_full_hangar_takes_nothing_more(load):
    assert stocked(**load).unit("hammer", "hangars")[0]["free"] == 0
    first = next(iter(load))
    assert breach(stocked, **load | {first: load[first] + 1}) == "8.1"


@pytest.mark.parametrize("other", ["strike", "troops", "bombs"])
def test_a_hangar_holds_one_load_unless_mixed(other):
    assert breach(stocked, fighter=1, **{other: 1}) == "8.1"
    assert stocked(fighter=1, hangars="mixed", **{other: 1}).unit("fighter0", "status") == "stowed"


def test_munitions_come_from_ammo_and_then_the_first_hangar_that_has_one():
    racks = [{"missiles": 5}, {"torpedoes": 1}, {"torpedoes": 1}]
    table = Table(hammer(weapons=[gun("torpedo", 1)], hangars=racks), anvil())
    for left in ([1, 1], [0, 1], [0, 0]):
        weapons, hangars = table.fire().next_round().unit("hammer", "weapons", "hangars")
        assert (weapons[0]["ammo"], [h["torpedoes"] for h in hangars[1:]]) == (0, left)
    assert breach(table.fire) == "8.2"


def carrier(*others, hangars=({"craft": ["gnat"]},), **setting):
    return Table(hammer(hangars=list(hangars)), craft("gnat"), *others, **setting)


def test_a_launched_craft_has_its_carriers_facing_and_acts_at_once():
    table = carrier().move("hammer", "L").play("launch_craft", craft="gnat", at=[-3, 2])
    assert table.move("gnat", "F").unit("gnat", "at", "facing") == ([-2, 1], 1)
    assert table.unit("hammer", "hangars")[0]["craft"] == []
    assert breach(table.play, "launch_craft", craft="gnat", at=[1, 0]) == "8.3"


@pytest.mark.parametrize("at", [[2, 0], [0, 0], [1, 0], [0, 1], [1, -1]])
def test_a_launch_needs_a_free_hex_beside_the_carrier(at):
    others = [craft("midge", at=[1, 0]), anvil(at=[0, 1])]
    table = carrier(*others, bodies=[body(entry=[[1, -1]])])
    assert breach(table.play, "launch_craft", craft="gnat", at=at) == "10.2"


def test_a_craft_is_recovered_into_the_first_hangar_with_room():
    table = carrier(craft("moth", at=[1, 0], kind="bomber"), hangars=[{"craft": ["gnat"]}, {}, {}])
    table.play("recover_craft", craft="moth", carrier="hammer")
    assert [h["craft"] for h in table.unit("hammer", "hangars")] == [["gnat"], ["moth"], []]
    assert table.unit("moth", "status", "at", "carrier") == ("stowed", None, "hammer")


def test_recovery_needs_room_and_nearness():
    table = carrier(craft("moth", at=[1, 0], kind="bomber"), craft("midge", at=[2, 0]))
    assert breach(table.play, "recover_craft", craft="moth", carrier="hammer") == "8.1"
    assert breach(table.play, "recover_craft", craft="midge", carrier="hammer") == "8.3"


def test_relaunching_gives_no_second_move():
    table = carrier().play("launch_craft", craft="gnat", at=[1, 0]).move("gnat", "L")
    table.play("recover_craft", craft="gnat", carrier="hammer")
    assert breach(table.play("launch_craft", craft="gnat", at=[1, 0]).move, "gnat", "F") == "H1"


def test_a_shuttle_is_made_from_the_options_and_never_recovered():
    table = Table(hammer(hangars=[{"troops": ["t"]}]), troops=[troop("t")], shuttle={"shield": 2})
    table.launch("t")
    assert table.unit("t-boat", "armour", "shield", "speed", "points") == (3, 2, 6, 0)
    assert breach(table.play, "recover_craft", craft="t-boat", carrier="hammer") == "8.3"
    table.correct("t-boat", armour=0)
    assert (table.troops("t"), len(table.state["debris"])) == (["dead"], 1)


def test_what_a_wreck_carried_is_lost_with_no_debris():
    table = carrier(hangars=[{"craft": ["gnat"]}, {"troops": ["t"]}], troops=[troop("t")])
    table.correct("hammer", armour=0)
    assert table.unit("gnat", "status", "armour") == ("destroyed", 0)
    assert (table.troops("t"), len(table.state["debris"])) == (["dead"], 3)
