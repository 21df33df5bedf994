"""Forks, and games restored from a backup."""

from fleetlog.engine import Actor, Role, audit
from fleetlog.engine import events as e
from fleetlog.engine.base import reasons
from fleetlog.engine.commands import Concede, Dispute, Fork, Pause, Redo, Restore, Salt, Undo
from fleetlog.engine.play import commitment_to
from tests.engine.helpers import ADMIN, Host, kinds, played, refused, secret_of
from tests.support.toy import RULESETS, Run, Walk, race


def fork_of(parent, seq=None):
    """The host is given none of the parent's secrets."""
    fork = Host(parent, seq)
    fork.play(Actor("fan", Role.SPECTATOR), Fork("what-if"))
    return fork


def doubts(data):
    return " ".join(map(str, audit(data, RULESETS).not_proven))


def test_a_fork_starts_from_the_state_at_any_entry():
    parent = played()
    fork = fork_of(parent, 4)
    assert fork.game.state == parent.timeline.at(4).state
    assert (fork.game.terms.id, fork.game.terms.parent) == ("what-if", parent.game.terms.id)
    assert fork.play("red", Walk()).game == "what-if"


def test_a_forks_dice_tell_nothing_of_its_parents():
    parent = played(finished=False)
    fork = fork_of(parent)
    assert fork.game.may_salt == ["red", "blue"]
    assert fork.play("red", Run(12)).rolls != parent.play("red", Run(12)).rolls
    (revealed,) = (x for x in fork.play("red", Concede()).events if isinstance(x, e.DiceRevealed))
    assert revealed.commitment != parent.game.cup.commitment
    assert secret_of(0).hex().encode() not in fork.export()


def test_a_forks_export_holds_the_prefix_and_audits_as_unofficial():
    parent = played()
    fork = fork_of(parent, 3)
    fork.play("blue", Run())
    fork.play("blue", Concede())
    assert parent.records[3].data in fork.export()
    assert audit(fork.export(), RULESETS).game == fork.game
    assert f"unofficial fork of {parent.game.terms.id} at entry 3" in doubts(fork.export())
    assert "whose secret this log does not reveal" in doubts(fork.export())


def test_a_fork_cannot_undo_or_redo_into_its_prefix():
    fork = fork_of(played(), 5)
    with refused(reasons.NOTHING_TO_REDO):
        fork.play("blue", Redo())
    fork.play("red", Walk())
    for to in (0, 3):
        with refused(reasons.BEFORE_FORK, "to"):
            fork.play(ADMIN, Undo(to, "why"))
    assert kinds(fork.play("red", Undo(6))) == [e.Undone]


def test_a_fork_leaves_its_parents_proposal_disputes_and_pause_behind():
    parent = played(finished=False)
    parent.play("red", Undo(0))
    parent.play("red", Dispute(6, "cocked"))
    parent.play("judge", Pause("looking"))
    game = fork_of(parent).game
    assert (game.proposal, game.disputes, game.paused) == (None, (), False)


def test_a_fork_of_a_finished_game_gets_a_secret_when_it_is_reopened():
    parent = played()
    fork = fork_of(parent)
    assert (fork.game.result, fork.game.cup.commitment) == (parent.game.result, None)
    assert kinds(fork.play(ADMIN, Undo(9, "play on")))[-1] is e.DiceCommitted
    assert audit(fork.export(), RULESETS).ok


def test_a_restored_game_rolls_from_a_new_secret_and_reveals_both_at_the_end():
    lost = played(finished=False)
    host = Host(lost, 5, secrets=[secret_of(0)])
    assert kinds(host.play(ADMIN, Restore())) == [e.Restored, e.DiceCommitted]
    host.play("red", Salt("fresh"))
    host.play("blue", Run(3))
    new = host.game.cup.commitment
    ending = host.play("red", Concede())
    assert [event.commitment for event in ending.events[-2:]] == [commitment_to(secret_of(0)), new]
    assert commitment_to(secret_of(0)) != new
    assert "restored from a backup (entry 6)" in doubts(host.export())
    assert "does not reveal" not in doubts(host.export())


def test_only_the_admin_restores():
    for actor in ("red", Actor("judge", Role.JUDGE)):
        with refused(reasons.NOT_A_PLAYER):
            Host(race()).play(actor, Restore())
