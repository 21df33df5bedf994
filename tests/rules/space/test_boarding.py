"""Chapter 9. The anvil has two segments, so a boarding of it has two stages."""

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
    station,
    troop,
)


def raid(*others, target=None, troops=(), squad=None, **setting):
    raider = hammer(hangars=[{"troops": ["a", "b", "c"]}], weapons=[gun(damage=99)])
    squads = [squad or troop("a"), troop("b"), troop("c"), *troops]
    return Table(raider, target or anvil(), *others, troops=squads, **setting)


def won(*others, **setting):
    return raid(*others, **setting).board("a").next_round(12, 4).next_round(12, 4)


def decided(choice, *others, **setting):
    return won(*others, **setting).play("decide_prize", ship="anvil", choice=choice)


def tally(table):
    (boarding,) = table.state["boardings"]
    return boarding["won"], boarding["lost"]


@pytest.mark.parametrize("squad", [troop("a", points=99), troop("a", kind="infantry")])
def test_commandos_are_armoured_infantry_costing_100(squad):
    assert breach(raid(squad=squad).launch, "a") == "9.1"


def test_a_ship_launches_one_of_its_own_squads_in_a_new_shuttle():
    table = raid(station("fort", "red", [0, 3], hangars=[{"troops": ["d"]}]), troops=[troop("d")])
    assert breach(table.launch, "a", "b") == "9.1"
    assert breach(table.launch, "d") == "9.1"
    assert breach(table.launch, "d", carrier="fort", at=[0, 2]) == "9.1"
    assert malformed(table.launch, "a", name="anvil") == "shuttle"
    assert malformed(table.launch, "ghost") == "troops[0]"


def test_docking_takes_the_shuttle_off_the_map_and_the_ship_goes_on_acting():
    table = raid().board("a")
    assert table.unit("a-boat", "status", "at", "carrier") == ("docked", None, "anvil")
    assert table.troops("a", "b") == ["boarding", "aboard"]
    assert table.play("end_turn").move("anvil", "F", by="blue").unit("anvil", "at") == [2, -1]


def test_only_a_boarding_shuttle_docks_and_only_with_an_enemy_ship_beside_it():
    assert breach(raid().board, "a", purpose="landing") == "8.3"
    assert breach(raid().board, "a", at=[0, -1]) == "9.2"
    assert breach(raid().board, "a", target="hammer") == "9.2"
    assert breach(raid(target=station("anvil", "blue", [2, 0])).board, "a") == "9.2"


def test_a_ship_being_boarded_cannot_descend():
    corvette = anvil(kind="corvette", troops=["x"])
    table = raid(target=corvette, troops=[troop("x", "blue")], bodies=[body(entry=[[3, 0]])])
    table.board("a").play("end_turn")
    assert (
        breach(table.play, "descend", by="blue", unit="anvil", body="haven", site="outside")
        == "9.2"
    )


def test_boarders_die_with_the_ship_and_leave_no_debris():
    table = raid().board("a").fire()
    assert (table.troops("a"), table.unit("a-boat", "status", "armour")) == (
        ["dead"],
        ("destroyed", 0),
    )
    assert len(table.state["debris"]) == 2
    assert table.next_round().rolls == []


def test_the_attacker_rolls_first_and_every_stage_is_played():
    table = raid(target=anvil(segments=3)).board("a").next_round(20, 1).next_round(2, 1)
    assert table.rolls == [("red", "board", "anvil"), ("blue", "repel_boarders", "anvil")]
    assert (tally(table), table.state["prizes"]) == ((2, 0), [])
    assert table.next_round(1, 2).state["prizes"] == ["anvil"]


@pytest.mark.parametrize(
    ("ties", "faces", "score"),
    [
        ("nobody", [7, 7], (0, 0)),
        ("defender", [7, 7], (0, 1)),
        ("reroll", [7, 7, 3, 3, 9, 8], (1, 0)),
    ],
)
def test_the_option_settles_a_tied_stage(ties, faces, score):
    assert tally(raid(boarding_ties=ties).board("a").next_round(*faces)) == score


def test_each_later_squad_adds_two_from_the_next_stage():
    table = raid(target=anvil(segments=3)).board("a").next_round(9, 10)
    assert tally(table.board("b").board("c").next_round(7, 10)) == (1, 1)
    assert "red 7 + 4 = 11 against blue 10" in table.story[-1]


def test_level_stages_kill_the_squads_and_their_shuttles():
    table = raid().board("a").board("b").next_round(9, 1).next_round(1, 9)
    assert table.troops("a", "b") == ["dead", "dead"]
    assert (table.unit("b-boat", "status"), table.state["debris"]) == ("destroyed", [])


