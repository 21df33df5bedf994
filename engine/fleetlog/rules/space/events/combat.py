"""Events of moving, ramming, firing and being hit. `was_x` is what `x` was before."""

from attrs import frozen

from fleetlog.engine import tagged
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.kinds import Obstacle, WeaponKind


@tagged("moved")
@frozen
class Moved:
    """A unit's move ended with its bow in `at`."""

    unit: str
    was_at: Hex
    was_facing: int
    at: Hex
    facing: int
    rule: str = "H3"


@tagged("rammed")
@frozen
class Rammed:
    """A unit rammed `target`. The two armours are those before the ram."""

    unit: str
    target: str
    armour: int
    target_armour: int
    face: int
    dealt: int
    """Half `armour`, plus `face`."""
    taken: int
    """Half `target_armour`."""
    rule: str = "6.1"


@tagged("ram_avoided")
@frozen
class RamAvoided:
    """A move ended in the hex of enemies, unharmed, since one of each pair is small."""

    unit: str
    others: tuple[str, ...]
    rule: str = "6.5"


@tagged("pushed")
@frozen
class Pushed:
    """A rammed unit shifted one hex along the rammer's facing."""

    unit: str
    was_at: Hex
    at: Hex
    rule: str = "6.4"


@tagged("push_blocked")
@frozen
class PushBlocked:
    """A rammed unit stayed where it was."""

    unit: str
    obstacle: Obstacle
    blocker: str | None = None
    """The unit in the way, if that is the obstacle."""
    rule: str = "6.4"


@tagged("backed_off")
@frozen
class BackedOff:
    """A rammer went back one hex, because its target stayed."""

    unit: str
    was_at: Hex
    at: Hex
    rule: str = "6.4"


@tagged("fired")
@frozen
class Fired:
    """A weapon hit `target`. The events that follow say to what effect."""

    unit: str
    weapon: str
    target: str
    kind: WeaponKind
    damage: int
    distance: int
    rule: str = "H4"


@tagged("munition_spent")
@frozen
class MunitionSpent:
    """A shot used a munition, and `left` of that kind remain where it came from."""

    unit: str
    weapon: str
    kind: WeaponKind
    left: int
    hangar: int | None = None
    """Its hangar, from 0, unless it came from the weapon's own ammo."""
    rule: str = "8.2"


@tagged("hit_reported")
@frozen
class HitReported:
    """A seat reported a hit on its own unit."""

    target: str
    kind: WeaponKind
    damage: int
    origin: Hex
    rule: str = "H5"


@tagged("point_defence_fired")
@frozen
class PointDefenceFired:
    """A unit rolled against a missile or a torpedo. Any face from `least_face` intercepts it."""

    unit: str
    kind: WeaponKind
    faces: tuple[int, ...]
    intercepted: bool
    rule: str = "5.1"
    least_face: int | None = None
    """The option `point_defence_on`, unless that is the usual 5."""


@tagged("point_defence_silent")
@frozen
class PointDefenceSilent:
    """Point defence did not fire: at a bomb (5.4), when adrift (9.6), or on a prize (9.7)."""

    unit: str
    rule: str


@tagged("exploded")
@frozen
class Exploded:
    """An intercepted munition (5.3) or a bomb (7.7) burst, for `damage` to each unit `caught`."""

    target: str
    kind: WeaponKind
    at: Hex
    damage: int
    caught: tuple[str, ...]
    rule: str


@tagged("shield_tested")
@frozen
class ShieldTested:
    """A rail shot, a pulse shot (7.4) or a missile (7.6) passes a shield on 4 or more."""

    unit: str
    face: int
    passed: bool
    rule: str


@tagged("shield_down")
@frozen
class ShieldDown:
    """A die was not rolled, because the unit's shield was already at 0."""

    unit: str
    rule: str


@tagged("damaged")
@frozen
class Damaged:
    """A unit took `damage`, as `rule` works it out."""

    unit: str
    damage: int
    was_shield: int
    shield: int
    was_armour: int
    armour: int
    rule: str


@tagged("destroyed")
@frozen
class Destroyed:
    """A unit left the map, out of armour (7.1) or scuttled as a prize (9.6)."""

    unit: str
    rule: str = "7.1"


@tagged("debris_left")
@frozen
class DebrisLeft:
    """A wreck left a token in each of these hexes."""

    unit: str
    hexes: tuple[Hex, ...]
    rule: str = "7.2"


@tagged("unit_corrected")
@frozen
class UnitCorrected:
    """A judge set a unit's values. Those left alone are the same before and after."""

    unit: str
    was_armour: int
    armour: int
    was_shield: int
    shield: int
    was_at: Hex
    at: Hex
    was_facing: int
    facing: int
    rule: str
    """H3 if its place was set, and otherwise 7.1."""


CombatEvent = (
    Moved
    | Rammed
    | RamAvoided
    | Pushed
    | PushBlocked
    | BackedOff
    | Fired
    | MunitionSpent
    | HitReported
    | PointDefenceFired
    | PointDefenceSilent
    | Exploded
    | ShieldTested
    | ShieldDown
    | Damaged
    | Destroyed
    | DebrisLeft
    | UnitCorrected
)
