from fleetlog.engine import Language
from fleetlog.tournament import TieBreak, standings, working
from tests.tournament.hall import by_hand, do, points, report, tournament


def worked_example(**setup):
    """Five players and three rounds. e drops after two, and d forfeits the last.

    player  rounds                     points  per round  opponents' mean
    a       W 10:4 b, W 7:6 c, L 2:9 b      6          2  (2 + 4/3 + 2) / 3 = 16/9
    b       L 4:10 a, bye, W 9:2 a          6          2  (2 + 2) / 2 = 2
    c       D 5:5 d, L 6:7 a, forfeit win   4        4/3  (4/3 + 2 + 4/3) / 3 = 14/9
    d       D 5:5 c, W 8:3 e, forfeit       4        4/3  (4/3 + 3/2 + 4/3) / 3 = 25/18
    e       bye, L 3:8 d                    3        3/2  4/3
    """
    match = tournament("abcde", rounds=3, **setup)
    by_hand(match, "ab", "cd", bye="e")
    report(match, 1, a=10, b=4)
    report(match, 2, c=5, d=5)
    by_hand(match, "ca", "de", bye="b")
    report(match, 1, a=7, c=6)
    report(match, 2, d=8, e=3)
    do(match, "drop", player="e")
    by_hand(match, "ba", "dc")
    report(match, 1, a=2, b=9)
    do(match, "forfeit", table=2, players=["d"])
    return match


def order(match):
    return "".join(row["player"] for row in match.state["standings"])


def test_tie_breaks_equal_the_worked_example():
    keys = ("rank", "player", "points", "strength_of_schedule", "score_difference", "score")
    assert [tuple(row[key] for key in keys) for row in worked_example().state["standings"]] == [
        (1, "b", 6, "2", 1, 13),
        (2, "a", 6, "16/9", 0, 19),
        (3, "c", 4, "14/9", -1, 11),
        (4, "d", 4, "25/18", 5, 13),
        (5, "e", 3, "4/3", -5, 3),
    ]


def test_tie_breaks_apply_in_the_order_given():
    assert order(worked_example(tie_breaks=["score_difference", "score"])) == "badce"
    assert order(worked_example(tie_breaks=["score", "score_difference"])) == "abdce"


def test_players_whom_nothing_separates_share_a_rank():
    rows = worked_example(tie_breaks=[]).state["standings"]
    assert [row["rank"] for row in rows] == [1, 1, 3, 3, 5]


def test_points_are_configurable_and_a_forfeit_earns_none():
    match = worked_example(points={"win": 5, "draw": 3, "loss": 1, "bye": 4})
    assert points(match) == {"a": 11, "b": 10, "c": 9, "d": 8, "e": 5}


def test_the_working_shows_byes_and_drops():
    sums = working(standings(worked_example().game.state), list(TieBreak))
    assert [str(line) for line in sums["d"]] == [
        "Points: 1 (draw) + 3 (win) + 0 (forfeit) = 4",
        "Strength of schedule: (4/3 + 3/2 + 4/3) / 3 = 25/18",
        "Score difference: (5 + 8 + 0) − (5 + 3 + 0) = 5",
        "Score: 5 + 8 + 0 = 13",
        "Extended strength of schedule: (14/9 + 4/3 + 14/9) / 3 = 40/27",
    ]
    assert sums["e"][0].render(Language.RU) == "Очки: 3 (бай) + 0 (поражение) + 0 (вне турнира) = 3"


def test_a_table_in_play_counts_for_nothing_yet():
    match = tournament("abc")
    by_hand(match, "ab", bye="c")
    assert [(row["player"], row["played"]) for row in match.state["standings"]] == [
        ("c", 1),
        ("a", 0),
        ("b", 0),
    ]
