"""Undo, redo, amend and finish: what a seat does alone, what needs consent, what a judge does."""

from collections.abc import Iterator
from typing import assert_never

from fleetlog.engine import commands as c
from fleetlog.engine import events as e
from fleetlog.engine.base import reasons
from fleetlog.engine.base.actor import Actor
from fleetlog.engine.base.refusal import inside
from fleetlog.engine.model.game import Game, Past, Proposal
from fleetlog.engine.play.corrections import amendment_events
from fleetlog.engine.play.guards import check_entry, check_seat, judges_reason, seat_of

Events = Iterator[object]


def undo(game: Game, actor: Actor, command: c.Undo, past: Past) -> Events:
    """A seat goes back alone over its own actions that rolled nothing."""
    to, line = command.to, game.line
    seat = _seat_unless_judging(game, actor, command.reason)
    check_entry(game, to, "to")
    if to < game.terms.root:
        raise reasons.BEFORE_FORK(root=game.terms.root).at("to")
    if to != game.terms.root and not line.holds(to, lambda seq: past(seq).line):
        raise reasons.DOES_NOT_STAND(seq=to).at("to")
    if to == line.tip and game.ending is None:
        raise reasons.NOTHING_TO_UNDO(seq=to).at("to")
    if to < line.judged and not actor.is_judge:
        raise reasons.JUDGES_ACTION(seq=line.judged)

    if seat is None or seat == line.sole_seat_after(to):
        yield from void(game)
        yield e.Undone(to, line.tip, (), command.reason, seat)
    else:
        yield from _propose(game, Proposal(0, seat, e.ProposalKind.UNDO, command.reason, to))


def redo(game: Game, actor: Actor, command: c.Redo) -> Events:
    """The same test as for the undo says who needs consent."""
    seat = _seat_unless_judging(game, actor, command.reason)
    redoable = game.redoable
    if redoable is None:
        raise reasons.NOTHING_TO_REDO()
    if redoable.by_judge and not actor.is_judge:
        raise reasons.JUDGES_UNDO()

    if seat is None or seat == redoable.sole_seat:
        yield from void(game)
        yield e.Redone(redoable.undo, (), command.reason, seat)
    else:
        yield from _propose(game, Proposal(0, seat, e.ProposalKind.REDO, command.reason))


def amend(game: Game, actor: Actor, command: c.Amend) -> Events:
    """Corrections that the rules would refuse are refused now, and not when they are accepted."""
    seat, corrections = seat_of(game, actor), command.corrections
    if game.terms.undo is c.UndoPolicy.JUDGE:
        raise reasons.JUDGE_CORRECTS()
    if command.entry is not None:
        check_entry(game, command.entry, "entry")
    amendment_events(game, corrections)
    kind, reason = e.ProposalKind.AMEND, command.reason
    yield from _propose(
        game, Proposal(0, seat, kind, reason, corrections=corrections, entry=command.entry)
    )


def finish(game: Game, actor: Actor, command: c.Finish) -> Events:
    """Seats can only agree to the present score. A judge may also set the result."""
    if not actor.is_judging and command.winner is None and not command.draw:
        seat = seat_of(game, actor)
        yield from _propose(game, Proposal(0, seat, e.ProposalKind.FINISH, command.reason))
        return
    reason = judges_reason(actor, command.reason)
    if command.winner is not None:
        with inside("winner"):
            check_seat(game, command.winner)
            if command.draw:
                raise reasons.WINNER_OR_DRAW()
    yield from void(game)
    yield e.FinishRuled(reason, command.draw, command.winner)


def answer(game: Game, actor: Actor, command: c.Accept | c.Decline | c.Withdraw) -> Events:
    """The last of the other seats to accept carries the proposal."""
    seat, proposal = seat_of(game, actor), game.proposal
    if proposal is None or proposal.seq != command.proposal:
        raise reasons.PROPOSAL_NOT_OPEN(seq=command.proposal).at("proposal")
    if isinstance(command, c.Withdraw):
        if seat != proposal.seat:
            raise reasons.NOT_OWN_PROPOSAL(seat=proposal.seat)
        yield e.ProposalWithdrawn(proposal.seq, seat)
    elif seat == proposal.seat:
        raise reasons.OWN_PROPOSAL()
    elif isinstance(command, c.Decline):
        yield e.ProposalDeclined(proposal.seq, seat)
    elif seat in proposal.agreed:
        raise reasons.AGREED_ALREADY(seat=seat)
    else:
        yield e.ProposalAccepted(proposal.seq, seat)
        agreed = (*proposal.agreed, seat)
        if len(agreed) == len(game.terms.seats) - 1:
            yield from _carried(game, proposal, agreed)


def void(game: Game) -> Events:
    """Closes the open proposal, if any, because the game is moving on."""
    if game.proposal is not None:
        yield e.ProposalVoided(game.proposal.seq)


def _seat_unless_judging(game: Game, actor: Actor, reason: str) -> str | None:
    if actor.is_judging:
        judges_reason(actor, reason)
        return None
    if game.terms.undo is c.UndoPolicy.JUDGE:
        raise reasons.JUDGE_UNDOES()
    return seat_of(game, actor)


def _propose(game: Game, proposal: Proposal) -> Events:
    if game.proposal is not None:
        raise reasons.PROPOSAL_OPEN(seq=game.proposal.seq)
    if len(game.terms.seats) == 1:
        yield from _carried(game, proposal, agreed=())
    else:
        yield e.Proposed(
            proposal.seat,
            proposal.kind,
            proposal.reason,
            proposal.to,
            proposal.corrections or None,
            proposal.entry,
        )


def _carried(game: Game, proposal: Proposal, agreed: tuple[str, ...]) -> Events:
    # Whatever could have made the proposal wrong has voided it, so it needs no second check.
    match proposal.kind:
        case e.ProposalKind.UNDO:
            assert proposal.to is not None
            yield e.Undone(proposal.to, game.line.tip, agreed, proposal.reason, proposal.seat)
        case e.ProposalKind.REDO:
            assert game.redoable is not None
            yield e.Redone(game.redoable.undo, agreed, proposal.reason, proposal.seat)
        case e.ProposalKind.FINISH:
            yield e.FinishAgreed()
        case e.ProposalKind.AMEND:
            yield e.Amended(proposal.seat, agreed, proposal.reason, proposal.entry)
            yield from amendment_events(game, proposal.corrections)
        case _:
            assert_never(proposal.kind)
