"""How a game ends, and how it reopens."""

import pytest

from fleetlog.engine import Result, audit
from fleetlog.engine import events as e
from fleetlog.engine.base import reasons
from fleetlog.engine.commands import (
    Accept,
    Concede,
    Dispute,
    Finish,
    Note,
    Pause,
    Redo,
    Ruling,
    Salt,
    Undo,
    Verdict,
)
from fleetlog.engine.play import commitment_to
from fleetlog.engine.play.vault import die
from tests.engine.helpers import judge_for, kinds, refused, scores, secret_of
from tests.support.toy import RULESETS, Correct, Run, Walk, race

RED_AHEAD = {"red": 2, "blue": 0}


def red_ahead(*seats, **keys):
    match = race(*seats, **keys)
    match.play("red", Walk(2))
    return match


def test_the_rules_end_a_game_and_the_secret_is_revealed_in_the_same_entry():
    match = red_ahead(goal=3)
    assert kinds(match.play("red", Walk()))[1:] == [e.GameFinished, e.DiceRevealed]
    assert match.game.result == Result("red", {"red": 3, "blue": 0})
    assert not match.game.to_act


def test_a_seat_that_concedes_loses_whatever_the_score():
    match = red_ahead()
    match.play("red", Concede())
    assert match.game.result == Result("blue", RED_AHEAD)


def test_when_one_of_three_concedes_the_others_are_ranked_on_points():
    match = red_ahead("red", "blue", "green")
    match.play("green", Walk())
    match.play("red", Concede())
    assert match.game.result.winner == "green"


@pytest.mark.parametrize(("steps", "winner"), [(1, "red"), (2, None), (3, "blue")])
def test_seats_agree_to_finish_on_the_present_score(steps, winner):
    match = red_ahead()
    match.play("blue", Walk(steps))
    match.play("red", Finish())
    assert match.game.result is None
    match.play("blue", Accept(3))
    assert match.game.result == Result(winner, {"red": 2, "blue": steps})


@pytest.mark.parametrize(
    ("keys", "winner"), [({}, "red"), ({"winner": "blue"}, "blue"), ({"draw": True}, None)]
)
def test_a_judge_finishes_outright_and_may_set_the_result(keys, winner):
    match = red_ahead()
    match.play("judge", Finish("time", **keys))
    assert match.game.result == Result(winner, RED_AHEAD)


@pytest.mark.parametrize(
    ("by", "command", "reason"),
    [
        ("red", Finish(winner="red"), reasons.JUDGE_ONLY),
        ("red", Finish(draw=True), reasons.JUDGE_ONLY),
        ("judge", Finish(), reasons.REASON_NEEDED),
        ("judge", Finish("time", "green"), reasons.NO_SUCH_SEAT),
        ("judge", Finish("time", "red", draw=True), reasons.WINNER_OR_DRAW),
        ("judge", Concede(), reasons.SEAT_ONLY),
    ],
)
def test_a_bad_ending_is_refused(by, command, reason):
    with refused(reason):
        red_ahead().play(by, command)


@pytest.mark.parametrize(
    ("by", "command"),
    [
        *(("red", command) for command in (Walk(), Undo(0), Redo(), Concede(), Salt("s"))),
        ("red", Finish()),
        (judge_for("red"), Walk()),
        ("judge", Redo("why")),
        ("judge", Pause("why")),
    ],
)
def test_a_finished_game_takes_no_more_play(by, command):
    match = red_ahead(goal=2)
    with refused(reasons.FINISHED):
        match.play(by, command)


def test_a_finished_game_still_takes_notes_disputes_and_a_judges_word():
    match = red_ahead(goal=2)
    match.play("red", Note("good game"))
    match.play("blue", Dispute(1, "too far"))
    match.play("judge", Ruling(1, Verdict.OVERTURNED, "so it was"))
    assert kinds(match.play("judge", Finish("forfeit", "blue"))) == [e.FinishRuled, e.GameFinished]
    assert match.game.result == Result("blue", RED_AHEAD)


@pytest.mark.parametrize(("by", "ending"), [("red", Concede()), ("judge", Finish("time"))])
def test_a_judges_undo_to_the_latest_action_removes_an_ending_and_a_redo_restores_it(by, ending):
    match = red_ahead()
    match.play(by, ending)
    result = match.game.result
    assert kinds(match.play("judge", Undo(1, "slip"))) == [
        e.Undone,
        e.GameReopened,
        e.DiceCommitted,
    ]
    assert (match.game.result, scores(match)) == (None, (2, 0))
    assert kinds(match.play("judge", Redo("meant"))) == [e.Redone, e.GameFinished, e.DiceRevealed]
    assert match.game.result == result


def test_a_correction_changes_a_result_or_reopens_the_game():
    match = red_ahead(goal=2)
    match.play("judge", Correct("blue", 5, "miscounted"))
    assert match.game.result.winner == "blue"
    corrections = (Correct("red", 1), Correct("blue", 1))
    entry = match.play("judge", Ruling(1, Verdict.OVERTURNED, "both were", corrections))
    assert kinds(entry)[-2:] == [e.GameReopened, e.DiceCommitted]


def test_a_reopened_game_never_rolls_from_a_revealed_secret_even_after_a_redo():
    match = race(goal=1000)
    match.play("red", Salt("old"))
    match.play("red", Run(5))
    match.play("red", Concede())
    for command in (Undo(2, "slip"), Redo("meant"), Undo(0, "replay it all")):
        match.play("judge", command)
    assert match.game.may_salt == ["red", "blue"]
    match.play("red", Salt("new"))

    secret, first = secret_of(0, nth=2), match.game.cup.rolled
    assert first >= 5
    assert match.game.cup.commitment == commitment_to(secret)
    assert secret.hex().encode() not in match.export()
    game, numbers = match.game.terms.id, range(first, first + 20)
    expected = tuple(die(secret, game, {"red": "new"}, n, 6) for n in numbers)
    assert match.play("red", Run(20)).rolls[0].faces == expected
    assert audit(match.export(), RULESETS).ok


def test_a_correction_cannot_roll_once_the_secret_is_revealed():
    match = red_ahead(goal=2)
    with refused(reasons.NO_DICE_AFTER_THE_END):
        match.play("judge", Correct("blue", reason="roll for it"))
