"""The commands that every game has, whatever its rules."""

from enum import StrEnum
from typing import Annotated, NewType

from attrs import frozen

from fleetlog.engine.base.tags import by_tag, tagged
from fleetlog.engine.base.values import AtLeast, AtMost, Id, Remark, Seq
from fleetlog.engine.ruleset.dice import DiceMode

__all__ = [
    "Accept",
    "Amend",
    "ClaimTime",
    "Concede",
    "Create",
    "Decline",
    "Dispute",
    "Finish",
    "Fork",
    "GiveTime",
    "Note",
    "Pause",
    "PressClock",
    "Redo",
    "Restore",
    "Resume",
    "Ruling",
    "Salt",
    "TimeControl",
    "Undo",
    "UndoPolicy",
    "Verdict",
    "Withdraw",
]

KERNEL_VERSION = 2
"""What new games are played by. It is raised whenever a command starts to have another effect.

A game keeps the version that it began with, in `game.terms.kernel`. So the new behaviour goes under
`if game.terms.kernel >= 2`, and the old stays beside it.

From version 2, undoing a ruling reopens the disputes that it closed, and a seat's first command may
be a salt even after dice have been rolled.
"""

# Places for the rule set's own classes, which its codec fills in.
RulesSetup = NewType("RulesSetup", object)
RulesCorrection = NewType("RulesCorrection", object)

_Words = Annotated[Remark, AtLeast(1)]

MOST_SECONDS = 365 * 24 * 3600
"""The longest bank, increment or gift of time."""


class UndoPolicy(StrEnum):
    """Who may undo: the seats, alone or by consent, or only a judge."""

    CONSENT = "consent"
    JUDGE = "judge"


class Verdict(StrEnum):
    """What a ruling says of the disputed entry."""

    UPHELD = "upheld"
    OVERTURNED = "overturned"


@frozen
class TimeControl:
    """A scenario's `clock`: seconds for each seat, and what it gains as it hands the turn over."""

    bank: Annotated[int, AtLeast(1), AtMost(MOST_SECONDS)]
    increment: Annotated[int, AtLeast(0), AtMost(MOST_SECONDS)] = 0


@tagged("create")
@frozen
class Create:
    """Starts a game, as entry 0. Only Fleetlog itself sends it.

    It holds the scenario with every default filled in, and the versions that the game is played by.
    """

    kernel: int
    ruleset: str
    version: int
    title: str
    seats: tuple[str, ...]
    dice: DiceMode
    undo: UndoPolicy
    setup: RulesSetup
    clock: TimeControl | None = None


@tagged("fork")
@frozen
class Fork:
    """Continues a copy of the log as a new, unofficial game. Only Fleetlog itself sends it."""

    game: Id


@tagged("restore")
@frozen
class Restore:
    """Records a return from a backup, and changes the dice secret. Only Fleetlog sends it."""


@tagged("undo")
@frozen
class Undo:
    """Returns the game to its state after entry `to`, or proposes that if it needs consent."""

    to: Seq
    reason: Remark = ""


@tagged("redo")
@frozen
class Redo:
    """Brings back what the latest undo removed."""

    reason: Remark = ""


@tagged("amend")
@frozen
class Amend:
    """Proposes corrections to the present state, for a seat. `entry` is the mistaken one."""

    corrections: Annotated[tuple[RulesCorrection, ...], AtLeast(1), AtMost(64)]
    reason: Remark = ""
    entry: Seq | None = None


@tagged("accept")
@frozen
class Accept:
    """Agrees to another seat's proposal. `proposal` is its entry's seq."""

    proposal: Seq


@tagged("decline")
@frozen
class Decline:
    """Turns down another seat's proposal. `proposal` is its entry's seq."""

    proposal: Seq


@tagged("withdraw")
@frozen
class Withdraw:
    """Takes back the seat's own proposal. `proposal` is its entry's seq."""

    proposal: Seq


@tagged("concede")
@frozen
class Concede:
    """Gives up the game."""


@tagged("finish")
@frozen
class Finish:
    """Proposes to end the game on the present score.

    From a judge it ends the game at once, and may name a winner or a draw.
    """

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
    """Adds a remark about one entry, or about the whole game."""

    text: _Words
    entry: Seq | None = None


@tagged("dispute")
@frozen
class Dispute:
    """Asks a judge to rule on an entry."""

    entry: Seq
    text: _Words


@tagged("ruling")
@frozen
class Ruling:
    """Gives a judge's verdict on an entry and closes its disputes, with any corrections.

    The corrections apply to the present state.
    """

    entry: Seq
    verdict: Verdict
    reason: _Words
    corrections: Annotated[tuple[RulesCorrection, ...], AtMost(64)] = ()


@tagged("pause")
@frozen
class Pause:
    """Stops play, for a judge. Until it resumes, seats can only add notes and disputes."""

    reason: _Words


@tagged("resume")
@frozen
class Resume:
    """Ends a pause."""

    reason: _Words


@tagged("claim_time")
@frozen
class ClaimTime:
    """Ends the game against a seat whose time has run out."""


@tagged("press_clock")
@frozen
class PressClock:
    """Starts the other seats' time: before the first action, or while every seat is to act."""


@tagged("give_time")
@frozen
class GiveTime:
    """Adds to a seat's bank, for a judge. A negative number takes time away."""

    seat: Id
    seconds: Annotated[int, AtLeast(-MOST_SECONDS), AtMost(MOST_SECONDS)]
    reason: _Words


KernelCommand = (
    Undo
    | Redo
    | Amend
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
    | ClaimTime
    | PressClock
    | GiveTime
)
COMMANDS = by_tag(KernelCommand)

HostCommand = Create | Fork | Restore
HOST_COMMANDS = by_tag(HostCommand)
"""Written by whoever keeps the log. Users cannot submit them."""