def test_a_prize_blocks_all_but_its_winners_choice_and_a_correction():
    table = won()
    assert table.troops("a") == ["boarding"]
    assert breach(table.move, "hammer", "L") == "9.6"
    assert (
        breach(table.play, "report_hit", by="blue", target="anvil", kind="bomb", damage=1) == "9.6"
    )
    assert breach(table.play, "decide_prize", by="blue", ship="anvil", choice="drift") == "9.6"
    assert table.correct("anvil", armour=0).state["prizes"] == []
    assert table.troops("a") == ["dead"]


def test_both_seats_decide_their_prizes_in_any_order_after_the_rounds_start():
    table = raid(target=anvil(segments=3, hangars=[{"troops": ["x"]}]), troops=[troop("x", "blue")])
    table.board("a").play("end_turn").board("x", "hammer", by="blue", carrier="anvil")
    for _ in range(3):
        table.next_round(9, 1, 9, 1)
    assert [subject for _, _, subject in table.rolls] == ["anvil", "anvil", "hammer", "hammer"]
    assert table.match.game.to_act == ["red", "blue"]
    table.play("decide_prize", by="blue", ship="hammer", choice="capture")
    table.play("decide_prize", ship="anvil", choice="capture")
    assert (table.unit("hammer", "seat"), table.unit("anvil", "seat")) == ("blue", "red")
    assert table.troops("a", "b", "x") == ["aboard", "dead", "aboard"]


@pytest.mark.parametrize(
    ("choice", "status", "armour", "debris"),
    [("drift", "drifting", 15, 0), ("destroy", "destroyed", 0, 2)],
)
def test_shuttles_return_as_they_were_from_a_ship_that_is_not_kept(choice, status, armour, debris):
    table = raid().launch("a").move("a-boat", "R").play("dock", shuttle="a-boat", target="anvil")
    table.next_round(2, 1).next_round(2, 1).play("decide_prize", ship="anvil", choice=choice)
    assert table.unit("anvil", "seat", "status", "armour", "shield") == ("blue", status, armour, 4)
    assert table.unit("a-boat", "at", "facing", "troops") == ([1, 0], 5, ["a"])
    assert (table.troops("a"), len(table.state["debris"])) == (["aboard"], debris)


@pytest.mark.parametrize("choice", ["drift", "destroy", "capture"])
def test_a_prize_loses_its_craft_and_keeps_its_munitions(choice):
    target = anvil(hangars=[{"craft": ["gnat"]}, {"bombs": 3}])
    table = decided(choice, craft("gnat", "blue"), target=target)
    assert table.unit("gnat", "status") == "destroyed"
    assert table.unit("anvil", "hangars")[1]["bombs"] == 3


def test_a_drifting_ship_is_a_target_that_never_acts_and_cannot_be_boarded():
    table = decided("drift", target=anvil(point_defence=2))
    assert breach(table.play, "dock", shuttle="a-boat", target="anvil") == "9.2"
    assert table.play("report_hit", by="blue", target="anvil", kind="torpedo", damage=4).rolls == []
    assert table.move("hammer", "FF", 1, 1).health("anvil") == (6, 0)
    assert breach(table.play("end_turn").move, "anvil", "F", by="blue") == "9.6"


@pytest.mark.parametrize("kind", ["corvette", "frigate"])
def test_a_small_prize_fights_for_its_captor(kind):
    table = decided(
        "capture", craft("gnat", "blue", [4, 0]), target=anvil(kind=kind, weapons=[gun()])
    )
    assert table.fire(unit="anvil", target="gnat").health("gnat") == (1, 0)


@pytest.mark.parametrize("kind", ["destroyer", "cruiser", "battleship", "carrier"])
def test_a_larger_prize_moves_but_has_no_weapons_or_point_defence(kind):
    table = decided("capture", target=anvil(kind=kind, weapons=[gun()], point_defence=2))
    assert breach(table.fire, unit="anvil", target="blue-home") == "9.7"
    assert table.play("report_hit", target="anvil", kind="torpedo", damage=1).rolls == []
    assert table.move("anvil", "F").unit("anvil", "at") == [2, -1]


def test_commandos_never_leave_a_prize_and_die_when_it_is_retaken():
    rescue = anvil(id="rescue", at=[4, 0], hangars=[{"troops": ["x"]}])
    target = anvil(kind="cruiser", hangars=[{}])
    table = decided("capture", rescue, target=target, troops=[troop("x", "blue")])
    assert (table.troops("a"), table.unit("a-boat", "status")) == (["aboard"], "docked")
    assert breach(table.launch, "a", carrier="anvil", name="again") == "9.1"
    table.play("end_turn").board("x", by="blue", carrier="rescue", at=[3, 0])
    table.next_round(2, 1).next_round(2, 1).play(
        "decide_prize", by="blue", ship="anvil", choice="capture"
    )
    assert (table.troops("a", "x"), table.unit("a-boat", "status")) == (
        ["dead", "aboard"],
        "destroyed",
    )
    assert table.unit("anvil", "seat", "disarmed") == ("blue", True)
    assert table.state["scores"] == {"red": 0, "blue": 100}
