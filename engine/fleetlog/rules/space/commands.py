"""What the seats and the judge can do."""

from typing import Annotated

from attrs import frozen

from fleetlog.engine import Count, Id, Remark, by_tag, tagged
from fleetlog.rules.space.hexes import Facing, Hex
from fleetlog.rules.space.kinds import Fate, Purpose, Site, Step, WeaponKind
from fleetlog.rules.space.scenario import SPEED, Ids


@tagged("move")
@frozen
class Move:
    """Moves a unit by 1 to `speed` steps (H3). A last step forward into an enemy rams it (6.1)."""

    unit: Id
    steps: Annotated[tuple[Step, ...], SPEED]


@tagged("fire")
@frozen
class Fire:
    """Fires one weapon at an enemy in range (H4)."""

    unit: Id
    weapon: Id
    target: Id


@tagged("report_hit")
@frozen
class ReportHit:
    """Records a hit on the seat's own unit, as settled at the table, in either turn (H5)."""

    target: Id
    kind: WeaponKind
    damage: Count
    area: Count = 0
    origin: Hex | None = None
    """The firer's bow. By default, the target's own."""


@tagged("launch_craft")
@frozen
class LaunchCraft:
    """Puts a stowed craft in a free hex beside its carrier (8.3)."""

    craft: Id
    at: Hex


@tagged("recover_craft")
@frozen
class RecoverCraft:
    """Stows a craft, from within one hex, in the carrier's first hangar with room (8.3)."""

    craft: Id
    carrier: Id


@tagged("launch_shuttle")
@frozen
class LaunchShuttle:
    """Makes a shuttle for one commando squad (9.1), or for 1 to 3 troop units to land (10.2)."""

    carrier: Id
    shuttle: Id
    """A new id."""
    purpose: Purpose
    troops: Ids
    at: Hex


@tagged("dock")
@frozen
class Dock:
    """Docks a boarding shuttle with an enemy ship within one hex (9.2)."""

    shuttle: Id
    target: Id


@tagged("decide_prize")
@frozen
class DecidePrize:
    """Says what becomes of a ship taken by boarding (9.6)."""

    ship: Id
    choice: Fate


@tagged("load_troops")
@frozen
class LoadTroops:
    """Moves armoured infantry from a ship's hangars into a corvette within one hex (10.3)."""

    corvette: Id
    carrier: Id
    troops: Ids


@tagged("descend")
@frozen
class Descend:
    """Takes a corvette or a landing shuttle off the map, and down to a body (10.5, 10.8)."""

    unit: Id
    body: Id
    site: Site
    drop: Ids = ()
    """Jump infantry and grav flyers that skip the atmosphere (10.6)."""


@tagged("end_turn")
@frozen
class EndTurn:
    """Ends the seat's turn. The second seat's also starts the next round (H2)."""


@tagged("correct")
@frozen
class Correct:
    """Sets any of these values for a unit on the map, for a judge. Armour 0 destroys it."""

    unit: Id
    reason: Remark = ""
    armour: Count | None = None
    shield: Count | None = None
    at: Hex | None = None
    facing: Facing | None = None


SeatCommand = (
    Move
    | Fire
    | ReportHit
    | LaunchCraft
    | RecoverCraft
    | LaunchShuttle
    | Dock
    | DecidePrize
    | LoadTroops
    | Descend
    | EndTurn
)
Command = SeatCommand | Correct

COMMANDS = by_tag(Command)
