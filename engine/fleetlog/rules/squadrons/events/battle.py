"""Events of turns, moves, attacks, losses and scoring."""

from enum import StrEnum

from attrs import frozen

from fleetlog.engine import Hundredths, tagged
from fleetlog.rules.squadrons.events.subjects import OfModel, OfSquadron
from fleetlog.rules.squadrons.rolls import Modifier
from fleetlog.rules.squadrons.state import Cause
from fleetlog.rules.squadrons.table import Point


class Effect(StrEnum):
    """Which of a model's ratings the hits reached (H6)."""

    NONE = "none"
    DAMAGE = "damage"
    CRITICAL = "critical"


@tagged("activated")
@frozen
class Activated(OfSquadron):
    """A squadron's activation opened."""

    rule: str = "H1"


@tagged("activation_ended")
@frozen
class ActivationEnded(OfSquadron):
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
class Moved(OfModel):
    """A model moved."""

    before: Point
    after: Point
    distance: Hundredths
    rule: str = "H3"


@tagged("attack_declared")
@frozen
class AttackDeclared(OfModel):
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
class Fired(OfModel):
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
class CounterSpent(OfModel):
    """A target did not fire back, having done so already in this activation."""

    rule: str = "H7"


@tagged("attack_stopped")
@frozen
class AttackStopped(OfModel):
    """The attacker fell to counter fire before it could roll."""

    rule: str = "H7"


@tagged("hits_resolved")
@frozen
class HitsResolved(OfModel):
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
class ModelLost(OfModel):
    """A model was lost: to damage (H6), by its owner's report (H8) or by a judge's word (B1)."""

    cause: Cause
    scored: int
    """The points that the enemy gains."""
    rule: str
    scored_before: int | None = None
    """The half points that the enemy had for it already (H11), if any."""


@tagged("damage_reported")
@frozen
class DamageReported(OfModel):
    """Its owner said whether a model is at half its hull or less."""

    half_hull: bool
    scored: int
    """The points that the enemy gains, or below 0, gives back."""
    rule: str = "H11"


@tagged("half_points_scored")
@frozen
class HalfPointsScored(OfModel):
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
class CommodoreDied(OfModel):
    """The model that carried the Commodore was lost."""

    rule: str = "B2"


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


BattleEvent = (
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
    | FleetLost
    | LastTurnEnded
)
