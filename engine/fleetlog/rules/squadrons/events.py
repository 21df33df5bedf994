"""What happens, with its working. Each event cites its rule."""

from enum import StrEnum

from attrs import frozen

from fleetlog.engine import Hundredths, by_tag, tagged
from fleetlog.rules.squadrons.rolls import BreakRoll, Modifier
from fleetlog.rules.squadrons.state import Cause, Status
from fleetlog.rules.squadrons.table import Point


class Effect(StrEnum):
    """Which of a model's ratings the hits reached (H6)."""

    NONE = "none"
    DAMAGE = "damage"
    CRITICAL = "critical"


class Trigger(StrEnum):
    """Why a squadron owes a test (B2)."""

    MODEL_LOST = "model_lost"
    COMMODORE_DIED = "commodore_died"


class Excuse(StrEnum):
    """Why a squadron does not test (B3, B4)."""

    ATTACHED = "attached"
    NO_MODELS = "no_models"
    BROKEN = "broken"
    TESTED = "tested"
    TESTED_SINCE_ACTIVATION = "tested_since_activation"


@frozen
class Situation:
    """What B7 to B10 are judged on. Referee mode has the players' word, and no distances."""

    lost: int
    starting: int
    commodore_dead: bool
    out_of_command: bool
    near_commodore: bool
    command_model: str
    widest_gap: Hundredths | None = None
    """From the command model to the farthest model that counts."""
    commodore_gap: Hundredths | None = None


@frozen
class _OfSquadron:
    squadron: str
    seat: str


@frozen
class _OfModel:
    model: str
    squadron: str
    seat: str


@tagged("activated")
@frozen
class Activated(_OfSquadron):
    """A squadron's activation opened."""

    rule: str = "H1"


@tagged("activation_ended")
@frozen
class ActivationEnded(_OfSquadron):
    """The active squadron finished acting."""

    rule: str = "H1"


@tagged("turn_began")
@frozen
class TurnBegan:
    """The turn before ended, and every squadron may activate and test again."""

    turn: int
    rule: str = "H2"


@tagged("moved")
@frozen
class Moved(_OfModel):
    """A model moved."""

    before: Point
    after: Point
    distance: Hundredths
    rule: str = "H3"


@tagged("attack_declared")
@frozen
class AttackDeclared(_OfModel):
    """A weapon was aimed, which uses it up for this activation. Bands count from 1."""

    weapon: str
    target: str
    target_squadron: str
    target_seat: str
    distance: Hundredths
    band: int
    rule: str = "H4"


@tagged("fired")
@frozen
class Fired(_OfModel):
    """An attack (H5) or counter fire (H7). The modifiers make `base` dice into the `pool`."""

    counter: bool
    base: int
    modifiers: tuple[Modifier, ...]
    pool: int
    dice: tuple[int, ...]
    hits: int
    rule: str


@tagged("counter_spent")
@frozen
class CounterSpent(_OfModel):
    """A target did not fire back, having done so already in this activation."""

    rule: str = "H7"


@tagged("attack_stopped")
@frozen
class AttackStopped(_OfModel):
    """The attacker fell to counter fire before it could roll."""

    rule: str = "H7"


@tagged("hits_resolved")
@frozen
class HitsResolved(_OfModel):
    """Hits were set against a model's ratings. `before` and `after` are its hull."""

    hits: int
    damage_rating: int
    critical_rating: int
    effect: Effect
    before: int
    after: int
    rule: str = "H6"


@tagged("model_lost")
@frozen
class ModelLost(_OfModel):
    """A model was lost: to damage (H6), by its owner's report (H8) or by a judge's word (B1)."""

    cause: Cause
    scored: int
    """The points that the enemy gains."""
    rule: str
    scored_before: int | None = None
    """The half points that the enemy had for it already (H11), if any."""


@tagged("damage_reported")
@frozen
class DamageReported(_OfModel):
    """Its owner said whether a model is at half its hull or less."""

    half_hull: bool
    scored: int
    """The points that the enemy gains, or below 0, gives back."""
    rule: str = "H11"


@tagged("half_points_scored")
@frozen
class HalfPointsScored(_OfModel):
    """A model fell to half its hull or less, or a correction raised it above that."""

    scored: int
    """The points that the enemy gains, or below 0, gives back."""
    rule: str = "H11"


