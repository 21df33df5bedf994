"""A dispute goes back to the judges when its ruling is undone."""

from fleetlog.engine import audit, commands
from fleetlog.engine.commands import Dispute, Redo, Ruling, Undo, Verdict
from tests.support.toy import RULESETS, Correct, Walk, race


def overturn(entry):
    return Ruling(entry, Verdict.OVERTURNED, "measured", (Correct("red", 0),))


def twice_ruled():
    """Entries 1 and 2 are disputed in 3 and 4, and ruled on in 5 and 6."""
    match = race()
    match.play("red", Walk(3))
    match.play("red", Walk(3))
    match.play("blue", Dispute(1, "too far"))
    match.play("blue", Dispute(2, "too far again"))
    match.play("judge", overturn(1))
    match.play("judge", overturn(2))
    return match


def disputed(match):
    return [dispute.entry for dispute in match.game.disputes]


def test_each_undone_ruling_reopens_its_disputes_and_a_redo_closes_them():
    match = twice_ruled()
    seen = []
    for command in (Undo(5, "why"), Undo(2, "why"), Redo("why"), Redo("why"), Undo(0, "why")):
        match.play("judge", command)
        seen.append(disputed(match))
    assert seen == [[2], [1, 2], [2], [], [1, 2]]
    assert audit(match.export(), RULESETS).game == match.game


def test_a_ruling_without_corrections_is_not_undone():
    match = twice_ruled()
    match.play("judge", Undo(2, "why"))
    match.play("judge", Ruling(1, Verdict.UPHELD, "measured again"))
    match.play("judge", Undo(0, "why"))
    assert disputed(match) == [2]


def test_a_game_of_the_first_kernel_keeps_its_disputes_closed(monkeypatch):
    monkeypatch.setattr(commands, "KERNEL_VERSION", 1)
    match = twice_ruled()
    match.play("judge", Undo(2, "why"))
    assert disputed(match) == []
