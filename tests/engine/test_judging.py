"""Roles, pauses, corrections, disputes and rulings."""

import pytest

from fleetlog.engine import Actor, Code, Export, Role
from fleetlog.engine import events as e
from fleetlog.engine.base import reasons
from fleetlog.engine.commands import (
    Concede,
    Dispute,
    Finish,
    Note,
    Pause,
    Resume,
    Ruling,
    Salt,
    Undo,
    Verdict,
)
from fleetlog.engine.match import actor_named
from tests.engine.helpers import judge_for, kinds, refused, scores
from tests.support import toy
from tests.support.toy import RULESETS, Correct, Walk, race


def disputed():
    """Blue disputes red's walk in entry 1, and play goes on."""
    match = race()
    match.play("red", Walk(3))
    match.play("blue", Dispute(1, "that was two"))
    match.play("blue", Walk(1))
    return match


@pytest.mark.parametrize(
    "actor",
    [Actor("c", Role.SPECTATOR, "red"), Actor("c", Role.ORGANISER), Actor("c", Role.PLAYER)],
)
def test_those_with_no_part_in_the_game_can_do_nothing(actor):
    match = race()
    assert list(match.actions(actor)) == []
    for command in (Walk(), Note("hello")):
        with refused(reasons.NOT_A_PLAYER):
            match.play(actor, command)


@pytest.mark.parametrize("by", ["red", judge_for("red")])
@pytest.mark.parametrize(
    "command", [Correct("red", 9, "why"), Pause("why"), Ruling(0, Verdict.UPHELD, "why")]
)
def test_a_seat_has_none_of_a_judges_powers(by, command):
    with refused(reasons.JUDGE_ONLY) as caught:
        race().play(by, command)
    assert caught.value.code is Code.FORBIDDEN


def test_a_judge_plays_only_for_a_seat_that_exists():
    with refused(reasons.SEAT_ONLY):
        race().play("judge", Walk())
    with refused(reasons.NO_SUCH_SEAT):
        race().play(judge_for("green"), Walk())


def test_a_seat_cannot_act_for_another():
    with refused(reasons.JUDGE_ACTS_FOR, "as"):
        actor_named("red", acting_for="blue")


def test_a_rules_refusal_cites_its_rule_and_mark():
    with refused(toy.TOO_FAR) as caught:
        race().play("red", Walk(4))
    assert (caught.value.code, caught.value.rule, caught.value.marks) == (Code.ILLEGAL, "T1", "S")


def test_a_pause_leaves_the_seats_only_notes_and_disputes():
    match = disputed()
    match.play("judge", Pause("looking"))
    assert not match.game.to_act
    for command in (Walk(), Undo(1), Concede(), Finish(), Salt("s")):
        with refused(reasons.PAUSED):
            match.play("blue", command)
    match.play("blue", Note("waiting"))
    match.play("red", Dispute(3, "and that one"))
    match.play(judge_for("red"), Walk())
    match.play("judge", Resume("done"))
    match.play("blue", Walk())
    assert scores(match) == (4, 2)


def test_pause_and_resume_take_turns():
    match = race()
    with refused(reasons.NOT_PAUSED):
        match.play("judge", Resume("why"))
    match.play("judge", Pause("why"))
    with refused(reasons.PAUSED):
        match.play("judge", Pause("why"))


def test_a_correction_needs_a_reason_and_logs_it():
    match = race()
    with refused(reasons.REASON_NEEDED, "reason"):
        match.play("judge", Correct("red", 7))
    entry = match.play("judge", Correct("red", 7, "a head start"))
    assert entry.events == (e.Corrected("a head start"), toy.Moved("T3", "red", 7))


@pytest.mark.parametrize(
    ("by", "command"),
    [("red", Note("x", 1)), ("red", Dispute(1, "x")), ("judge", Ruling(1, Verdict.UPHELD, "x"))],
)
def test_only_an_entry_in_the_log_can_be_spoken_of(by, command):
    with refused(reasons.NO_SUCH_ENTRY, "entry"):
        race().play(by, command)


def test_a_ruling_closes_the_disputes_of_its_entry_alone():
    match = disputed()
    match.play("red", Dispute(3, "and that one"))
    match.play("red", Dispute(1, "it was three"))
    match.play("judge", Ruling(1, Verdict.UPHELD, "measured"))
    assert [(dispute.entry, dispute.seat) for dispute in match.game.disputes] == [(3, "red")]
    assert kinds(match.play("blue", Undo(1))) == [e.Undone], "a bare ruling is not an action"


def test_a_rulings_corrections_are_one_action_and_the_play_since_stands():
    match = disputed()
    corrections = (Correct("red", 0), Correct("red", 2))
    entry = match.play("judge", Ruling(1, Verdict.OVERTURNED, "measured", corrections))
    assert kinds(entry) == [e.Ruled, toy.Moved, toy.Moved]
    assert Export(match.export(), RULESETS).at().state.scores == {"red": 2, "blue": 1}
    with refused(reasons.JUDGES_ACTION):
        match.play("red", Undo(3))
    match.play("judge", Undo(3, "measured again"))
    assert scores(match) == (3, 1)


def test_a_ruling_with_one_bad_correction_changes_nothing():
    match = disputed()
    before, corrections = match.game, (Correct("red", 2), Correct("green", 2))
    with refused(toy.NOT_RACING, "corrections[1]"):
        match.play("judge", Ruling(1, Verdict.OVERTURNED, "measured", corrections))
    assert match.game == before


def test_a_seat_cannot_bury_the_judges_in_disputes():
    match = race()
    for _ in range(32):
        match.play("red", Dispute(0, "again"))
    with refused(reasons.TOO_MANY_DISPUTES):
        match.play("red", Dispute(0, "again"))
    match.play("blue", Dispute(1, "enough"))
    assert len(match.game.disputes) == 33
