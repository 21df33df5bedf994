"""Undo, redo and proposals."""

import pytest

from fleetlog.engine import Export
from fleetlog.engine import events as e
from fleetlog.engine.base import reasons
from fleetlog.engine.commands import (
    Accept,
    Concede,
    Decline,
    Dispute,
    Finish,
    Note,
    Pause,
    Redo,
    Salt,
    Undo,
    Withdraw,
)
from tests.engine.helpers import judge_for, kinds, refused, scores
from tests.support.toy import RULESETS, Correct, Run, Walk, race


def proposed(*seats):
    """Red has rolled in entry 1, and asks in entry 2 to take it back."""
    match = race(*seats)
    match.play("red", Run())
    assert kinds(match.play("red", Undo(0, "wrong unit"))) == [e.Proposed]
    return match


def test_a_seat_undoes_its_own_diceless_actions_alone_and_the_log_keeps_them():
    match = race()
    for seat, steps in (("blue", 1), ("red", 2), ("red", 3)):
        match.play(seat, Walk(steps))
    before = list(match.records)
    assert match.play("red", Undo(1)).events == (e.Undone(1, 3, (), "", "red"),)
    assert match.records[:4] == before
    export = Export(match.export(), RULESETS)
    assert [export.at(seq).state.scores["red"] for seq in range(5)] == [0, 0, 2, 5, 0]


def test_undoing_a_roll_takes_consent_and_records_who_gave_it():
    match = proposed()
    assert scores(match) != (0, 0)
    assert match.play("blue", Accept(2)).events[-1] == e.Undone(
        0, 1, ("blue",), "wrong unit", "red"
    )
    assert (scores(match), match.game.proposal) == ((0, 0), None)


def test_an_undo_never_rewinds_the_dice():
    match = race()
    first = match.play("red", Run(5))
    match.play("judge", Undo(0, "again"))
    assert match.play("red", Run(5)).rolls[0].first == sum(len(r.faces) for r in first.rolls)


def test_salts_disputes_and_pauses_outlast_an_undo():
    match = race()
    match.play("red", Walk())
    match.play("red", Salt("r"))
    match.play("blue", Dispute(1, "too far"))
    match.play("judge", Pause("looking"))
    match.play("judge", Undo(0, "it was"))
    game = match.game
    assert (game.cup.salts, len(game.disputes), game.paused) == ({"red": "r"}, 1, True)


@pytest.mark.parametrize(
    ("to", "reason"),
    [
        (2, reasons.DOES_NOT_STAND),
        (3, reasons.DOES_NOT_STAND),
        (4, reasons.DOES_NOT_STAND),
        (5, reasons.NOTHING_TO_UNDO),
        (6, reasons.NO_SUCH_ENTRY),
    ],
)
def test_an_undo_returns_to_a_standing_action_and_removes_something(to, reason):
    match = race()
    for command in (Walk(), Note("hm"), Walk(), Undo(1), Walk()):
        match.play("red", command)
    with refused(reason, "to"):
        match.play("red", Undo(to))


def test_a_redo_brings_back_the_same_dice_and_takes_the_same_consent():
    match = proposed()
    rolled = match.game
    match.play("blue", Accept(2))
    assert kinds(match.play("red", Redo())) == [e.Proposed]
    assert match.play("blue", Accept(4)).rolls == ()
    assert (match.game.state, match.game.cup.rolled) == (rolled.state, rolled.cup.rolled)


def test_redos_unwind_undos_latest_first_until_a_new_action():
    match = race()
    for command in (Walk(1), Walk(2), Undo(1), Undo(0), Note("hm"), Redo()):
        match.play("red", command)
    assert scores(match) == (1, 0)
    match.play("blue", Walk())
    with refused(reasons.NOTHING_TO_REDO):
        match.play("red", Redo())


def test_only_one_proposal_is_open_at_a_time():
    match = proposed()
    for command in (Undo(0), Finish()):
        with refused(reasons.PROPOSAL_OPEN):
            match.play("blue", command)


