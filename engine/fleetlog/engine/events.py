"""The kernel's own events. Where `seat` may be None, None is a judge."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import frozen

from fleetlog.engine.base.tags import by_tag, tagged
from fleetlog.engine.commands import Verdict

__all__ = [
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
    "Undone",
]


class ProposalKind(StrEnum):
    """What the other seats are asked to agree to."""

    UNDO = "undo"
    REDO = "redo"
    FINISH = "finish"


@tagged("game_created")
@frozen
class GameCreated:
    """The game began."""

    ruleset: str
    seats: tuple[str, ...]


@tagged("forked")
@frozen
class Forked:
    """The entries so far are `parent`'s, and those from here are the fork's."""

    parent: str
    entry: int


@tagged("restored")
@frozen
class Restored:
    """The game came back from a backup, so later entries may have been lost."""


@tagged("dice_committed")
@frozen
class DiceCommitted:
    """From here the server rolls from the secret that has this hash."""

    commitment: str


@tagged("dice_revealed")
@frozen
class DiceRevealed:
    """The secret behind a commitment, shown once nothing more can be rolled from it."""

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
    """A seat asked the others to agree. An undo has `to`."""

    seat: str
    kind: ProposalKind
    reason: str
    to: int | None = None


@tagged("proposal_accepted")
@frozen
class ProposalAccepted:
    """One more seat agreed."""

    proposal: int
    seat: str


@tagged("proposal_declined")
@frozen
class ProposalDeclined:
    """A seat said no."""

    proposal: int
    seat: str


@tagged("proposal_withdrawn")
@frozen
class ProposalWithdrawn:
    """The seat that asked took it back."""

    proposal: int
    seat: str


@tagged("proposal_voided")
@frozen
class ProposalVoided:
    """The game moved on before there was an answer."""

    proposal: int


@tagged("undone")
@frozen
class Undone:
    """The actions after `to`, up to `through`, no longer stand."""

    to: int
    through: int
    agreed: tuple[str, ...]
    reason: str
    seat: str | None = None


@tagged("redone")
@frozen
class Redone:
    """What the undo in entry `undo` removed stands again."""

    undo: int
    agreed: tuple[str, ...]
    reason: str
    seat: str | None = None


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
    """The result. It comes again if a judge's correction changes it."""

    winner: str | None
    scores: Mapping[str, int]


@tagged("game_reopened")
@frozen
class GameReopened:
    """The game has no result any more."""


@tagged("noted")
@frozen
class Noted:
    """A remark."""

    text: str
    entry: int | None = None
    seat: str | None = None


@tagged("disputed")
@frozen
class Disputed:
    """A seat flagged an entry to the judges."""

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
    """A judge corrects the state. The rule set's events follow."""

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
)

EVENTS = by_tag(KernelEvent)

KERNEL_EVENTS = frozenset(EVENTS.values())
