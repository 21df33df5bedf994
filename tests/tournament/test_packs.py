"""The terms of a rules pack (T15, T18, T19)."""

import pytest

from fleetlog.engine import Refusal
from fleetlog.tournament import scenario_for, standings, working
from fleetlog.tournament.advice.warnings import scoring_warnings
from fleetlog.tournament.chapters.seals import seal_of
from fleetlog.tournament.commands import Unsealed
from tests.tournament.hall import (
    SERVER,
    TEMPLATE,
    by_hand,
    do,
    force,
    player,
    points,
    refused,
    report,
    tournament,
)

SCALE = [
    {"margin": 100, "points": [20, 0]},
    {"margin": 0, "points": [10, 10]},
    {"margin": 6, "points": [11, 9]},
]


def sums(match, name):
    state = match.game.state
    return list(map(str, working(standings(state), state.tie_breaks, state.scale)[name]))


@pytest.mark.parametrize(
    ("lead", "worth"), [(0, (10, 10)), (5, (10, 10)), (6, (11, 9)), (99, (11, 9)), (100, (20, 0))]
)
def test_the_largest_margin_that_the_lead_reaches_gives_both_players_points(lead, worth):
    match = tournament("ab", scale=SCALE)
    by_hand(match, "ab")
    report(match, 1, a=50 + lead, b=50)
    assert (points(match)["a"], points(match)["b"]) == worth


def test_a_graded_result_and_a_penalty_show_their_arithmetic():
    match = tournament("ab", scale=SCALE)
    by_hand(match, "ab")
    report(match, 1, a=3, b=-50)
    do(match, "adjust_points", player="b", points=-2, reason="Late")
    assert sums(match, "b")[0] == "Points: 9 (loss by 3 − (-50) = 53, row 6+) − 2 (Late) = 7"


@pytest.mark.parametrize(
    "scale",
    [SCALE[:1], [*SCALE, SCALE[0]], [{"margin": 0, "points": [9, 11]}]],
    ids=["no row for a draw", "a margin twice", "the loser gets more"],
)
def test_a_scale_that_cannot_be_meant_is_refused(scale):
    with pytest.raises(Refusal) as caught:
        tournament(scale=scale)
    assert caught.value.field.startswith("scale")


def test_a_scale_that_leaves_a_bye_worth_less_than_a_draw_is_warned_of():
    [warning] = scoring_warnings(tournament("abc", scale=SCALE).game.state)
    assert str(warning).startswith("A bye is worth 3 points, but on the scale a draw is worth 10.")
    for match in (tournament("ab", scale=SCALE), tournament("abc", scale=SCALE, points={"bye": 9})):
        assert not list(scoring_warnings(match.game.state))


def test_a_bye_and_a_win_by_forfeit_get_the_unplayed_scores():
    match = tournament("abc", unplayed_scores=[140, 10])
    by_hand(match, "ab", bye="c")
    do(match, "forfeit", table=1, players=["b"])
    totals = {row.player: (row.score, row.score_difference) for row in standings(match.game.state)}
    assert totals == {"a": (140, 130), "c": (140, 130), "b": (10, -130)}
    assert sums(match, "c")[2] == "Score difference: (140) − (10) = 130"


def test_extended_strength_is_the_mean_of_the_opponents_strengths():
    match = tournament("abcde", tie_breaks=["extended_strength_of_schedule"])
    by_hand(match, "ab", "cd", bye="e")
    report(match, 1, a=1, b=0)
    report(match, 2, c=1, d=0)
    by_hand(match, "ac", "be", bye="d")
    report(match, 1, a=1, c=0)
    report(match, 2, b=0, e=1)
    # b met a and e, who have 3 points a round. c met d, who has 3/2, and a.
    assert sums(match, "a")[1] == "Extended strength of schedule: (3 + 9/4) / 2 = 21/8"


def armed(names="ab", **setup):
    players = [{"id": name, "force": force(name)} for name in names]
    return tournament(players, template=TEMPLATE, rounds=3, **setup)


def squadrons_at(match, round):
    state = match.game.state
    return [each["id"] for each in scenario_for(state, state.table(round, 1))["squadrons"]]


def test_each_round_has_its_own_scenario_and_the_list_chosen_for_it():
    match = armed(lists=2)
    do(match, "set_force", player("a"), player="a", list=2, force=force("spare"))
    do(match, "set_scenario", round=2, name="Fog", template=TEMPLATE.replace("red", "green"))
    do(match, "choose_list", player("a"), player="a", list=2, round=2)
    for _ in range(3):
        by_hand(match, "ab")
        report(match, 1, a=1, b=0)
    state = match.game.state
    assert [squadrons_at(match, n)[0] for n in (1, 2, 3)] == ["a", "spare", "a"]
    seats = [scenario_for(state, state.table(n, 1))["seats"][0] for n in (1, 2, 3)]
    assert seats == ["red", "green", "red"]


@pytest.mark.parametrize("round", [1, 4], ids=["paired", "not planned"])
def test_only_a_round_to_come_gets_a_scenario(round):
    match = armed()
    by_hand(match, "ab")
    assert refused(match, "set_scenario", round=round, name="Fog").field.endswith("round")


def test_a_paired_player_changes_their_list_once():
    match = armed(lists=2)
    do(match, "set_force", player="a", list=2, force=force("spare"))
    by_hand(match, "ab")
    do(match, "choose_list", player("a"), player="a", list=2, round=1)
    assert squadrons_at(match, 1) == ["spare", "b"]
    back = {"player": "a", "list": 1, "round": 1}
    assert refused(match, "choose_list", player("a"), **back).id == "tournament.list_fixed"
    do(match, "choose_list", "judge", **back)
    assert squadrons_at(match, 1) == ["a", "b"]


def test_a_replaced_force_leaves_the_games_that_were_made_with_the_old_one():
    match = armed()
    by_hand(match, "ab")
    do(match, "replace_force", "judge", player="a", force=force("new"), reason="Over points.")
    report(match, 1, a=1, b=0)
    by_hand(match, "ab")
    assert [squadrons_at(match, round)[0] for round in (1, 2)] == ["a", "new"]


SECRETS = [{"force": force(name), "salt": name} for name in "ab"]


def sealed():
    players = [{"id": each["salt"], "force": seal_of(Unsealed(**each))} for each in SECRETS]
    return tournament(players, template=TEMPLATE, sealed=True)


def test_a_seal_opens_only_after_the_start_and_only_to_the_force_that_made_it():
    match = sealed()
    assert refused(match, "unseal_forces", SERVER, forces=SECRETS).id == "tournament.sealed"
    by_hand(match, "ab")
    changed = [SECRETS[0] | {"force": force("better")}]
    assert refused(match, "unseal_forces", SERVER, forces=changed).id == "tournament.wrong_seal"
    do(match, "unseal_forces", SERVER, forces=SECRETS)
    assert squadrons_at(match, 1) == ["a", "b"]


def test_withdrawing_the_first_round_lets_nobody_answer_the_forces_that_it_showed():
    match = sealed()
    by_hand(match, "ab")
    do(match, "unseal_forces", SERVER, forces=SECRETS)
    do(match, "withdraw_round", reason="Too soon.")
    better = {"player": "a", "force": force("better")}
    assert not match.game.state.is_sealed
    assert refused(match, "set_force", player("a"), **better).id == "tournament.force_locked"
    assert do(match, "replace_force", "judge", **better, reason="Illegal.") == ["force_replaced"]
