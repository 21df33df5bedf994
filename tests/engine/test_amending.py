"""The seats' own corrections: proposed by one, accepted by the others."""

import attrs
import pytest

from fleetlog.engine import Export, Language, Refusal, audit, tell
from fleetlog.engine import events as e
from fleetlog.engine.base import reasons
from fleetlog.engine.commands import Accept, Amend, Concede, Decline, Pause, Redo, Undo, Withdraw
from fleetlog.engine.description import describe
from tests.engine.helpers import kinds, refused, scores
from tests.support import toy
from tests.support.toy import RULESETS, Correct, Run, Walk, race

RED_TO_1 = Amend((Correct("red", 1),), "It was 1.", entry=1)


def mistyped(*seats, **keys):
    """Red walks 3 by mistake in entry 1, and blue walks 2 in entry 2."""
    match = race(*seats, **keys)
    match.play("red", Walk(3))
    match.play("blue", Walk(2))
    return match


def test_an_amendment_applies_once_accepted_and_keeps_the_play_since():
    match = mistyped()
    assert kinds(match.play("red", RED_TO_1)) == [e.Proposed]
    assert scores(match) == (3, 2)
    entry = match.play("blue", Accept(3))
    assert entry.events[1:] == (
        e.Amended("red", ("blue",), "It was 1.", entry=1),
        toy.Moved("T3", "red", 1),
    )
    assert (scores(match), match.game.proposal) == ((1, 2), None)
    assert audit(match.export(), RULESETS).game == match.game


def test_the_proposal_says_what_it_would_set():
    (event,) = mistyped().play("red", RED_TO_1).events
    assert str(tell(toy.RULES, event)) == (
        "red proposes to mend a mistake in entry 1 (seat: red, score: 1). Reason: “It was 1.”"
    )


def test_every_other_seat_must_accept():
    match = mistyped("red", "blue", "green")
    match.play("red", RED_TO_1)
    match.play("blue", Accept(3))
    assert (scores(match), match.game.line.tip) == ((3, 2, 0), 2)
    match.play("green", Accept(3))
    assert (scores(match), match.game.line.tip) == ((1, 2, 0), 5)


def test_a_lone_seat_amends_at_once():
    match = race("red")
    match.play("red", Walk(3))
    assert kinds(match.play("red", RED_TO_1)) == [e.Amended, toy.Moved]
    assert match.game.line.tip == 2


@pytest.mark.parametrize(
    ("by", "answer"), [("blue", Decline(3)), ("red", Withdraw(3)), ("blue", Walk(1))]
)
def test_a_proposal_that_is_not_accepted_corrects_nothing(by, answer):
    match = mistyped()
    match.play("red", RED_TO_1)
    match.play(by, answer)
    assert (scores(match)[0], match.game.proposal) == (3, None)


@pytest.mark.parametrize(("asker", "other"), [("red", "blue"), ("blue", "red")])
def test_it_is_one_action_that_neither_seat_undoes_alone(asker, other):
    match = mistyped()
    match.play("red", Amend((Correct("red", 1), Correct("blue", 9))))
    match.play("blue", Accept(3))
    assert kinds(match.play(asker, Undo(2))) == [e.Proposed]
    match.play(other, Accept(5))
    assert scores(match) == (3, 2)
    match.play(asker, Redo())
    match.play(other, Accept(7))
    assert scores(match) == (1, 9)


def test_it_reopens_a_game_that_ended_by_the_rules_with_new_dice():
    match = race(goal=3)
    match.play("red", Walk(3))
    assert match.game.result and match.game.may_amend
    match.play("red", RED_TO_1)
    assert {Accept, Decline} <= {type(action.command) for action in match.actions("blue")}
    assert kinds(match.play("blue", Accept(2)))[-2:] == [e.GameReopened, e.DiceCommitted]
    match.play("blue", Run())
    assert audit(match.export(), RULESETS).ok


def test_a_declined_amendment_leaves_a_finished_game_closed():
    match = race(goal=3)
    match.play("red", Walk(3))
    match.play("red", RED_TO_1)
    match.play("blue", Decline(2))
    for command in (Accept(2), Walk(1), Undo(0)):
        with refused(reasons.FINISHED):
            match.play("blue", command)


@pytest.mark.parametrize(
    ("keys", "before", "reason"),
    [
        ({"undo": "judge"}, [], reasons.JUDGE_CORRECTS),
        ({}, [("blue", Concede())], reasons.FINISHED),
        ({}, [("judge", Pause("why"))], reasons.PAUSED),
        ({}, [("red", Undo(0))], reasons.PROPOSAL_OPEN),
    ],
)
def test_it_is_refused_whenever_the_game_says_that_it_may_not_be_amended(keys, before, reason):
    match = mistyped(**keys)
    for step in before:
        match.play(*step)
    assert not match.game.may_amend
    with refused(reason):
        match.play("red", RED_TO_1)


@pytest.mark.parametrize(
    ("by", "command", "reason", "field"),
    [
        ("red", Amend((Correct("red", 1), Correct("pink", 1))), toy.NOT_RACING, "corrections[1]"),
        ("red", Amend((Correct("red"),)), reasons.AMEND_ROLLS, "corrections[0]"),
        ("red", attrs.evolve(RED_TO_1, entry=9), reasons.NO_SUCH_ENTRY, "entry"),
        ("judge", RED_TO_1, reasons.SEAT_ONLY, None),
    ],
)
def test_a_bad_amendment_is_refused_when_it_is_proposed(by, command, reason, field):
    with refused(reason, field):
        mistyped().play(by, command)


def test_an_amendment_needs_a_correction():
    with pytest.raises(Refusal) as caught:
        mistyped().play("red", Amend(()))
    assert caught.value.field == "amend.corrections"


def test_an_open_amendment_survives_a_snapshot():
    match = mistyped()
    match.play("red", RED_TO_1)
    assert match.codec.thaw(match.codec.freeze(match.game)) == match.game


@pytest.mark.parametrize(
    ("changes", "walk"),
    [
        ({"commands": {"amend": Walk, "run": Run, "correct": Correct}}, "amend"),
        ({"events": {"amended": toy.Moved}}, "walk"),
    ],
)
def test_a_rule_set_that_already_had_the_tag_keeps_it(changes, walk):
    rules = attrs.evolve(toy.RULES, **changes)
    match = race(rules=rules)
    match.play("red", {walk: {"steps": 2}})
    assert scores(match) == (2, 0) and not match.game.may_amend
    assert Export(match.export(), {"toy": rules}).at() == match.game
    described = describe(rules, Language.EN)
    assert "amend" not in [tag.name for tag in described.commands if tag.common]
