"""The commands that every game has, whatever its rules."""

from enum import StrEnum
from typing import Annotated, NewType

from attrs import frozen

from fleetlog.engine.base.tags import by_tag, tagged
from fleetlog.engine.base.values import AtLeast, AtMost, Id, Remark, Seq
from fleetlog.engine.ruleset.dice import DiceMode

__all__ = [
    "Accept",
    "Concede",
    "Create",
    "Decline",
    "Dispute",
    "Finish",
    "Fork",
    "Note",
    "Pause",
    "Redo",
    "Restore",
    "Resume",
    "Ruling",
    "Salt",
    "Undo",
    "UndoPolicy",
    "Verdict",
    "Withdraw",
]

KERNEL_VERSION = 1
"""What new games are played by. It is raised whenever a command starts to make other events.

A game keeps the version that it began with, in `game.terms.kernel`. So the new behaviour goes under
`if game.terms.kernel >= 2`, and the old stays beside it.
"""

# Places for the rule set's own classes, which its codec fills in.
RulesSetup = NewType("RulesSetup", object)
RulesCorrection = NewType("RulesCorrection", object)

_Words = Annotated[Remark, AtLeast(1)]


class UndoPolicy(StrEnum):
    """Who may undo: the seats, alone or by consent, or only a judge."""

    CONSENT = "consent"
    JUDGE = "judge"


class Verdict(StrEnum):
    """What a ruling says of the disputed entry."""

    UPHELD = "upheld"
    OVERTURNED = "overturned"


@tagged("create")
@frozen
class Create:
    """Entry 0: the scenario with every default filled in, and the versions that it is played by."""

    kernel: int
    ruleset: str
    version: int
    title: str
    seats: tuple[str, ...]
    dice: DiceMode
    undo: UndoPolicy
    setup: RulesSetup


@tagged("fork")
@frozen
class Fork:
    """Carries on from the entry before as a new, unofficial game."""

    game: Id


@tagged("restore")
@frozen
class Restore:
    """Says that the game came back from a backup, and changes its dice secret."""


@tagged("undo")
@frozen
class Undo:
    """Returns to the state after entry `to`."""

    to: Seq
    reason: Remark = ""


@tagged("redo")
@frozen
class Redo:
    """Brings back what the latest undo removed."""

    reason: Remark = ""


@tagged("accept")
@frozen
class Accept:
    """Agrees to the proposal made in that entry."""

    proposal: Seq


@tagged("decline")
@frozen
class Decline:
    """Turns down the proposal made in that entry."""

    proposal: Seq


@tagged("withdraw")
@frozen
class Withdraw:
    """Takes back one's own proposal."""

    proposal: Seq


@tagged("concede")
@frozen
class Concede:
    """Gives up the game."""


@tagged("finish")
@frozen
class Finish:
    """Proposes to end on the present score. A judge ends it outright, and may set the result."""

    reason: Remark = ""
    winner: Id | None = None
    draw: bool = False


@tagged("salt")
@frozen
class Salt:
    """Mixes a seat's own text into the server's dice."""

    value: _Words


@tagged("note")
@frozen
class Note:
    """A remark, about one entry or the whole game."""

    text: _Words
    entry: Seq | None = None


@tagged("dispute")
@frozen
class Dispute:
    """Flags an entry to the judges."""

    entry: Seq
    text: _Words


@tagged("ruling")
@frozen
class Ruling:
    """Closes the disputes of an entry, with any corrections to the present state."""

    entry: Seq
    verdict: Verdict
    reason: _Words
    corrections: Annotated[tuple[RulesCorrection, ...], AtMost(64)] = ()


@tagged("pause")
@frozen
class Pause:
    """Leaves the seats only notes and disputes."""

    reason: _Words


@tagged("resume")
@frozen
class Resume:
    """Ends a pause."""

    reason: _Words


KernelCommand = (
    Undo
    | Redo
    | Accept
    | Decline
    | Withdraw
    | Concede
    | Finish
    | Salt
    | Note
    | Dispute
    | Ruling
    | Pause
    | Resume
)
COMMANDS = by_tag(KernelCommand)

HostCommand = Create | Fork | Restore
HOST_COMMANDS = by_tag(HostCommand)
"""Written by whoever keeps the log. Users cannot submit them."""
