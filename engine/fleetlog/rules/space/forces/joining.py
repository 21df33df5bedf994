"""A deployed force goes into a scenario's lists, and comes out of them."""

from collections.abc import Iterable, Iterator, Mapping

from attrs import evolve as changed

from fleetlog.rules.space.forces.force import (
    Force,
    ForceCraft,
    ForceHangar,
    ForceTroop,
    ForceUnit,
    Magazine,
    Place,
)
from fleetlog.rules.space.forces.zones import hexes_of
from fleetlog.rules.space.kinds import INSTALLATIONS
from fleetlog.rules.space.scenario import Hangar, Setup, TroopSetup, UnitSetup


def ids(table: Setup) -> Iterator[str]:
    """Those of its units, troops and bodies."""
    for things in (table.units, table.troops, table.bodies):
        yield from (thing.id for thing in things)


def join(
    table: Setup, seat: str, force: Force, places: Mapping[str, Place], names: Mapping[str, str]
) -> Setup:
    """The force's units and troops come after the table's."""
    units = []
    for _, unit in force.with_craft():
        stowed = _unit(unit, seat, names)
        units.append(
            _placed(stowed, unit, places, names) if isinstance(unit, ForceUnit) else stowed
        )
    troops = (
        TroopSetup(names[troop.id], seat, troop.kind, troop.points, troop.jump_packs)
        for _, troop in force.troops()
    )
    return changed(table, units=(*table.units, *units), troops=(*table.troops, *troops))


def split(setup: Setup, seat: str) -> tuple[Setup, Setup, dict[str, Place]]:
    """A garrison stays on the table, with its body."""
    garrisons = {troop for body in setup.bodies for troop in body.garrison}
    own = Setup(
        units=tuple(unit for unit in setup.units if unit.seat == seat),
        troops=tuple(t for t in setup.troops if t.seat == seat and t.id not in garrisons),
    )
    rest = changed(
        setup,
        units=tuple(unit for unit in setup.units if unit.seat != seat),
        troops=tuple(t for t in setup.troops if t.seat != seat or t.id in garrisons),
    )
    bows = ((unit, unit.cells[0] if unit.cells else unit.at) for unit in own.units)
    return rest, own, {unit.id: Place(bow, unit.facing) for unit, bow in bows if bow}


def _unit(unit: ForceUnit | ForceCraft, seat: str, names: Mapping[str, str]) -> UnitSetup:
    return UnitSetup(
        id=names[unit.id],
        seat=seat,
        kind=unit.kind,
        armour=unit.armour,
        shield=unit.shield,
        speed=unit.speed,
        point_defence=unit.point_defence,
        points=unit.points,
        weapons=unit.weapons,
        hangars=tuple(_hangar(hangar, names) for hangar in unit.hangars),
    )


def _placed(
    setup: UnitSetup, unit: ForceUnit, places: Mapping[str, Place], names: Mapping[str, str]
) -> UnitSetup:
    place, troops = places[unit.id], _named(unit.troops, names)
    setup = changed(setup, facing=place.facing, air_speed=unit.air_speed, troops=troops)
    if unit.kind in INSTALLATIONS:
        return changed(setup, cells=hexes_of(unit, place))
    return changed(setup, at=place.at, segments=unit.segments)


def _hangar(hangar: ForceHangar | Magazine, names: Mapping[str, str]) -> Hangar:
    stock = Hangar(missiles=hangar.missiles, torpedoes=hangar.torpedoes, bombs=hangar.bombs)
    if isinstance(hangar, Magazine):
        return stock
    return changed(stock, craft=_named(hangar.craft, names), troops=_named(hangar.troops, names))


def _named(things: Iterable[ForceCraft | ForceTroop], names: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(names[thing.id] for thing in things)
