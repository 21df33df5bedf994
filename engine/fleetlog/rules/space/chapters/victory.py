"""H7 and H8: the end of the game, and the score."""

from fleetlog.engine import Result
from fleetlog.rules.space.kinds import TroopStatus, UnitStatus
from fleetlog.rules.space.state import State


def is_out(state: State, seat: str) -> bool:
    """H7: no active large unit, no body, and no living troops landed or descending."""
    for unit in state.units.values():
        if unit.seat == seat and unit.status is UnitStatus.ACTIVE and unit.is_large:
            return False
    transports = (state.units[name] for name in state.flights)
    return not (
        any(body.owner == seat for body in state.bodies.values())
        or any(t.seat == seat and t.status is TroopStatus.LANDED for t in state.troops.values())
        or any(transport.seat == seat and transport.troops for transport in transports)
    )


def result(state: State) -> Result | None:
    """H7: the seat that is left wins. After the last round, the higher score does."""
    standing = [seat for seat in state.seats if not is_out(state, seat)]
    if len(standing) == len(state.seats) and state.turn is not None:
        return None
    return Result.on_points(scores(state), standing)


def scores(state: State) -> dict[str, int]:
    """H8: the enemy's losses, twice the ships taken from it, and the bodies won."""
    points = dict.fromkeys(state.seats, 0)
    lost = (UnitStatus.DESTROYED, UnitStatus.DRIFTING)
    for unit in state.units.values():
        if unit.status in lost:
            points[state.enemy_of(unit.stats.first_seat)] += unit.stats.points
        elif unit.seat != unit.stats.first_seat:
            points[unit.seat] += 2 * unit.stats.points
    for troop in state.troops.values():
        if troop.status is TroopStatus.DEAD:
            points[state.enemy_of(troop.seat)] += troop.points
    for body in state.bodies.values():
        if body.owner is not None and body.owner != body.first_owner:
            points[body.owner] += body.points
    return points
