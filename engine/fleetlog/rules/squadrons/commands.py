"""What seats and judges may ask for."""

from typing import Annotated

from attrs import frozen

from fleetlog.engine import AtMost, Count, Id, Positive, Remark, by_tag, tagged
from fleetlog.rules.squadrons.state import Cause, Status
from fleetlog.rules.squadrons.table import Point


@tagged("activate")
@frozen
class Activate:
    """Begins a squadron's activation, in which its models move and attack."""

    squadron: Id


@tagged("move")
@frozen
class Move:
    """Moves a model of the active squadron."""

    model: Id
    to: Point


@tagged("attack")
@frozen
class Attack:
    """Fires one weapon of the active squadron at an enemy model."""

    model: Id
    weapon: Id
    target: Id


@tagged("report_loss")
@frozen
class ReportLoss:
    """Records the loss of one's own model, settled at the table."""

    model: Id
    cause: Cause


@tagged("report_damage")
@frozen
class ReportDamage:
    """Records whether one's own model is at half its hull or less, as settled at the table."""

    model: Id
    half_hull: bool


@tagged("report_objective")
@frozen
class ReportObjective:
    """Scores points for an objective, settled at the table. `text` says which."""

    points: Positive
    text: Annotated[str, AtMost(200)] = ""


@tagged("end_activation")
@frozen
class EndActivation:
    """Ends the squadron's activation. Any break tests that are owed then fall due."""


@tagged("break_test")
@frozen
class BreakTest:
    """Takes a break test that is due. Referee mode needs both of the measurements."""

    squadron: Id
    out_of_command: bool | None = None
    near_commodore: bool | None = None


@tagged("report_rally")
@frozen
class ReportRally:
    """Records that a Broken squadron rallied at the table."""

    squadron: Id


@tagged("end_turn")
@frozen
class EndTurn:
    """Ends the game turn."""


@tagged("correct")
@frozen
class Correct:
    """Corrects the state, for a judge.

    It sets a model's `hull`, `at`, `status` or `half_hull`, a squadron's `broken`, `owes_test` or
    `tested`, or the `points` of the `objective` with that number.
    """

    reason: Remark = ""
    model: Id | None = None
    hull: Count | None = None
    at: Point | None = None
    status: Status | None = None
    squadron: Id | None = None
    broken: bool | None = None
    owes_test: bool | None = None
    half_hull: bool | None = None
    objective: Positive | None = None
    points: Count | None = None
    tested: bool | None = None


Command = (
    Activate
    | Move
    | Attack
    | ReportLoss
    | ReportDamage
    | ReportObjective
    | EndActivation
    | BreakTest
    | ReportRally
    | EndTurn
    | Correct
)

COMMANDS = by_tag(Command)
