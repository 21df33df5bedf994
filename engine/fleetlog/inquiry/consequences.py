"""All that an undo, a redo or an amendment would do, for whoever must agree to it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from typing import Any

from attrs import evolve as changed
from attrs import frozen

from fleetlog.engine import Actor, Entry, Game, Role
from fleetlog.engine import commands as c
from fleetlog.engine import events as e
from fleetlog.engine.base import invalid
from fleetlog.engine.play import amendment_events, rehearse
from fleetlog.inquiry.annotations import is_ending
from fleetlog.inquiry.changes import Change, compare
from fleetlog.inquiry.log import Log

__all__ = ["Consequences", "consequences", "open_proposal"]

_MOST_LISTED = 500
_JUDGE = Actor("consequences", Role.JUDGE)
_BOOKKEEPING = (
    e.ProposalAccepted,
    e.ProposalVoided,
    e.DiceCommitted,
    e.DiceRevealed,
    e.TimeStarted,
    e.TimeStopped,
)
_NOT_A_MEND = invalid(
    "Only an undo, a redo or an amendment has consequences to list. Preview any other command.",
    "Последствия перечисляются только для отмены, возврата и исправления."
    " Для других команд есть предпросмотр.",
    id="game.no_consequences",
)


@frozen
class Consequences:
    """The entries that would go or come back, the new `events`, and how the game would change.

    The entries keep only the events that happened on the table: not, say, that a proposal lapsed.
    """

    removed: Sequence[Entry] = ()
    restored: Sequence[Entry] = ()
    events: Sequence[Any] = ()
    changes: Sequence[Change] = ()
    more: int = 0
    """How many entries go or come back beyond those listed."""


def open_proposal(game: Game) -> c.Undo | c.Redo | c.Amend | None:
    """The undo, redo or amendment that the seats are being asked to agree to."""
    proposal = game.proposal
    if proposal is None or proposal.kind is e.ProposalKind.FINISH:
        return None
    if proposal.kind is e.ProposalKind.AMEND:
        return c.Amend(proposal.corrections)
    return c.Redo() if proposal.to is None else c.Undo(proposal.to)


def consequences(log: Log, command: object) -> Consequences:
    """What a command would do now if everyone agreed to it. One that cannot apply is refused."""
    now = changed(log.at(log.head), proposal=None)
    match command:
        case c.Undo(to):
            rehearse(now, _JUDGE, c.Undo(to, "?"), log.at)
            later = log.entries(to + 1)
            gone = (f.entry for f in later if f.stands or (is_ending(f.entry) and not f.undone))
            after = _with_state(now, log.at(to).state, ends_by_rules=True)
            removed, more = _at_the_table(gone)
            return Consequences(removed, (), _new_result(now, after), compare(now, after), more)
        case c.Redo():
            rehearse(now, _JUDGE, c.Redo("?"), log.at)
            undo = log.annotations.undos[-1]
            back = (f.entry for f in log.entries(undo.to + 1, undo.seq) if f.undone == undo)
            then = log.at(undo.seq - 1)
            after = changed(now, state=then.state, result=then.result)
            restored, more = _at_the_table(back)
            return Consequences((), restored, (), compare(now, after), more)
        case c.Amend(corrections):
            events = amendment_events(now, corrections)
            state = reduce(now.rules.evolve, events, now.state)
            after = _with_state(now, state, ends_by_rules=now.ending is None)
            return Consequences((), (), [*events, *_new_result(now, after)], compare(now, after))
        case _:
            raise _NOT_A_MEND().at("command")


def _with_state(game: Game, state: Any, *, ends_by_rules: bool) -> Game:
    result = game.rules.result(state) if ends_by_rules else game.result
    return changed(game, state=state, result=result)


def _new_result(now: Game, after: Game) -> list[Any]:
    if (result := after.result) == now.result:
        return []
    return [e.GameFinished(result.winner, result.scores) if result else e.GameReopened()]


def _at_the_table(entries: Iterator[Entry]) -> tuple[list[Entry], int]:
    """The first entries without their bookkeeping, and how many more there are."""
    listed = [
        changed(entry, events=tuple(x for x in entry.events if not isinstance(x, _BOOKKEEPING)))
        for entry in islice(entries, _MOST_LISTED)
    ]
    return listed, sum(1 for _ in entries)
