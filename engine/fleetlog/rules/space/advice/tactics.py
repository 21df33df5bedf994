"""How much the quick bot wants each command. It plays none below 0, which ends the turn."""

from fleetlog.rules.space import commands as c
from fleetlog.rules.space.advice import aims
from fleetlog.rules.space.chapters import firing, movement
from fleetlog.rules.space.chapters.boarding import is_commando
from fleetlog.rules.space.kinds import Fate, Purpose, Site, Step, UnitStatus
from fleetlog.rules.space.state import State, Unit

_NEVER = -1
_RAM, _FIRE, _LAUNCH, _LOAD, _ARRIVE = range(1_000, 6_000, 1_000)
"""The order of business, last first. Plain moves come after them all."""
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
            return _LAUNCH - aims.nearest(command.at, aims.foes(state, seat))[0]
        case c.LaunchShuttle():
            return _shuttle(state, seat, command)
        case c.LoadTroops():
            return _LOAD + len(command.troops) if aims.entries(state, seat) else _NEVER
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
        distance, _ = aims.nearest(launch.at, aims.prey(state, seat))
        return _LAUNCH - distance if 0 < distance <= state.options.shuttle.speed else _NEVER
    distance, _ = aims.nearest(launch.at, aims.entries(state, seat))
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
    goals, berth = aims.mission(state, unit)
    _, goal = aims.nearest(unit.bow, goals)
    gain = aims.remoteness(unit.bow, unit.facing, goal, berth) - aims.remoteness(
        at, facing, goal, berth
    )
    if gain <= 0:
        return _NEVER
    # Sharing a hex makes a unit hard to tap, so it is a last resort.
    hexes = set(unit.hexes_from(at, facing))
    is_crowded = any(
        u.id != unit.id and not hexes.isdisjoint(u.hexes) for u in state.units.values()
    )
    return max(gain - _CROWDING, 1) if is_crowded else gain + 1


def _ram(state: State, unit: Unit, target: Unit) -> int:
    dealt = aims.ram_damage(state, unit, target)
    return _RAM + dealt if dealt else _NEVER
