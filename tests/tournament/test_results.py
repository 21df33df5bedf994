import pytest

from fleetlog.engine import Actor, Role
from fleetlog.tournament import RECONCILER
from tests.tournament.hall import TEMPLATE, by_hand, do, player, points, refused, report, tournament

SERVER = Actor(RECONCILER, Role.ORGANISER)
CITED = {"round": 1, "table": 1, "game": "g", "hash": "ab" * 32}


@pytest.fixture
def match():
    match = tournament(template=TEMPLATE, rounds=2)
    by_hand(match, "ab", "cd")
    return match


def game_says(match, seq, winner):
    scores = winner and {"a": 4, "b": 5}
    return do(match, "record_game", SERVER, seq=seq, scores=scores, winner=winner, **CITED)


def first_table(match):
    return match.state["rounds"][0]["tables"][0]


def test_a_paper_result_counts_when_both_players_report_the_same(match):
    report(match, 1, player("a"), a=5, b=1)
    report(match, 1, player("a"), a=5, b=1)
    report(match, 1, player("b"), a=5, b=2)
    assert first_table(match)["result"] is None
    match.play(player("a"), next(match.actions(player("a"))).command)
    assert first_table(match)["result"]["scores"] == {"a": 5, "b": 2}
    assert first_table(match)["source"] == "players"
    again = refused(match, "report_result", player("b"), table=1, scores={"a": 0, "b": 9})
    assert again.rule == "T11"


def test_a_result_can_name_a_winner_who_scored_less_or_a_draw(match):
    do(match, "report_result", table=1, scores={"a": 1, "b": 9}, winner="a")
    do(match, "report_result", "judge", table=2, scores={"c": 1, "d": 9}, draw=True)
    assert points(match) == {"a": 3, "b": 0, "c": 1, "d": 1}


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"table": 3}, "table"),
        ({"round": 2}, "round"),
        ({"scores": {"a": 1}}, "scores"),
        ({"scores": {"a": 1, "c": 0}}, "scores"),
        ({"winner": "c"}, "winner"),
        ({"winner": "a", "draw": True}, "winner"),
    ],
)
def test_a_result_must_fit_its_table(match, fields, place):
    sound = {"table": 1, "scores": {"a": 1, "b": 0}}
    assert refused(match, "report_result", **sound | fields).field == place


def test_a_game_is_followed_while_its_round_is_open(match):
    report(match, 1, player("a"), a=9, b=0)
    report(match, 1, player("b"), a=9, b=0)
    game_says(match, 10, "b")
    assert (points(match)["b"], first_table(match)["cited"]["hash"]) == (3, "ab" * 32)
    assert game_says(match, 11, None) == ["game_cited", "result_withdrawn"]
    assert points(match)["b"] == 0
    game_says(match, 12, "a")
    assert points(match)["a"] == 3
    assert refused(match, "record_game", SERVER, seq=12, **CITED).rule == "T10"


def test_the_organisers_result_outranks_a_games(match):
    report(match, 1, a=1, b=0)
    assert game_says(match, 10, "b") == ["game_cited", "game_outranked"]
    game_says(match, 11, None)
    assert points(match)["a"] == 3


@pytest.mark.parametrize("change", ["a", None])
@pytest.mark.parametrize("closing", ["pair_round", "end_event"])
def test_a_game_that_changes_after_its_round_is_flagged_until_amended(match, change, closing):
    game_says(match, 10, "b")
    report(match, 2, c=1, d=0)
    do(match, closing, **{"tables": [["b", "c"], ["d", "a"]]} if closing == "pair_round" else {})
    pairings = [round.players for round in match.game.state.rounds]
    game_says(match, 11, change)
    assert (first_table(match)["flagged"], points(match)["b"]) == (True, 3)
    do(match, "report_result", round=1, table=1, scores={"a": 6, "b": 5}, reason="Appeal")
    assert (first_table(match)["flagged"], points(match)["b"]) == (False, 0)
    assert [round.players for round in match.game.state.rounds] == pairings


def test_a_no_show_forfeits_and_is_dropped_until_readmitted(match):
    do(match, "no_show", table=1, players=["a"])
    do(match, "forfeit", table=2, players=["c", "d"])
    assert points(match) == {"a": 0, "b": 3, "c": 0, "d": 0}
    assert match.game.state.active == ["b", "c", "d"]
    do(match, "readmit", player="a")
    assert match.game.state.active == ["a", "b", "c", "d"]


def test_the_clock_runs_from_the_time_given_and_time_is_called_once(match):
    do(match, "start_clock", now=1_000, minutes=90)
    do(match, "call_time", "judge", now=5_000_000)
    round = match.state["rounds"][0]
    assert (round["ends_at"], round["time_called_at"]) == (5_401_000, 5_000_000)
    assert refused(match, "call_time", now=5_000_001).rule == "T14"
    do(match, "start_clock", now=5_000_000, minutes=5)
    assert match.state["rounds"][0]["time_called_at"] is None


def test_the_event_ends_only_with_every_result_and_then_takes_no_players(match):
    report(match, 1, a=1, b=0)
    assert refused(match, "end_event").rule == "T5"
    report(match, 2, c=1, d=0)
    do(match, "end_event")
    assert refused(match, "add_players", players=[{"id": "e"}]).rule == "T16"


@pytest.mark.parametrize(
    ("by", "tag", "fields"),
    [
        (player("c"), "report_result", {"table": 1, "scores": {"a": 1, "b": 0}}),
        (player("a"), "drop", {"player": "b"}),
        (player("a"), "set_force", {"player": "b"}),
        (player("a"), "forfeit", {"table": 1, "players": ["b"]}),
        (player("a"), "end_event", {}),
        (Actor("j", Role.JUDGE, "a"), "call_time", {"now": 0}),
        ("judge", "pair_round", {}),
        ("organiser", "record_game", {"seq": 1, **CITED}),
    ],
)
def test_each_role_keeps_to_its_part(match, by, tag, fields):
    refusal = refused(match, tag, by, **fields)
    assert (refusal.code, refusal.rule, refusal.marks) == ("forbidden", "T1", "H")
