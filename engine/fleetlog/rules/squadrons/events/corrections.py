"""Events of a judge's or an agreed correction."""

from attrs import frozen

from fleetlog.engine import tagged
from fleetlog.rules.squadrons.events.subjects import OfModel, OfSquadron
from fleetlog.rules.squadrons.state import Status
from fleetlog.rules.squadrons.table import Point


@tagged("hull_corrected")
@frozen
class HullCorrected(OfModel):
    """A judge set a model's hull."""

    before: int
    after: int
    rule: str = "H6"


@tagged("position_corrected")
@frozen
class PositionCorrected(OfModel):
    """A judge placed a model."""

    before: Point
    after: Point
    rule: str = "H3"


@tagged("status_corrected")
@frozen
class StatusCorrected(OfModel):
    """A judge brought a model back, or changed how it was lost."""

    before: Status
    after: Status
    rule: str = "B1"


@tagged("broken_corrected")
@frozen
class BrokenCorrected(OfSquadron):
    """A judge said whether a squadron is Broken."""

    before: bool
    after: bool
    rule: str = "B11"


@tagged("owes_test_corrected")
@frozen
class OwesTestCorrected(OfSquadron):
    """A judge said whether a squadron owes a test."""

    before: bool
    after: bool
    rule: str = "B2"


@tagged("tested_corrected")
@frozen
class TestedCorrected(OfSquadron):
    """A judge said whether a squadron has had its test."""

    before: bool
    after: bool
    rule: str = "B4"


@tagged("half_hull_corrected")
@frozen
class HalfHullCorrected(OfModel):
    """A judge said whether a model is at half its hull or less."""

    before: bool
    after: bool
    rule: str = "H11"


@tagged("objective_corrected")
@frozen
class ObjectiveCorrected:
    """A judge set an objective's points."""

    objective: int
    seat: str
    before: int
    after: int
    rule: str = "H12"


CorrectionEvent = (
    HullCorrected
    | PositionCorrected
    | StatusCorrected
    | BrokenCorrected
    | OwesTestCorrected
    | TestedCorrected
    | HalfHullCorrected
    | ObjectiveCorrected
)