@tagged("objective_reported")
@frozen
class ObjectiveReported:
    """A seat scored an objective. `objective` is its number in the game, from 1."""

    objective: int
    seat: str
    points: int
    text: str
    rule: str = "H12"


@tagged("commodore_died")
@frozen
class CommodoreDied(_OfModel):
    """The model that carried the Commodore was lost."""

    rule: str = "B2"


@tagged("break_test_owed")
@frozen
class BreakTestOwed(_OfSquadron):
    """A squadron owes a test. If it did `already`, it still owes only one."""

    trigger: Trigger
    already: bool
    rule: str = "B2"


@tagged("break_test_excused")
@frozen
class BreakTestExcused(_OfSquadron):
    """A squadron does not test. `cancelled` says that it had owed one until now."""

    excuse: Excuse
    cancelled: bool
    rule: str


@tagged("break_test_due")
@frozen
class BreakTestDue(_OfSquadron):
    """An owed test fell due at the end of an activation."""

    rule: str = "B5"


@tagged("break_test_taken")
@frozen
class BreakTestTaken(_OfSquadron):
    """A squadron took its test."""

    situation: Situation
    roll: BreakRoll
    rule: str = "B6"


@tagged("break_tests_forgotten")
@frozen
class BreakTestsForgotten:
    """An activation began, so the squadrons that had tested can be made to test again."""

    squadrons: tuple[str, ...]
    rule: str = "B4"


@tagged("squadron_broken")
@frozen
class SquadronBroken(_OfSquadron):
    """A squadron failed its test."""

    rule: str = "B11"


@tagged("rally_rolled")
@frozen
class RallyRolled(_OfSquadron):
    """A Broken squadron tried to rally."""

    situation: Situation
    roll: BreakRoll
    rule: str = "H9"


@tagged("rallied")
@frozen
class Rallied(_OfSquadron):
    """A squadron is Broken no longer."""

    rule: str = "H9"


@tagged("fleet_lost")
@frozen
class FleetLost:
    """A seat has no model left."""

    seat: str
    rule: str = "H10"


@tagged("last_turn_ended")
@frozen
class LastTurnEnded:
    """The scenario's turns are used up."""

    turn: int
    rule: str = "H10"


@tagged("hull_corrected")
@frozen
class HullCorrected(_OfModel):
    """A judge set a model's hull."""

    before: int
    after: int
    rule: str = "H6"


@tagged("position_corrected")
@frozen
class PositionCorrected(_OfModel):
    """A judge placed a model."""

    before: Point
    after: Point
    rule: str = "H3"


@tagged("status_corrected")
@frozen
class StatusCorrected(_OfModel):
    """A judge brought a model back, or changed how it was lost."""

    before: Status
    after: Status
    rule: str = "B1"


@tagged("broken_corrected")
@frozen
class BrokenCorrected(_OfSquadron):
    """A judge said whether a squadron is Broken."""

    before: bool
    after: bool
    rule: str = "B11"


@tagged("owes_test_corrected")
@frozen
class OwesTestCorrected(_OfSquadron):
    """A judge said whether a squadron owes a test."""

    before: bool
    after: bool
    rule: str = "B2"


@tagged("tested_corrected")
@frozen
class TestedCorrected(_OfSquadron):
    """A judge said whether a squadron has had its test."""

    before: bool
    after: bool
    rule: str = "B4"


@tagged("half_hull_corrected")
@frozen
class HalfHullCorrected(_OfModel):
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


Event = (
    Activated
    | ActivationEnded
    | TurnBegan
    | Moved
    | AttackDeclared
    | Fired
    | CounterSpent
    | AttackStopped
    | HitsResolved
    | ModelLost
    | DamageReported
    | HalfPointsScored
    | ObjectiveReported
    | CommodoreDied
    | BreakTestOwed
    | BreakTestExcused
    | BreakTestDue
    | BreakTestTaken
    | BreakTestsForgotten
    | SquadronBroken
    | RallyRolled
    | Rallied
    | FleetLost
    | LastTurnEnded
    | HullCorrected
    | PositionCorrected
    | StatusCorrected
    | BrokenCorrected
    | OwesTestCorrected
    | TestedCorrected
    | HalfHullCorrected
    | ObjectiveCorrected
)

EVENTS = by_tag(Event)
