"""What each unit is after, as all the bots see it. None of this is a rule."""

from fleetlog.rules.space.chapters.boarding import can_be_boarded
from fleetlog.rules.space.chapters.hangars import next_munition
from fleetlog.rules.space.hexes import DIRECTIONS, Hex
from fleetlog.rules.space.kinds import RACKS, Purpose, UnitKind, UnitStatus
from fleetlog.rules.space.scenario import Weapon
from fleetlog.rules.space.state import State, Unit

_AVERAGE_FACE = 3


def ram_damage(state: State, unit: Unit, target: Unit) -> int:
    """What a ram would deal, if the rammer lives, and kills or gives better than it gets; or 0."""
    if unit.troops or target.status is UnitStatus.DRIFTING or target.id in state.boardings:
        return 0
    dealt, taken = (
        state.options.half(unit.armour) + _AVERAGE_FACE,
        state.options.half(target.armour),
    )
    pays = dealt >= target.armour or dealt > 2 * taken
    return dealt if pays and taken < unit.armour else 0


def loaded(unit: Unit) -> list[Weapon]:
    """The weapons that a unit can still use."""
    weapons = () if unit.disarmed else unit.weapons
    return [w for w in weapons if w.kind not in RACKS or w.ammo or next_munition(unit, w)]


def mission(state: State, unit: Unit) -> tuple[list[Hex], int]:
    """The hexes that a unit makes for, and how near it wants to be."""
    if unit.stats.purpose is Purpose.BOARDING:
        return prey(state, unit.seat), 1
    if unit.troops and (zones := entries(state, unit.seat)):
        return zones, 1
    reach = min((weapon.range for weapon in unit.weapons), default=1)
    stands_off = unit.kind is UnitKind.CARRIER and not unit.disarmed
    return foes(state, unit.seat), reach if stands_off else min(reach, 2)


def remoteness(bow: Hex, facing: int, goal: Hex, berth: int) -> int:
    """Four for each hex still to go, and one for each turn that it takes to face the goal."""
    dq, dr = goal.q - bow.q, goal.r - bow.r
    alignments = [q * (2 * dq + dr) + r * (2 * dr + dq) for q, r in DIRECTIONS]
    turns = (alignments.index(max(alignments)) - facing) % 6
    return 4 * abs(bow.distance(goal) - berth) + min(turns, 6 - turns)


def nearest(origin: Hex, hexes: list[Hex]) -> tuple[int, Hex]:
    """The nearest of the hexes, and how far it is. With none, the origin itself."""
    goal = min(hexes, key=origin.distance, default=origin)
    return origin.distance(goal), goal


def foes(state: State, seat: str) -> list[Hex]:
    """The bows of the enemy's active units."""
    foes = (u for u in state.units.values() if u.seat != seat and u.status is UnitStatus.ACTIVE)
    return [foe.bow for foe in foes]


def prey(state: State, seat: str) -> list[Hex]:
    """The hexes of the ships that the seat could board."""
    return [at for ship in state.units.values() if can_be_boarded(ship, seat) for at in ship.hexes]


def entries(state: State, seat: str) -> list[Hex]:
    """The entry zones of the bodies that the seat does not own."""
    return [at for body in state.bodies.values() if body.owner != seat for at in body.entry]
