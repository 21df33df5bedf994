"""What an organiser can mend (T14, T16, T17, T20), and results that stay settled (T9, T11)."""

import pytest

from fleetlog.tournament import Outcome, pair_next
from fleetlog.tournament.chapters.clock import clock_state
from tests.tournament.hall import (
    TEMPLATE,
    by_hand,
    do,
    force,
    game_ends,
    player,
    points,
    refused,
    report,
    seating,
    tournament,
)


@pytest.fixture
def match():
    match = tournament("abcde", template=TEMPLATE)
    by_hand(match, "ab", "cd", bye="e")
    return match


def result(match, table=1):
    return match.game.state.table(1, table).result


def test_a_withdrawn_round_counts_for_nothing_and_is_kept_with_its_results(match):
    report(match, 1, a=5, b=1)
    do(match, "withdraw_round", reason="A wrong list.")
    assert set(points(match).values()) == {0}
    first, second = match.game.state.set_aside
    assert (first.pairing.result.winner, second.pairing.result) == ("a", None)
    assert by_hand(match, "ab", "cd", bye="e") == ["round_paired"]


def test_withdrawing_a_round_opens_the_one_before_and_leaves_its_results(match):
    report(match, 1, a=5, b=1)
    report(match, 2, c=1, d=1)
    by_hand(match, "ac", "be", bye="d")
    do(match, "withdraw_round", round=2, reason="Too soon.")
    assert points(match) == {"a": 3, "e": 3, "c": 1, "d": 1, "b": 0}
    again = refused(match, "withdraw_round", round=2, reason="A second click.")
    assert again.field.endswith("round")


@pytest.mark.parametrize(
    ("players", "after", "set_aside"),
    [
        ("bc", (["ac", "bd"], "e"), 2),
        ("ae", (["eb", "cd"], "a"), 1),
        ("ab", (["ba", "cd"], "e"), 1),
        ("fd", (["ab", "cf"], "e"), 1),
        ("ef", (["ab", "cd"], "f"), 0),
    ],
)
def test_a_swap_sets_aside_only_the_tables_that_change(match, players, after, set_aside):
    do(match, "add_players", players=[{"id": "f"}])
    do(match, "swap", players=list(players))
    assert seating(match) == after
    assert len(match.game.state.set_aside) == set_aside


def test_latecomers_get_a_table_take_on_the_bye_or_get_one_and_no_other_table_changes(match):
    report(match, 1, a=5, b=1)
    do(match, "add_players", players=[{"id": name} for name in "fghi"])
    assert match.game.state.waiting == list("fghi")
    do(match, "add_table", players=["f", "g"])
    do(match, "add_table", players=["h", "e"])
    do(match, "give_bye", player="i")
    assert seating(match) == (["ab", "cd", "fg", "he"], "i")
    assert {name for name, total in points(match).items() if total} == {"a", "i"}
    assert not match.game.state.set_aside


@pytest.mark.parametrize(
    ("tag", "by", "fields", "why"),
    [
        ("swap", "judge", {"players": ["a", "c"]}, "organiser_only"),
        ("swap", "organiser", {"players": ["a", "x"]}, "no_such_player"),
        ("withdraw_round", player("a"), {"reason": "No."}, "organiser_only"),
        ("withdraw_round", "organiser", {"reason": " "}, "blank"),
        ("add_table", "organiser", {"players": ["a", "e"]}, "seated_already"),
        ("give_bye", "organiser", {"player": "e"}, "seated_already"),
        ("adjust_points", player("a"), {"player": "a", "points": 9, "reason": "Hi."}, "staff_only"),
        ("reopen_event", "organiser", {}, "not_ended"),
        ("stop_clock", "judge", {"now": 0}, "clock_not_running"),
    ],
)
def test_a_repair_that_is_not_ones_own_or_makes_no_sense_is_refused(match, tag, by, fields, why):
    assert refused(match, tag, by, **fields).id.endswith(f".{why}")


