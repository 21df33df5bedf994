"""Every rule that a force breaks, and what it may not mean."""

from collections.abc import Iterator

from fleetlog.engine import Limits, Refusal, repeated_ids
from fleetlog.rules.space import reasons as rules
from fleetlog.rules.space.chapters.boarding import COMMANDO_POINTS
from fleetlog.rules.space.chapters.hangars import PLACES, places_taken
from fleetlog.rules.space.chapters.invasion import CORVETTE_TROOPS
from fleetlog.rules.space.forces import reasons
from fleetlog.rules.space.forces.force import (
    Force,
    ForceCraft,
    ForceHangar,
    ForceUnit,
    Magazine,
    Path,
)
from fleetlog.rules.space.kinds import CRAFT, LARGE, RACKS, SHIPS, TroopKind, UnitKind
from fleetlog.rules.space.scenario import UNITS, Setup, Stowage


def problems(force: Force, table: Setup | None, limits: Limits) -> Iterator[Refusal]:
    """All that a scenario would be refused for, but for places."""
    units, troops = list(force.with_craft()), list(force.troops())
    if all(unit.kind not in LARGE for unit in force.units):
        yield reasons.NO_LARGE_UNIT().at("units")
    present = max(len(table.units), len(table.troops)) if table else 0
    if (got := max(len(units), len(troops))) > (most := (limits[UNITS] - present) // 2):
        yield reasons.TOO_MANY(got=got, most=most).at("units")
    yield from repeated_ids((path, unit.id) for path, unit in units)
    yield from repeated_ids((path, troop.id) for path, troop in troops)

    one_kind = table is not None and table.options.hangars is Stowage.ONE_KIND
    for path, unit in units:
        weapons = enumerate(unit.weapons)
        yield from repeated_ids(((*path, "weapons", n), weapon.id) for n, weapon in weapons)
        for number, hangar in _hangars(unit):
            taken = _loads(hangar)
            if sum(taken) > PLACES:
                yield rules.OVERFULL(unit=unit.id, taken=sum(taken)).under(*path, "hangars", number)
            if len(taken) > 1 and one_kind:
                yield rules.MIXED_LOAD(unit=unit.id).under(*path, "hangars", number)
        if isinstance(unit, ForceUnit):
            yield from (refusal.under(*path) for refusal in _passengers(unit))
    for path, troop in troops:
        if troop.jump_packs and troop.kind in (TroopKind.VEHICLE, TroopKind.GRAV):
            yield rules.JUMP_PACKS(troop=troop.id).under(*path, "jump_packs")


def warnings(force: Force, table: Setup | None) -> Iterator[Refusal]:
    """Loads that only some tables allow (8.1), dry launchers (8.2), and cheap commandos (9.1)."""
    for path, unit in force.with_craft():
        for number, hangar in _hangars(unit):
            if table is None and len(_loads(hangar)) > 1:
                yield reasons.NEEDS_MIXED_HANGARS(unit=unit.id).under(*path, "hangars", number)
            if isinstance(hangar, ForceHangar) and unit.kind in SHIPS:
                yield from _no_commandos(hangar, (*path, "hangars", number))
        for number, weapon in enumerate(unit.weapons):
            rack = RACKS.get(weapon.kind)
            if rack and not weapon.ammo and not any(getattr(each, rack) for each in unit.hangars):
                dry = reasons.NO_MUNITIONS(unit=unit.id, weapon=weapon.id)
                yield dry.under(*path, "weapons", number, "ammo")


def _hangars(unit: ForceUnit | ForceCraft) -> Iterator[tuple[int, ForceHangar | Magazine]]:
    return enumerate(unit.hangars)


def _loads(hangar: ForceHangar | Magazine) -> list[int]:
    munitions = hangar.missiles + hangar.torpedoes + hangar.bombs
    if isinstance(hangar, Magazine):
        return places_taken([], 0, munitions)
    return places_taken([craft.kind for craft in hangar.craft], len(hangar.troops), munitions)


def _passengers(unit: ForceUnit) -> Iterator[Refusal]:
    """8.1 and 10.3: who may carry whom."""
    if unit.kind in CRAFT and any(hangar.craft or hangar.troops for hangar in unit.hangars):
        yield rules.CRAFT_AS_CARRIER(unit=unit.id).at("hangars")
    if unit.troops and unit.kind is not UnitKind.CORVETTE:
        yield rules.NOT_CORVETTE(unit=unit.id).at("troops")
    elif len(unit.troops) > CORVETTE_TROOPS:
        yield rules.CORVETTE_FULL(unit=unit.id, got=len(unit.troops)).at("troops")


def _no_commandos(hangar: ForceHangar, path: Path) -> Iterator[Refusal]:
    for berth, troop in enumerate(hangar.troops):
        if troop.kind is TroopKind.ARMOURED_INFANTRY and troop.points < COMMANDO_POINTS:
            cheap = reasons.CANNOT_BOARD(troop=troop.id, least=COMMANDO_POINTS)
            yield cheap.under(*path, "troops", berth, "points")
