"""The reducer: a game and its next entry give the next game."""

from collections.abc import Iterable
from typing import Any, assert_never

from attrs import evolve as changed

from fleetlog.engine import events as e
from fleetlog.engine.commands import COMMANDS, HOST_COMMANDS, Accept, Amend, Create, Ruling
from fleetlog.engine.model.clock import Clock
from fleetlog.engine.model.entry import Entry
from fleetlog.engine.model.game import (
    DiceState,
    Ending,
    Game,
    OpenDispute,
    Past,
    Proposal,
    Redoable,
    Terms,
)
from fleetlog.engine.model.undo_index import UndoIndex
from fleetlog.engine.play import banks, disputes
from fleetlog.engine.ruleset.definition import AnyRuleSet, Result

__all__ = ["begin", "evolve", "fold", "is_action"]

KERNEL_COMMANDS = frozenset((*COMMANDS.values(), *HOST_COMMANDS.values()))


def is_action(command: object, events: Iterable[object] = ()) -> bool:
    """Whether a command changes the rule set's state, and so can be undone.

    Only its entry's `events` tell whether it carried an amendment.
    """
    if type(command) not in KERNEL_COMMANDS:
        return True
    if isinstance(command, Accept | Amend):
        return any(isinstance(event, e.Amended) for event in events)
    return isinstance(command, Ruling) and bool(command.corrections)


def begin(rules: AnyRuleSet, game_id: str, create: Create) -> Game:
    """The game just before entry 0's events."""
    terms = Terms(game_id, create.title, create.kernel, create.seats, create.dice, create.undo)
    state = rules.start(create.setup, create.seats)
    clock = Clock.full(create.clock, create.seats) if create.clock else None
    return Game(rules, terms, -1, state, UndoIndex.rooted(0), clock=clock)


def evolve(game: Game, entry: Entry, past: Past) -> Game:
    """The game after `entry`. Play, replay and the audit all get their state from here."""
    return fold(game, (entry,), past)


def fold(game: Game, entries: Iterable[Entry], past: Past) -> Game:
    """The game after all the entries. Those in between are made only for the kernel's events."""
    seq, state, line, cup, redoable = game.seq, game.state, game.line, game.cup, game.redoable
    for entry in entries:
        seq, actor = entry.seq, entry.actor
        if entry.game != game.terms.id:
            game = changed(game, terms=changed(game.terms, id=entry.game))
        if is_action(entry.command, entry.events):
            line = line.extended(
                seq,
                # An amendment is every seat's, so none can undo it alone.
                seat=None if isinstance(entry.command, Accept) else actor.seat,
                rolled=bool(entry.rolls),
                by_judge=actor.is_judge,
                after_undo=redoable is not None,
            )
            redoable = None
        if entry.rolls and cup.commitment is not None:
            rolled = cup.rolled + sum([len(roll.faces) for roll in entry.rolls])
            cup = DiceState(cup.commitment, cup.salts, rolled, True, cup.sealed, cup.joined)
        if actor.seat and cup.commitment is not None and actor.seat not in cup.joined:
            cup = changed(cup, joined=(*cup.joined, actor.seat))

        # No entry has both the rule set's events and a kernel event that moves its state, so the
        # two kinds can be folded apart.
        own = []
        for event in entry.events:
            if type(event) in e.KERNEL_EVENTS:
                own.append(event)
            else:
                state = game.rules.evolve(state, event)
        if own:
            game = apply(_advanced(game, seq, state, line, cup, redoable), own, past)
            state, line, cup, redoable = game.state, game.line, game.cup, game.redoable
    return _advanced(game, seq, state, line, cup, redoable)


def _advanced(
    game: Game, seq: int, state: Any, line: UndoIndex, cup: DiceState, redoable: Redoable | None
) -> Game:
    """Every command comes here, and `changed` would take several times as long."""
    return Game(
        game.rules,
        game.terms,
        seq,
        state,
        line,
        cup,
        redoable,
        game.proposal,
        game.paused,
        game.disputes,
        game.ending,
        game.result,
        game.closed,
        game.clock,
    )