def test_a_reopened_tournament_goes_on(match):
    report(match, 1, a=5, b=1)
    report(match, 2, c=1, d=1)
    do(match, "end_event")
    do(match, "reopen_event")
    assert pair_next(match.game.state).round == 2


def test_several_byes_all_score_and_an_odd_rest_gets_one_more():
    match = tournament("abcde")
    fixed = match.codec.read_command({"pair_round": {"byes": ["a", "b"]}})
    match.play("organiser", pairing := pair_next(match.game.state, fixed))
    assert {name for name, total in points(match).items() if total} == {"a", "b", pairing.bye}
    assert pairing.bye in "cde"


def test_a_penalty_changes_the_points_and_nobodys_strength_of_schedule(match):
    report(match, 1, a=5, b=1)
    do(match, "adjust_points", "judge", player="a", points=-4, reason="Late.")
    rows = {row["player"]: row for row in match.state["standings"]}
    assert (rows["a"]["points"], rows["a"]["rank"]) == (-1, 5)
    assert rows["b"]["strength_of_schedule"] == "3"


def test_a_latecomer_and_a_returning_player_hand_in_a_force_but_nobody_changes_theirs():
    armed = [{"id": name, "force": force(name)} for name in "ab"]
    match = tournament([*armed, "c"], template=TEMPLATE, rounds=2)
    do(match, "drop", player="c")
    by_hand(match, "ab")
    do(match, "add_players", players=[{"id": "d"}])
    do(match, "readmit", player="c")
    assert refused(match, "add_table", players=["c", "d"]).id == "tournament.forces_missing"
    for name in "cd":
        do(match, "set_force", player(name), player=name, force=force(name))
    assert refused(match, "set_force", player="a", force=force("z")).id == "tournament.force_locked"
    report(match, 1, a=1, b=0)
    assert len(pair_next(match.game.state).tables) == 2


def test_the_clock_stops_keeps_its_time_and_is_done_with_the_last_result(match):
    do(match, "start_clock", now=0, minutes=10)
    do(match, "stop_clock", "judge", now=240_000)
    assert clock_state(match.game.state) == "stopped"
    do(match, "resume_clock", "judge", now=1_000_000)
    assert match.game.state.rounds[0].ends_at == 1_360_000
    report(match, 1, a=5, b=1)
    assert clock_state(match.game.state) == "running"
    report(match, 2, c=1, d=1)
    assert clock_state(match.game.state) == "finished"


@pytest.mark.parametrize("winner", [None, "b"])
@pytest.mark.parametrize("played", [False, True])
def test_a_confirmed_result_stands_over_its_game_which_flags_it_if_played(match, played, winner):
    for name in "ab":
        report(match, 1, player(name), a=410, b=60)
    game_ends(match, 1, played=played, winner=winner, a=0, b=0)
    assert result(match) == Outcome({"a": 410, "b": 60}, "a")
    assert match.game.state.table(1, 1).flagged == played


def test_players_who_close_the_unused_game_first_can_still_report(match):
    game_ends(match, 1, played=False, a=0, b=0)
    for name in "ab":
        report(match, 1, player(name), a=410, b=60)
    assert result(match).winner == "a"


def test_a_forfeit_that_is_amended_to_the_same_scores_stays_a_forfeit(match):
    do(match, "forfeit", table=1, players=["a"])
    same = {"table": 1, "scores": {"a": 0, "b": 0}}
    assert refused(match, "amend_result", **same).id == "tournament.unchanged"
    do(match, "amend_result", **same, draw=True)
    assert result(match) == Outcome({"a": 0, "b": 0})


@pytest.mark.parametrize(("chosen", "winner"), [(None, "a"), ("b", "b")])
def test_an_amended_concession_follows_the_scores_unless_a_winner_is_chosen(match, chosen, winner):
    game_ends(match, 1, played=True, winner="b", a=0, b=0)
    do(match, "amend_result", table=1, scores={"a": 300, "b": 100}, winner=chosen, reason="Appeal.")
    appeal = match.game.state.table(1, 1).appeal
    assert (result(match).winner, appeal.before.winner, appeal.reason) == (winner, "b", "Appeal.")
