import pytest

from fleetlog.rules.squadrons import events as e
from tests.rules.squadrons.tables import (
    FAIL,
    PASS,
    illegal,
    invalid,
    only,
    played,
    refereed,
    ship,
)


def test_one_activation_is_open_at_a_time_and_only_its_owner_ends_it():
    table = refereed()
    with illegal("H1"):
        table.end_activation("red")
    with illegal("H1"):
        table.activate("red", squadron="b")
    with invalid("squadron"):
        table.activate("red", squadron="z")
    table.activate("red", squadron="a")
    for command in ({"activate": {"squadron": "b"}}, {"end_activation": {}}, {"end_turn": {}}):
        with illegal("H1"):
            table.match.play("blue", command)


def test_a_squadron_activates_once_a_turn():
    table = refereed()
    table.run_through("b", "hq", "a")
    with illegal("H1"):
        table.run_through("a")
    table.end_turn("blue")
    table.activate("red", squadron="a")
    assert table.match.state["active_squadron"] == "a"


def test_an_escort_alone_can_activate_and_stays_active_when_wiped_out():
    table = refereed(size=1)
    table.lose("a1")
    table.activate("red", squadron="a")
    table.lose("escort")
    assert table.match.state["active_squadron"] == "a"
    table.end_activation("red")
    table.end_turn("red")
    with illegal("H1"):
        table.activate("red", squadron="a")


def test_seats_alternate_and_take_turns_to_start():
    table = played(flag=[1, 1])
    with illegal("H2"):
        table.run_through("b")
    table.run_through("a")
    with illegal("H2"):
        table.run_through("hq")
    table.run_through("b")
    with illegal("H2"):
        table.end_turn("blue")
    table.run_through("hq")
    table.end_turn("blue")
    assert table.match.game.to_act == ("blue",)
    table.run_through("b", "a")
    assert table.match.game.to_act == ("red",), "blue has nothing left, and is skipped"


def test_a_model_moves_once_and_no_farther_than_its_move():
    table = played()
    table.activate("red", squadron="a")
    with illegal("H3"):
        table.move("red", model="a1", to=[15, 10.01])
    with invalid("move.to"):
        table.move("red", model="a1", to=[10.001, 10])
    assert only(e.Moved, table.move("red", model="a1", to=[13, 14])).distance == 500
    assert table.model("a1")["at"] == [13, 14]
    with illegal("H3"):
        table.move("red", model="a1", to=[13, 14])


@pytest.mark.parametrize("to", [[-0.01, 1], [1, -0.01], [4.01, 1], [1, 3.01]])
def test_a_move_stays_on_the_table_whose_edge_counts(to):
    table = played([ship("a1", [1, 1])], [ship("b1", [0, 0])], table=[4, 3])
    table.activate("red", squadron="a")
    with illegal("H3"):
        table.move("red", model="a1", to=to)
    table.move("red", model="a1", to=[4, 3])


def test_only_the_active_squadrons_survivors_move():
    table = played(flag=[1, 1])
    with illegal("H1"):
        table.move("red", model="a1", to=[10, 11])
    table.activate("red", squadron="a")
    table.lose("a2")
    for by, model, rule in [("red", "flag", "H1"), ("blue", "a1", "H1"), ("red", "a2", "B1")]:
        with illegal(rule):
            table.move(by, model=model, to=table.model(model)["at"])


def test_referee_mode_leaves_moves_and_attacks_to_the_table():
    table = refereed()
    table.activate("red", squadron="a")
    with illegal("H3"):
        table.move("red", model="a1", to=[0, 0])
    with illegal("H4"):
        table.fire([])


def test_rallies_are_rolled_in_scenario_order_and_are_not_tests():
    table = played(flag=[10, 2])
    table.lose("a3", "b1", "b2")
    table.test([*FAIL, 1])
    table.test(FAIL, "b")
    table.run_through("a", "b", "hq")
    events = table.end_turn("blue", [1, 1, 1, 4, 1, 1, 6])
    rolls = [(x.squadron, x.roll.pool, x.roll.needed) for x in events if type(x) is e.RallyRolled]
    assert rolls == [("a", 4, 1), ("b", 3, 2)]
    assert (table.squadron("a")["broken"], table.squadron("b")["broken"]) == (False, True)
    assert table.squadron("a")["last_test"]["dice"] == [*FAIL, 1]
    table.lose("a2")
    assert table.due == ["a"]


def test_escorts_alone_do_not_rally():
    table = played([ship("a1", [1, 1]), ship("escort", [2, 2], attached=True)])
    table.judge(squadron="a", broken=True)
    table.lose("a1")
    table.run_through("a", "b")
    assert list(table.end_turn("red")) == [e.TurnBegan(2)]

    table = refereed(size=1)
    table.judge(squadron="a", broken=True)
    table.lose("a1")
    with illegal("H9"):
        table.report_rally("red", squadron="a")


def test_in_referee_mode_the_owner_reports_a_rally():
    table = refereed()
    table.judge(squadron="a", broken=True)
    table.end_turn("red")
    with illegal("H9"):
        table.report_rally("blue", squadron="a")
    table.report_rally("red", squadron="a")
    assert not table.squadron("a")["broken"]
    with illegal("H9"):
        table.report_rally("red", squadron="a")


def test_in_play_mode_a_rally_cannot_be_reported():
    table = played()
    table.judge(squadron="a", broken=True)
    with illegal("H9"):
        table.report_rally("red", squadron="a")


def test_the_last_model_lost_ends_the_game_whatever_the_score_and_no_test_is_due():
    table = refereed()
    table.lose("flag", "b1", "b2", "b3", "b4")
    assert (table.result, table.due) == (("red", {"red": 40, "blue": 100}), [])


def test_an_escort_keeps_its_seat_in_the_game():
    table = refereed(size=1)
    table.lose("a1", "flag")
    assert table.result is None
    table.lose("escort", cause="captured")
    assert table.result == ("blue", {"red": 0, "blue": 120})


@pytest.mark.parametrize(
    ("cause", "winner", "blue"), [("captured", "blue", 20), ("removed", None, 10)]
)
def test_the_last_turn_ends_on_points_with_no_rally_and_no_new_turn(cause, winner, blue):
    table = played(turns=1)
    table.lose("a1", cause=cause)
    table.lose("b1")
    table.test(FAIL)
    table.test(PASS, "b")
    table.run_through("a", "b")
    table.end_turn("red")
    assert table.result == (winner, {"red": 10, "blue": blue})
    assert (table.match.state["turn"], table.squadron("a")["broken"]) == (1, True)


def test_referee_mode_ignores_turns():
    table = refereed(turns=1)
    table.end_turn("red")
    assert (table.result, table.match.state["turn"]) == (None, 2)