def apply(game: Game, events: Iterable[Any], past: Past) -> Game:
    """Folds in the kernel's events of the entry `game.seq`."""
    for event in events:
        game = _apply_one(game, event, past)
    return game


def _apply_one(game: Game, event: e.KernelEvent, past: Past) -> Game:
    cup = game.cup
    match event:
        case e.GameCreated() | e.Restored() | e.Noted() | e.Corrected() | e.ClockPressed():
            return game
        case e.Forked():
            terms = changed(game.terms, root=game.seq, parent=event.parent)
            line, cup = UndoIndex.rooted(game.seq), DiceState(rolled=cup.rolled)
            fork = Game(game.rules, terms, game.seq, game.state, line, cup)
            clock = game.clock and banks.after_fork(game.clock)
            return changed(fork, ending=game.ending, result=game.result, clock=clock)

        case e.DiceCommitted(commitment):
            sealed = (*cup.sealed, commitment)
            return changed(game, cup=DiceState(commitment, rolled=cup.rolled, sealed=sealed))
        case e.DiceRevealed(commitment):
            sealed = tuple(other for other in cup.sealed if other != commitment)
            return changed(game, cup=DiceState(rolled=cup.rolled, sealed=sealed))
        case e.Salted():
            return changed(game, cup=changed(cup, salts={**cup.salts, event.seat: event.value}))

        case e.Proposed():
            proposal = Proposal(game.seq, event.seat, event.kind, event.reason, event.to)
            proposal = changed(proposal, corrections=event.corrections or (), entry=event.entry)
            return changed(game, proposal=proposal)
        case e.ProposalAccepted():
            assert game.proposal is not None
            agreed = (*game.proposal.agreed, event.seat)
            return changed(game, proposal=changed(game.proposal, agreed=agreed))
        case e.ProposalDeclined() | e.ProposalWithdrawn() | e.ProposalVoided() | e.Amended():
            return changed(game, proposal=None)

        case e.Undone():
            redoable = Redoable(game.seq, event.seat is None, game.line.sole_seat_after(event.to))
            game = disputes.after_undo(game, event.to, past)
            return _rewound(game, past(event.to), event, redoable, ending=None)
        case e.Redone():
            then = past(event.undo - 1)
            game = disputes.after_redo(game, then, past)
            return _rewound(game, then, event, then.redoable, then.ending)

        case e.Conceded():
            return changed(game, ending=Ending(conceded=event.seat))
        case e.FinishAgreed():
            return changed(game, ending=Ending(), proposal=None)
        case e.FinishRuled():
            return changed(game, ending=Ending(event.winner, event.draw))
        case e.GameFinished():
            return changed(game, result=Result(event.winner, event.scores))
        case e.GameReopened():
            return changed(game, result=None)

        case e.Disputed():
            dispute = OpenDispute(game.seq, event.entry, event.seat, event.text)
            return changed(game, disputes=(*game.disputes, dispute))
        case e.Ruled():
            return disputes.after_ruling(game, event.entry)
        case e.Paused():
            return changed(game, paused=True)
        case e.Resumed():
            return changed(game, paused=False)

        case e.TimeStarted() | e.TimeStopped() | e.TimeGiven():
            assert game.clock is not None
            return changed(game, clock=banks.after_event(game.clock, event))
        case e.TimeClaimed():
            return changed(game, ending=Ending(out_of_time=event.out_of_time))
        case _:
            assert_never(event)


def _rewound(
    game: Game,
    then: Game,
    event: e.Undone | e.Redone,
    redoable: Redoable | None,
    ending: Ending | None,
) -> Game:
    """Only what the actions did goes back. Dice, salts, open disputes, pauses and time stay."""
    if game.clock and then.clock:
        alone = event.seat is not None and not event.agreed
        game = changed(game, clock=banks.after_rewind(game.clock, then.clock, alone=alone))
    game = changed(game, state=then.state, line=then.line, closed=then.closed)
    return changed(game, redoable=redoable, ending=ending, proposal=None)
