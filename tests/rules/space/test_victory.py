"""H7, H8 and a judge's corrections."""

import pytest

from fleetlog.engine import Code, Result
from tests.rules.space.fleets import (
    HOMES,
    Table,
    anvil,
    body,
    breach,
    craft,
    gun,
    hammer,
    malformed,
    refusal,
    ship,
    station,
    troop,
)


def test_the_seat_left_standing_wins_whatever_the_score():
    fleet = [hammer(weapons=[gun(damage=99)]), craft("gnat", at=[0, 3], points=500)]
    table = Table(*fleet, anvil(points=40), craft("midge", "blue", [5, 0]), homes=())
    table.correct("gnat", armour=0).fire()
    assert table.match.game.result == Result("red", {"red": 40, "blue": 500})
    assert table.tags[-2:] == ["seat_out", "game_finished"]


def test_both_out_is_a_draw():
    table = Table(hammer(armour=3, points=9), anvil(armour=6), homes=()).move(
        "hammer", "FF", 6, 1, 1
    )
    assert table.match.game.result == Result(None, {"red": 0, "blue": 9})


def test_a_body_keeps_a_seat_in():
    assert (
        Table(hammer(), anvil(), bodies=[body()], homes=())
        .correct("anvil", armour=0)
        .match.game.result
        is None
    )


@pytest.mark.parametrize(("face", "is_over"), [(1, True), (2, False)])
def test_descending_and_landed_troops_keep_a_seat_in(face, is_over):
    dart = ship("dart", "red", "corvette", [7, 0], troops=["a"])
    table = Table(dart, troops=[troop("a")], bodies=[body(atmosphere=20)], homes=HOMES[1:])
    table.play("descend", unit="dart", body="haven", site="under_shield").next_round(face)
    assert (table.match.game.result is not None) == is_over


@pytest.mark.parametrize(("choice", "score"), [("drift", 40), ("destroy", 40), ("capture", 80)])
def test_a_prize_scores_and_the_last_ship_taken_ends_the_game(choice, score):
    raider = hammer(hangars=[{"troops": ["a"]}])
    table = Table(raider, anvil(segments=1, points=40), troops=[troop("a")], homes=())
    table.board("a").next_round(2, 1).play("decide_prize", ship="anvil", choice=choice)
    assert table.match.game.result == Result("red", {"red": score, "blue": 0})


def test_a_captured_ship_that_is_then_destroyed_scores_once():
    raider = hammer(hangars=[{"troops": ["a"]}])
    table = Table(raider, anvil(segments=1, points=40), troops=[troop("a")])
    table.board("a").next_round(2, 1).play("decide_prize", ship="anvil", choice="capture")
    assert table.correct("anvil", armour=0).state["scores"] == {"red": 40, "blue": 100}


@pytest.mark.parametrize(("points", "winner"), [(0, None), (1, "red")])
def test_the_last_round_ends_on_points_and_starts_nothing(points, winner):
    units = [
        hammer(hangars=[{"troops": ["a"]}]),
        anvil(),
        craft("gnat", "blue", [5, 0], points=points),
    ]
    table = Table(*units, troops=[troop("a")], bodies=[body(points=50)], rounds=1)
    table.board("a").correct("gnat", armour=0).next_round()
    assert table.match.game.result == Result(winner, {"red": points, "blue": 0})
    assert (table.state["round"], table.state["to_act"], table.rolls) == (1, [], [])


def test_a_correction_sets_only_what_it_names():
    table = Table(hammer()).correct("hammer", shield=0, at=[3, 3])
    assert table.unit("hammer", "armour", "shield", "facing", "moved") == (17, 0, 0, False)
    assert table.story[-1] == "hammer is corrected: shield 5 → 0, bow [0, 0] → [3, 3]."
    assert table.correct("hammer", facing=3).unit("hammer", "hexes") == [[3, 3], [4, 3], [5, 3]]


def test_a_correction_shifts_a_station_whole_and_leaves_its_debris_there():
    table = Table(station("fort", "red", [1, 1], [1, 2])).correct("fort", at=[0, 0], armour=0)
    assert table.state["debris"] == [[-1, 0], [-1, 1]]


def test_a_correction_is_a_judges_and_obeys_the_map():
    table = Table(hammer(), anvil())
    assert (
        breach(table.correct, "hammer", at=[3, 1])
        == breach(table.correct, "hammer", facing=3)
        == "H3"
    )
    assert malformed(table.correct, "hammer", facing=6) == "correct.facing"
    assert refusal(table.correct, "hammer").code is Code.INVALID
    assert (
        refusal(table.play, "correct", unit="hammer", armour=99, reason="x").code is Code.FORBIDDEN
    )
    assert breach(table.correct("anvil", armour=0).correct, "anvil", armour=5) == "H1"
