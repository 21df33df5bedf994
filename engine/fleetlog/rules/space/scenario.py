"""What a scenario says, and the limits on its size."""

from enum import StrEnum
from typing import Annotated

from attrs import frozen

from fleetlog.engine import AtLeast, AtMost, Count, Id, Limit, Positive
from fleetlog.rules.space.hexes import Facing, Hex
from fleetlog.rules.space.kinds import BodyKind, TroopKind, UnitKind, WeaponKind

UNITS = Limit("units", 2_000)
DICE_POOL = Limit("dice_pool", 200)
RADIUS = Limit("radius", 200)
SEGMENTS = Limit("segments", 64)
SPEED = Limit("speed", 64)
FITTINGS = Limit("fittings", 64)
BODIES = Limit("bodies", 32)
LIMITS = (UNITS, DICE_POOL, RADIUS, SEGMENTS, SPEED, FITTINGS, BODIES)

POINT_DEFENCE_ON = 5

Ids = Annotated[tuple[Id, ...], UNITS]
Speed = Annotated[int, AtLeast(0), SPEED]


class Rounding(StrEnum):
    """Which way a half is rounded."""

    DOWN = "down"
    UP = "up"


class Overflow(StrEnum):
    """What becomes of the rest of a hit that empties a shield (7.3)."""

    HULL = "hull"
    LOST = "lost"


class BoardingTies(StrEnum):
    """Who wins a tied stage of a boarding (9.3)."""

    NOBODY = "nobody"
    REROLL = "reroll"
    DEFENDER = "defender"


class Stowage(StrEnum):
    """Whether a hangar holds one kind of load at a time, or any mix (8.1)."""

    ONE_KIND = "one_kind"
    MIXED = "mixed"


class BoardingStages(StrEnum):
    """When a boarding fights a stage: as each round starts, or as each seat's turn does (9.3)."""

    EACH_ROUND = "each_round"
    EACH_TURN = "each_turn"


class RamDice(StrEnum):
    """Whether the rammer rolls again for its own shield, or uses the die of 6.2 (6.3)."""

    SEPARATE = "separate"
    SHARED = "shared"


class Debris(StrEnum):
    """Whether debris only marks a wreck, or also blocks ships larger than a corvette (7.2)."""

    MARKER = "marker"
    BLOCKS = "blocks"


@frozen
class ShuttleStats:
    """What every shuttle is launched with."""

    armour: Positive = 3
    shield: Count = 0
    speed: Speed = 6
    air_speed: Positive = 20


@frozen
class Options:
    """The readings that this game is played by, its length and its map."""

    rounding: Rounding = Rounding.DOWN
    overflow: Overflow = Overflow.HULL
    boarding_ties: BoardingTies = BoardingTies.NOBODY
    hangars: Stowage = Stowage.ONE_KIND
    rounds: Positive = 12
    radius: Annotated[int, AtLeast(1), RADIUS] = 20
    """The map is every hex this near [0, 0]."""
    shuttle: ShuttleStats = ShuttleStats()
    shield_holds: Annotated[tuple[WeaponKind, ...], AtMost(len(WeaponKind))] = ()
    """The kinds of weapon whose hit does no more once it has emptied a shield."""
    boarding_stages: BoardingStages = BoardingStages.EACH_ROUND
    ram_dice: RamDice = RamDice.SEPARATE
    point_defence_on: Annotated[int, AtLeast(2), AtMost(6)] = POINT_DEFENCE_ON
    """The least face that shoots a munition down."""
    debris: Debris = Debris.MARKER

    def half(self, amount: int) -> int:
        """Half, as this game rounds it."""
        return (amount + (self.rounding is Rounding.UP)) // 2


@frozen
class Weapon:
    """A gun or a launcher. Only a bomb uses `area`, and only munitions use `ammo`."""

    id: Id
    kind: WeaponKind
    damage: Count
    range: Count
    area: Count = 0
    ammo: Count = 0


@frozen
class Hangar:
    """What one hangar holds."""

    craft: Ids = ()
    troops: Ids = ()
    missiles: Count = 0
    torpedoes: Count = 0
    bombs: Count = 0


@frozen
class UnitSetup:
    """A unit as it starts. A craft in a hangar has no `at`, and a station or base has `cells`."""

    id: Id
    seat: Id
    kind: UnitKind
    armour: Positive
    at: Hex | None = None
    cells: Annotated[tuple[Hex, ...], SEGMENTS] = ()
    facing: Facing = 0
    segments: Annotated[int, AtLeast(1), SEGMENTS] = 1
    shield: Count = 0
    speed: Speed = 0
    point_defence: Annotated[int, AtLeast(0), DICE_POOL] = 0
    points: Count = 0
    weapons: Annotated[tuple[Weapon, ...], FITTINGS] = ()
    hangars: Annotated[tuple[Hangar, ...], FITTINGS] = ()
    troops: Ids = ()
    air_speed: Positive = 20


@frozen
class TroopSetup:
    """A troop unit. A hangar, a corvette or a garrison lists it."""

    id: Id
    seat: Id
    kind: TroopKind
    points: Count = 0
    jump_packs: bool = False


@frozen
class BodySetup:
    """A planet or an asteroid, with a base on its surface."""

    id: Id
    kind: BodyKind
    entry: Annotated[tuple[Hex, ...], AtLeast(1), SEGMENTS]
    atmosphere: Count = 60
    owner: Id | None = None
    garrison: Ids = ()
    points: Count = 0


@frozen
class Setup:
    """A scenario's own keys."""

    options: Options = Options()
    units: Annotated[tuple[UnitSetup, ...], UNITS] = ()
    troops: Annotated[tuple[TroopSetup, ...], UNITS] = ()
    bodies: Annotated[tuple[BodySetup, ...], BODIES] = ()
