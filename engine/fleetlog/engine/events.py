"""The events that every game has, whatever its rules. A `seat` of None means a judge."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import frozen

from fleetlog.engine.base.tags import by_tag, tagged
from fleetlog.engine.commands import RulesCorrection, Verdict

__all__ = [
    "Amended",
    "ClockPressed",
    "Conceded",
    "Corrected",
    "DiceCommitted",
    "DiceRevealed",
    "Disputed",
    "FinishAgreed",
    "FinishRuled",
    "Forked",
    "GameCreated",
    "GameFinished",
    "GameReopened",
    "Noted",
    "Paused",
    "ProposalAccepted",
    "ProposalDeclined",
    "ProposalKind",
    "ProposalVoided",
    "ProposalWithdrawn",
    "Proposed",
    "Redone",
    "Restored",
    "Resumed",
    "Ruled",
    "Salted",
    "TimeClaimed",
    "TimeGiven",
    "TimeStarted",
    "TimeStopped",
    "Undone",
]


class ProposalKind(StrEnum):
    """What a proposal asks the other seats to agree to."""

    UNDO = "undo"
    REDO = "redo"
    FINISH = "finish"
    AMEND = "amend"


@tagged("game_created")
@frozen
class GameCreated:
    """The game began."""

    ruleset: str
    seats: tuple[str, ...]


@tagged("forked")
@frozen
class Forked:
    """The game was forked. The entries so far are `parent`'s, and the rest are the fork's own."""

    parent: str
    entry: int


@tagged("restored")
@frozen
class Restored:
    """The game came back from a backup, so later entries may have been lost."""


@tagged("dice_committed")
@frozen
class DiceCommitted:
    """The server fixed the secret that its dice come from. `commitment` is the secret's hash."""

    commitment: str


@tagged("dice_revealed")
@frozen
class DiceRevealed:
    """The server revealed the secret of a commitment, since no more dice will come from it."""

    commitment: str
    secret: str


@tagged("salted")
@frozen
class Salted:
    """A seat mixed its own text into the dice."""

    seat: str
    value: str


@tagged("proposed")
@frozen
class Proposed:
    """A seat proposed to undo, redo, finish or amend.

    An undo goes back `to` an entry. An amendment has `corrections`, and may name an `entry`.
    """

    seat: str
    kind: ProposalKind
    reason: str
    to: int | None = None
    corrections: tuple[RulesCorrection, ...] | None = None
    entry: int | None = None


@tagged("proposal_accepted")
@frozen
class ProposalAccepted:
    """A seat agreed to the proposal made in entry `proposal`."""

    proposal: int
    seat: str


@tagged("proposal_declined")
@frozen
class ProposalDeclined:
    """A seat turned down the proposal made in entry `proposal`."""

    proposal: int
    seat: str


@tagged("proposal_withdrawn")
@frozen
class ProposalWithdrawn:
    """The seat that made a proposal took it back."""

    proposal: int
    seat: str


@tagged("proposal_voided")
@frozen
class ProposalVoided:
    """A proposal lapsed, because the game moved on before it was answered."""

    proposal: int


@tagged("undone")
@frozen
class Undone:
    """The actions after entry `to`, up to and including entry `through`, were undone."""

    to: int
    through: int
    agreed: tuple[str, ...]
    reason: str
    seat: str | None = None


@tagged("redone")
@frozen
class Redone:
    """The actions that the undo in entry `undo` removed were brought back."""

    undo: int
    agreed: tuple[str, ...]
    reason: str
    seat: str | None = None


@tagged("amended")
@frozen
class Amended:
    """The seats corrected the state, as `seat` proposed. The rule set's events for it follow."""

    seat: str
    agreed: tuple[str, ...]
    reason: str
    entry: int | None = None


@tagged("conceded")
@frozen
class Conceded:
    """A seat gave up."""

    seat: str


@tagged("finish_agreed")
@frozen
class FinishAgreed:
    """The seats agreed to end on the score."""


@tagged("finish_ruled")
@frozen
class FinishRuled:
    """A judge ended the game: with a winner, as a draw, or else on the score."""

    reason: str
    draw: bool
    winner: str | None = None


@tagged("game_finished")
@frozen
class GameFinished:
    """The game ended with this result. It is logged again if a correction changes the result."""

    winner: str | None
    scores: Mapping[str, int]


@tagged("game_reopened")
@frozen
class GameReopened:
    """A finished game is in play again, as after an undo, and no longer has a result."""


@tagged("noted")
@frozen
class Noted:
    """A seat or a judge added a remark."""

    text: str
    entry: int | None = None
    seat: str | None = None


@tagged("disputed")
@frozen
class Disputed:
    """A seat asked a judge to rule on an entry."""

    entry: int
    seat: str
    text: str


@tagged("ruled")
@frozen
class Ruled:
    """A judge ruled on an entry. The events of any corrections follow."""

    entry: int
    verdict: Verdict
    reason: str


@tagged("corrected")
@frozen
class Corrected:
    """A judge corrected the state. The rule set's events for the change follow."""

    reason: str


@tagged("paused")
@frozen
class Paused:
    """A judge stopped play."""

    reason: str


@tagged("resumed")
@frozen
class Resumed:
    """A judge let play go on."""

    reason: str


@tagged("time_started")
@frozen
class TimeStarted:
    """A seat's time began to run, at this entry's time, with `left_ms` in its bank."""

    seat: str
    left_ms: int
    since_ms: int


@tagged("time_stopped")
@frozen
class TimeStopped:
    """A seat's time stopped running. In a `handover`, that was by a move of its own."""

    seat: str
    had_ms: int
    used_ms: int
    gained_ms: int
    left_ms: int
    handover: bool


@tagged("time_given")
@frozen
class TimeGiven:
    """A judge added to a seat's bank, or took from it."""

    seat: str
    had_ms: int
    given_ms: int
    left_ms: int
    reason: str


@tagged("time_claimed")
@frozen
class TimeClaimed:
    """A seat ended the game against those that are `out_of_time`."""

    seat: str
    out_of_time: tuple[str, ...]


@tagged("clock_pressed")
@frozen
class ClockPressed:
    """A seat said that it is waiting for the others."""

    seat: str


KernelEvent = (
    GameCreated
    | Forked
    | Restored
    | DiceCommitted
    | DiceRevealed
    | Salted
    | Proposed
    | ProposalAccepted
    | ProposalDeclined
    | ProposalWithdrawn
    | ProposalVoided
    | Undone
    | Redone
    | Amended
    | Conceded
    | FinishAgreed
    | FinishRuled
    | GameFinished
    | GameReopened
    | Noted
    | Disputed
    | Ruled
    | Corrected
    | Paused
    | Resumed
    | TimeStarted
    | TimeStopped
    | TimeGiven
    | TimeClaimed
    | ClockPressed
)

EVENTS = by_tag(KernelEvent)

KERNEL_EVENTS = frozenset(EVENTS.values())
