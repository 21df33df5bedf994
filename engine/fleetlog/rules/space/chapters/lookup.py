"""Finds what a command names, or refuses, naming the command's field."""

from collections.abc import Collection, Sequence

from fleetlog.engine import Reason, check_unique, inside
from fleetlog.rules.space import reasons
from fleetlog.rules.space.kinds import UnitStatus
from fleetlog.rules.space.state import State, Troop, Unit


def any_unit(state: State, name: str, field: str) -> Unit:
    """A unit, wherever it is."""
    if name not in state.units:
        raise reasons.NO_SUCH_UNIT(unit=name).at(field)
    return state.units[name]


def unit_on_map(state: State, name: str, field: str) -> Unit:
    """An active or drifting unit."""
    unit = any_unit(state, name, field)
    if not unit.hexes:
        raise reasons.NOT_ON_MAP(unit=name).at(field)
    return unit


def acting_unit(state: State, seat: str, name: str, field: str) -> Unit:
    """One of the seat's units that can act."""
    unit = unit_on_map(state, name, field)
    if unit.seat != seat:
        raise reasons.NOT_YOURS(unit=name, seat=unit.seat).at(field)
    if unit.status is UnitStatus.DRIFTING:
        raise reasons.ADRIFT(unit=name).at(field)
    return unit


def troops_among(
    state: State, names: Sequence[str], carried: Collection[str], absent: Reason, field: str
) -> list[Troop]:
    """Different troop units, each of which must be one of those `carried`."""
    with inside(field):
        check_unique(names)
        for place, name in enumerate(names):
            if name not in state.troops:
                raise reasons.NO_SUCH_TROOP(troop=name).at(place)
            if name not in carried:
                raise absent(troop=name).at(place)
    return [state.troops[name] for name in names]
