"""Half points (H11) and objectives (H12)."""

import pytest

from fleetlog.engine import Language, tell
from fleetlog.rules.squadrons import RULES
from fleetlog.rules.squadrons import events as e
from tests.rules.squadrons.tables import illegal, invalid, only, played, refereed, ship

ONE_HULL, TWO_HULL = [4, 4, 1, 1], [4, 4, 4, 4]


def scores(table):
    return tuple(table.match.state["scores"].values())


def shooting(hull, **options):
    """a1 has two guns of four dice on b1, which is worth 25."""
    guns = [{"id": name, "dice": [4]} for name in ("gun", "other")]
    blue = [ship("b1", [10, 15], hull=hull, points=25), ship("b2", [70, 47])]
    table = played([ship("a1", [10, 10], weapons=guns)], blue, **options)
    table.activate("red", squadron="a")
    return table


def test_reported_damage_scores_half_the_points_rounded_down():
    table = refereed()
    (event,) = table.report_damage("red", model="escort", half_hull=True)
    assert scores(table) == (0, 2)
    assert [table.model("escort")[key] for key in ("half_hull", "scored")] == [True, 2]
    assert str(tell(RULES, event)) == (
        "escort is at half its hull or less. The enemy scores 2 points."
    )


def test_damage_reported_twice_scores_once_and_a_repair_gives_it_back():
    table = refereed()
    reports = [table.report_damage("red", model="flag", half_hull=x) for x in (True, True, False)]
    assert [event.scored for (event,) in reports] == [50, 0, -50]
    assert scores(table) == (0, 0)


@pytest.mark.parametrize(("cause", "score"), [("destroyed", 10), ("captured", 20)])
def test_a_damaged_model_that_is_lost_scores_as_lost_and_no_more(cause, score):
    table = refereed()
    table.report_damage("blue", model="b1", half_hull=True)
    lost = only(e.ModelLost, table.lose("b1", cause=cause))
    assert (lost.scored, lost.scored_before, scores(table)) == (score - 5, 5, (score, 0))
    assert "on top of the 5 for its damage" in str(tell(RULES, lost))


def test_only_its_owner_reports_damage_and_only_to_a_model_in_play():
    table = refereed()
    with illegal("H11"):
        table.report_damage("blue", model="a1", half_hull=True)
    table.lose("escort")
    with illegal("B1"):
        table.report_damage("red", model="escort", half_hull=True)


def test_damage_and_objectives_wait_for_a_test_that_is_due():
    table = refereed()
    table.lose("a1")
    with illegal("B5"):
        table.report_damage("red", model="a2", half_hull=True)
    with illegal("B5"):
        table.report_objective("blue", points=5)


def test_play_mode_takes_no_reports_of_damage_or_objectives():
    with illegal("H11"):
        played().report_damage("red", model="a1", half_hull=True)
    with illegal("H11"):
        played().judge(model="a1", half_hull=True)
    with illegal("H12"):
        played().report_objective("red", points=5)


def test_objectives_and_damage_decide_a_game_that_losses_alone_would_give_the_other_way():
    table = refereed()
    table.lose("escort")
    table.report_damage("blue", model="b1", half_hull=True)
    (event,) = table.report_objective("red", points=3, text=" {the} lighthouse ")
    assert tell(RULES, event).render(Language.RU) == (
        "red получает 3 очка за задачу № 1: {the} lighthouse"
    )
    table.finish("red")
    table.accept("blue", proposal=table.match.game.seq)
    assert table.result == ("red", {"red": 8, "blue": 5})


def test_an_objective_is_worth_a_point_or_more_and_a_seat_has_at_most_a_hundred():
    table = refereed()
    with invalid("report_objective.points"):
        table.report_objective("red", points=0)
    for _ in range(100):
        table.report_objective("red", points=1)
    with illegal("H12"):
        table.report_objective("red", points=1)
    table.report_objective("blue", points=1)
    assert scores(table) == (100, 1)


def test_a_judge_mends_one_objective_and_the_others_stand():
    table = refereed()
    table.report_objective("red", points=500, text="convoy")
    table.report_objective("blue", points=20)
    table.judge(objective=1, points=50)
    assert scores(table) == (50, 20)
    assert table.match.state["objectives"][0] == (
        {"number": 1, "seat": "red", "points": 50, "text": "convoy"}
    )
    with invalid("objective"):
        table.judge(objective=3, points=0)
    with invalid("points"):
        table.judge(model="a1", points=0)


def test_a_judge_takes_back_reported_damage():
    table = refereed()
    table.report_damage("red", model="flag", half_hull=True)
    table.judge(model="flag", half_hull=False)
    assert scores(table) == (0, 0)


@pytest.mark.parametrize(
    ("hull", "dice", "score"),
    [(4, ONE_HULL, 0), (4, TWO_HULL, 12), (3, ONE_HULL, 0), (3, TWO_HULL, 12), (2, TWO_HULL, 25)],
)
def test_half_points_come_at_half_the_hull_or_less(hull, dice, score):
    table = shooting(hull, half_points=True)
    events = table.fire(dice)
    assert scores(table) == (score, 0)
    assert sum(getattr(event, "scored", 0) for event in events) == score


def test_half_points_are_off_unless_the_scenario_asks():
    table = shooting(4)
    table.fire(TWO_HULL)
    assert (scores(table), table.model("b1")["half_hull"]) == ((0, 0), False)


def test_sinking_a_damaged_model_scores_the_rest_of_its_points():
    table = shooting(4, half_points=True)
    table.fire(TWO_HULL)
    assert only(e.ModelLost, table.fire(TWO_HULL, weapon="other")).scored == 13
    assert scores(table) == (25, 0)


def test_hull_that_a_judge_gives_back_takes_the_half_points_with_it():
    table = shooting(4, half_points=True)
    table.fire(TWO_HULL)
    assert only(e.HalfPointsScored, table.judge(model="b1", hull=3)).scored == -12
    assert scores(table) == (0, 0)
