"""How much the bot wants each command. Ending the turn is worth 0, so nothing below is played."""

from fleetlog.rules.space import commands as c
from fleetlog.rules.space.chapters import firing, movement, ramming
from fleetlog.rules.space.chapters.boarding import can_be_boarded, is_commando
from fleetlog.rules.space.hexes import DIRECTIONS, Hex
from fleetlog.rules.space.kinds import Fate, Purpose, Site, Step, UnitKind, UnitStatus
from fleetlog.rules.space.state import State, Unit

_NEVER = -1
_RAM, _FIRE, _LAUNCH, _LOAD, _ARRIVE = range(1_000, 6_000, 1_000)
"""The order of business, last first. Plain moves come after them all."""
_AVERAGE_FACE = 3
_CROWDING = 9
"""What it costs a move to end on another unit: more than two hexes of progress."""
_FATES = {Fate.CAPTURE: 3, Fate.DESTROY: 2, Fate.DRIFT: 1}


def appraise(state: State, seat: str, command: c.Command) -> int:
    """It docks and descends when it can, then loads, launches, fires, rams and closes in."""
    match command:
        case c.Move():
            return _move(state, state.units[command.unit], command.steps)
        case c.Fire():
            return _shot(state, command)
        case c.LaunchCraft():
            return _LAUNCH - _nearest(command.at, _foes(state, seat))[0]
        case c.LaunchShuttle():
            return _shuttle(state, seat, command)
        case c.LoadTroops():
            return _LOAD + len(command.troops) if _entries(state, seat) else _NEVER
        case c.Dock():
            return _ARRIVE
        case c.Descend() if state.bodies[command.body].owner != seat:
            return _ARRIVE + len(command.drop) + (command.site is Site.UNDER_SHIELD)
        case c.DecidePrize():
            return _FATES[command.choice]
        case c.EndTurn():
            return 0
        case _:
            return _NEVER


def _shot(state: State, shot: c.Fire) -> int:
    """The target nearest to death, but never a hulk or a ship that its own squads are in."""
    target = state.units[shot.target]
    if target.status is UnitStatus.DRIFTING or target.id in state.boardings:
        return _NEVER
    weapon = firing.weapon_of(state.units[shot.unit], shot.weapon)
    return _FIRE + min(100 * weapon.damage // (target.armour + target.shield), 100)


def _shuttle(state: State, seat: str, launch: c.LaunchShuttle) -> int:
    """Commandos wait until a ship is one move away. Other troops make for a body."""
    if launch.purpose is Purpose.BOARDING:
        distance, _ = _nearest(launch.at, _prey(state, seat))
        return _LAUNCH - distance if 0 < distance <= state.options.shuttle.speed else _NEVER
    distance, _ = _nearest(launch.at, _entries(state, seat))
    if not distance or any(is_commando(state.troops[name]) for name in launch.troops):
        return _NEVER
    return _LAUNCH + 100 * len(launch.troops) - distance


def _move(state: State, unit: Unit, steps: tuple[Step, ...]) -> int:
    at, facing = unit.bow, unit.facing
    for step in steps:
        at, facing = movement.stepped(at, facing, step)
    if unit.is_large:
        for other in state.units.values():
            if at in other.hexes and other.seat != unit.seat and other.is_large:
                return _ram(state, unit, other)
    goals, berth = _mission(state, unit)
    _, goal = _nearest(unit.bow, goals)
    gain = _remoteness(unit.bow, unit.facing, goal, berth) - _remoteness(at, facing, goal, berth)
    if gain <= 0:
        return _NEVER
    # Sharing a hex makes a unit hard to tap, so it is a last resort.
    hexes = set(unit.hexes_from(at, facing))
    is_crowded = any(
        u.id != unit.id and not hexes.isdisjoint(u.hexes) for u in state.units.values()
    )
    return max(gain - _CROWDING, 1) if is_crowded else gain + 1


def _ram(state: State, unit: Unit, target: Unit) -> int:
    """A ram is worth it if the rammer lives, and kills or gives better than it gets."""
    impact = ramming.impact(unit, target, _AVERAGE_FACE, state.options)
    is_wasted = unit.troops or target.status is UnitStatus.DRIFTING or target.id in state.boardings
    pays = impact.dealt >= target.armour or impact.dealt > 2 * impact.taken
    return _RAM + impact.dealt if pays and impact.taken < unit.armour and not is_wasted else _NEVER


def _mission(state: State, unit: Unit) -> tuple[list[Hex], int]:
    """The hexes that a unit makes for, and how near it wants to be."""
    if unit.stats.purpose is Purpose.BOARDING:
        return _prey(state, unit.seat), 1
    if unit.troops and (entries := _entries(state, unit.seat)):
        return entries, 1
    reach = min((weapon.range for weapon in unit.weapons), default=1)
    stands_off = unit.kind is UnitKind.CARRIER and not unit.disarmed
    return _foes(state, unit.seat), reach if stands_off else min(reach, 2)


def _remoteness(bow: Hex, facing: int, goal: Hex, berth: int) -> int:
    """Four for each hex still to go, and one for each turn that it takes to face the goal."""
    dq, dr = goal.q - bow.q, goal.r - bow.r
    alignments = [q * (2 * dq + dr) + r * (2 * dr + dq) for q, r in DIRECTIONS]
    turns = (alignments.index(max(alignments)) - facing) % 6
    return 4 * abs(bow.distance(goal) - berth) + min(turns, 6 - turns)


def _nearest(origin: Hex, hexes: list[Hex]) -> tuple[int, Hex]:
    goal = min(hexes, key=origin.distance, default=origin)
    return origin.distance(goal), goal


def _foes(state: State, seat: str) -> list[Hex]:
    foes = (u for u in state.units.values() if u.seat != seat and u.status is UnitStatus.ACTIVE)
    return [foe.bow for foe in foes]


def _prey(state: State, seat: str) -> list[Hex]:
    return [at for ship in state.units.values() if can_be_boarded(ship, seat) for at in ship.hexes]


def _entries(state: State, seat: str) -> list[Hex]:
    return [at for body in state.bodies.values() if body.owner != seat for at in body.entry]
