"""A game after some entry. Its size does not grow with its log."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import frozen

from fleetlog.engine.commands import RulesCorrection, UndoPolicy
from fleetlog.engine.events import ProposalKind
from fleetlog.engine.model.clock import Clock
from fleetlog.engine.model.common_tags import common_tags
from fleetlog.engine.model.undo_index import UndoIndex
from fleetlog.engine.ruleset.definition import AnyRuleSet, Result
from fleetlog.engine.ruleset.dice import DiceMode

__all__ = ["DiceState", "Game", "OpenDispute", "Past", "Proposal", "Terms"]


@frozen
class Terms:
    """What was fixed when the game began. A fork's `root` is the entry that forked it."""

    id: str
    title: str
    kernel: int
    seats: tuple[str, ...]
    dice: DiceMode
    undo: UndoPolicy
    root: int = 0
    parent: str | None = None


@frozen
class DiceState:
    """The server's dice. `rolled` counts them over the whole game, and never goes back."""

    commitment: str | None = None
    salts: Mapping[str, str] = {}
    rolled: int = 0
    shaken: bool = False
    """A die has come from this commitment."""
    sealed: tuple[str, ...] = ()
    """The commitments whose secrets the end of the game will reveal."""
    joined: tuple[str, ...] = ()
    """The seats that have sent a command under this commitment, and so had a chance to salt."""


@frozen
class Proposal:
    """An open request for the other seats' consent, made in entry `seq`."""

    seq: int
    seat: str
    kind: ProposalKind
    reason: str
    to: int | None = None
    agreed: tuple[str, ...] = ()
    corrections: tuple[RulesCorrection, ...] = ()
    entry: int | None = None


@frozen
class Redoable:
    """The latest undo not yet redone. Earlier ones are in the game as it was before that undo."""

    undo: int
    by_judge: bool
    sole_seat: str | None = None


@frozen
class Ending:
    """An end that did not come from the rules. With nothing set, the score decides."""

    winner: str | None = None
    draw: bool = False
    conceded: str | None = None
    out_of_time: tuple[str, ...] = ()


@frozen
class OpenDispute:
    """A dispute of `entry`, raised in entry `seq`, that awaits a ruling."""

    seq: int
    entry: int
    seat: str
    text: str


@frozen
class ClosedDisputes:
    """What the ruling in entry `ruling` closed. Earlier ones are in the game as it was before."""

    ruling: int
    disputes: tuple[OpenDispute, ...]


@frozen
class Game:
    """A game as it is after entry `seq`: the rule set's `state`, and what the kernel adds to it."""

    rules: AnyRuleSet
    terms: Terms
    """What was fixed at the start, such as its `id`, `title`, `seats` and `dice`."""
    seq: int
    state: Any
    line: UndoIndex
    """Which actions are not undone, and who may undo them without consent."""
    cup: DiceState = DiceState()
    """The server dice's commitment and salts, and how many have been rolled."""
    redoable: Redoable | None = None
    proposal: Proposal | None = None
    paused: bool = False
    disputes: tuple[OpenDispute, ...] = ()
    ending: Ending | None = None
    result: Result | None = None
    closed: ClosedDisputes | None = None
    """Of the latest ruling that closed disputes and can be undone, which would reopen them."""
    clock: Clock | None = None
    """The time that each seat has left, if the scenario has a clock."""

    @property
    def to_act(self) -> Sequence[str]:
        """The seats that the game is waiting for."""
        return () if self.result or self.paused else self.rules.to_act(self.state)

    @property
    def may_amend(self) -> bool:
        """Whether a seat can propose corrections now."""
        return (
            "correct" in self.rules.commands
            and "amend" in common_tags(self.rules).commands
            and self.terms.undo is UndoPolicy.CONSENT
            and not (self.paused or self.ending or self.proposal)
        )

    @property
    def may_salt(self) -> Sequence[str]:
        """The seats that can still salt the dice. No roll shuts out one that has yet to join."""
        cup = self.cup
        if cup.commitment is None or (cup.shaken and self.terms.kernel < 2):
            return ()
        late = cup.joined if cup.shaken else ()
        return [seat for seat in self.terms.seats if seat not in cup.salts and seat not in late]


Past = Callable[[int], Game]
"""Gives the game as it was after an earlier entry. Only undo and redo ask."""