@pytest.mark.parametrize(
    ("by", "command", "closing"),
    [
        ("red", Withdraw(2), e.ProposalWithdrawn),
        ("blue", Decline(2), e.ProposalDeclined),
        ("red", Walk(), e.ProposalVoided),
        ("judge", Correct("red", 1, "typo"), e.ProposalVoided),
        ("judge", Undo(0, "agreed"), e.ProposalVoided),
    ],
)
def test_an_accept_that_comes_second_is_refused(by, command, closing):
    match = proposed()
    assert kinds(match.play(by, command))[0] is closing
    with refused(reasons.PROPOSAL_NOT_OPEN):
        match.play("blue", Accept(2))


def test_a_withdrawal_that_comes_second_is_refused():
    match = proposed()
    match.play("blue", Accept(2))
    with refused(reasons.PROPOSAL_NOT_OPEN):
        match.play("red", Withdraw(2))


def test_a_note_leaves_a_proposal_open_and_an_ending_does_not():
    match = proposed()
    match.play("blue", Note("let me think"))
    assert match.game.proposal.seq == 2
    match.play("blue", Concede())
    assert match.game.proposal is None


@pytest.mark.parametrize(
    ("by", "command", "reason"),
    [
        ("red", Accept(2), reasons.OWN_PROPOSAL),
        ("red", Decline(2), reasons.OWN_PROPOSAL),
        ("blue", Withdraw(2), reasons.NOT_OWN_PROPOSAL),
        ("blue", Accept(1), reasons.PROPOSAL_NOT_OPEN),
        ("judge", Accept(2), reasons.SEAT_ONLY),
    ],
)
def test_only_the_other_seats_answer_and_only_the_asker_withdraws(by, command, reason):
    with refused(reason):
        proposed().play(by, command)


def test_with_three_seats_both_others_must_accept():
    match = proposed("red", "blue", "green")
    assert kinds(match.play("green", Accept(2))) == [e.ProposalAccepted]
    with refused(reasons.AGREED_ALREADY):
        match.play("green", Accept(2))
    assert match.play("blue", Accept(2)).events[-1].agreed == ("green", "blue")
    assert scores(match) == (0, 0, 0)


def test_a_lone_seat_has_nobody_to_ask():
    match = race("solo")
    match.play("solo", Run())
    assert kinds(match.play("solo", Undo(0))) == [e.Undone]


def test_a_judge_undoes_outright_with_a_reason_and_only_a_judge_redoes_it():
    match = race()
    match.play("red", Walk())
    with refused(reasons.REASON_NEEDED, "reason"):
        match.play("judge", Undo(0, " "))
    match.play("judge", Undo(0, "out of turn"))
    with refused(reasons.JUDGES_UNDO):
        match.play("red", Redo())
    match.play("judge", Redo("it was not"))
    assert scores(match) == (1, 0)


@pytest.mark.parametrize(
    ("by", "command"), [("judge", Correct("red", 9, "typo")), (judge_for("red"), Walk())]
)
def test_only_a_judge_removes_a_judges_action(by, command):
    match = race()
    match.play(by, command)
    match.play("red", Walk())
    with refused(reasons.JUDGES_ACTION):
        match.play("red", Undo(0))
    assert kinds(match.play("red", Undo(1))) == [e.Undone]


def test_a_judge_acting_for_a_seat_is_logged_so_and_needs_the_seats_consent():
    match = race()
    assert match.play(judge_for("red"), Run()).actor == judge_for("red")
    assert kinds(match.play(judge_for("red"), Undo(0))) == [e.Proposed]
    match.play(judge_for("blue"), Accept(2))
    assert scores(match) == (0, 0)


def test_under_the_judge_policy_no_seat_undoes_or_redoes():
    match = race(undo="judge")
    match.play("red", Walk())
    with refused(reasons.JUDGE_UNDOES):
        match.play("red", Undo(0))
    match.play("judge", Undo(0, "asked to"))
    with refused(reasons.JUDGE_UNDOES):
        match.play("red", Redo())
    assert scores(match) == (0, 0)
