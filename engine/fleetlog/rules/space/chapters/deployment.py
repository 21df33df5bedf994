"""A scenario becomes the first state, or is refused, naming the unit and the rule."""

from collections.abc import Mapping, Sequence

from attrs import evolve as changed

from fleetlog.engine import Limits, check_unique, inside
from fleetlog.rules.space import reasons
from fleetlog.rules.space.chapters import hangars
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.chapters.invasion import CORVETTE_TROOPS
from fleetlog.rules.space.chapters.victory import is_out
from fleetlog.rules.space.hexes import line
from fleetlog.rules.space.kinds import (
    CRAFT,
    INSTALLATIONS,
    SHIPS,
    TroopKind,
    TroopStatus,
    UnitKind,
    UnitStatus,
)
from fleetlog.rules.space.scenario import BodySetup, Setup, TroopSetup, UnitSetup
from fleetlog.rules.space.state import Body, State, Stats, Troop, Unit


def start(setup: Setup, seats: Sequence[str]) -> State:
    """Round 1, and the first seat's turn."""
    garrisons = {troop: body.id for body in setup.bodies for troop in body.garrison}
    return State(
        seats=tuple(seats),
        options=setup.options,
        units={unit.id: _unit(unit) for unit in setup.units},
        troops={troop.id: _troop(troop, garrisons.get(troop.id)) for troop in setup.troops},
        bodies={
            b.id: Body(b.id, b.kind, b.entry, b.atmosphere, b.points, b.owner, b.owner)
            for b in setup.bodies
        },
        turn=seats[0],
    )


def _unit(unit: UnitSetup) -> Unit:
    segments = unit.segments if unit.kind in SHIPS else len(unit.cells) or 1
    hexes = unit.cells or (line(unit.at, unit.facing, segments) if unit.at else ())
    return Unit(
        id=unit.id,
        seat=unit.seat,
        kind=unit.kind,
        stats=Stats(
            unit.seat, segments, unit.speed, unit.air_speed, unit.point_defence, unit.points
        ),
        status=UnitStatus.ACTIVE if hexes else UnitStatus.STOWED,
        armour=unit.armour,
        shield=unit.shield,
        hexes=hexes,
        facing=unit.facing,
        weapons=unit.weapons,
        hangars=unit.hangars,
        troops=unit.troops,
    )


def _troop(troop: TroopSetup, body: str | None) -> Troop:
    status = TroopStatus.LANDED if body else TroopStatus.ABOARD
    return Troop(troop.id, troop.seat, troop.kind, troop.points, troop.jump_packs, status, body)


def check(setup: Setup, seats: Sequence[str], limits: Limits) -> None:
    """Each thing by itself; then what carries what; then the map; and last, H7."""
    for key in ("units", "troops", "bodies"):
        with inside(key):
            check_unique(thing.id for thing in getattr(setup, key))
    for place, unit in enumerate(setup.units):
        with inside("units", place):
            _check_seat(unit.id, unit.seat, seats, "seat")
            _check_unit(unit)
    for place, troop in enumerate(setup.troops):
        with inside("troops", place):
            _check_seat(troop.id, troop.seat, seats, "seat")
            if troop.jump_packs and troop.kind in (TroopKind.VEHICLE, TroopKind.GRAV):
                raise reasons.JUMP_PACKS(troop=troop.id).at("jump_packs")

    state = start(setup, seats)
    chart = Chart(state)
    for place, body in enumerate(setup.bodies):
        with inside("bodies", place):
            _check_body(body, seats, chart)
    _check_loads(setup, state)
    _check_places(state, chart)
    for seat in seats:
        if is_out(state, seat):
            raise reasons.STARTS_OUT(seat=seat).at("units")


def _check_seat(thing: str, seat: str, seats: Sequence[str], field: str) -> None:
    if seat not in seats:
        raise reasons.NO_SUCH_SEAT(id=thing, seat=seat, seats=seats).at(field)


def _check_unit(unit: UnitSetup) -> None:
    if unit.kind is UnitKind.SHUTTLE:
        raise reasons.SHUTTLE_IN_SCENARIO(unit=unit.id).at("kind")
    if unit.cells and unit.kind not in INSTALLATIONS:
        raise reasons.CELLS_NOT_WANTED(unit=unit.id).at("cells")
    if len(set(unit.cells)) < len(unit.cells):
        raise reasons.CELL_REPEATED(unit=unit.id).at("cells")
    if unit.cells and unit.at not in (None, unit.cells[0]):
        raise reasons.AT_AND_CELLS(unit=unit.id).at("at")
    if unit.kind not in CRAFT and not unit.at and not unit.cells:
        raise reasons.NO_PLACE(unit=unit.id).at("at" if unit.kind in SHIPS else "cells")
    if unit.kind in CRAFT and any(hangar.craft or hangar.troops for hangar in unit.hangars):
        raise reasons.CRAFT_AS_CARRIER(unit=unit.id).at("hangars")
    if unit.troops and unit.kind is not UnitKind.CORVETTE:
        raise reasons.NOT_CORVETTE(unit=unit.id).at("troops")
    if len(unit.troops) > CORVETTE_TROOPS:
        raise reasons.CORVETTE_FULL(unit=unit.id, got=len(unit.troops)).at("troops")
    with inside("weapons"):
        check_unique(weapon.id for weapon in unit.weapons)


def _check_body(body: BodySetup, seats: Sequence[str], chart: Chart) -> None:
    if body.owner is not None:
        _check_seat(body.id, body.owner, seats, "owner")
    for place, at in enumerate(body.entry):
        if not chart.has(at):
            raise reasons.ENTRY_OFF_MAP(body=body.id, at=at).at(place).at("entry")


class _Manifest:
    """Craft or troops, each of which must be listed once, by something of its own seat's."""

    def __init__(self, cargo: Mapping[str, Unit | Troop]) -> None:
        self._cargo = cargo
        self.holders: dict[str, str] = {}

    def load(self, names: Sequence[str], holder: str, seat: str | None, rule: str) -> None:
        for place, name in enumerate(names):
            if name not in self._cargo:
                reason = reasons.UNKNOWN_CARGO
            elif name in self.holders:
                reason = reasons.IN_TWO_PLACES
            elif self._cargo[name].seat != seat:
                reason = reasons.FOREIGN_CARGO
            else:
                self.holders[name] = holder
                continue
            other = self.holders.get(name)
            raise changed(reason, rule=rule)(id=name, holder=holder, other=other).at(place)


def _check_loads(setup: Setup, state: State) -> None:
    craft = _Manifest({name: unit for name, unit in state.units.items() if unit.kind in CRAFT})
    troops = _Manifest(state.troops)
    for place, unit in enumerate(setup.units):
        with inside("units", place, "troops"):
            troops.load(unit.troops, unit.id, unit.seat, "10.3")
        for number, hangar in enumerate(unit.hangars):
            with inside("units", place, "hangars", number):
                with inside("craft"):
                    craft.load(hangar.craft, unit.id, unit.seat, "8.1")
                with inside("troops"):
                    troops.load(hangar.troops, unit.id, unit.seat, "8.1")
                if not hangars.holds(state, hangar):
                    taken = sum(hangars.loads(hangar, state.units))
                    reason = reasons.OVERFULL if taken > hangars.PLACES else reasons.MIXED_LOAD
                    raise reason(unit=unit.id, taken=taken)
    for place, body in enumerate(setup.bodies):
        with inside("bodies", place, "garrison"):
            troops.load(body.garrison, body.id, body.owner, "10.1")

    for place, unit in enumerate(setup.units):
        if unit.kind in CRAFT and (unit.at is None) != (unit.id in craft.holders):
            raise reasons.MAP_OR_HANGAR(unit=unit.id).at("at").at(place).at("units")
    for place, troop in enumerate(setup.troops):
        if troop.id not in troops.holders:
            raise reasons.TROOP_NOWHERE(troop=troop.id).at(place).at("troops")


def _check_places(state: State, chart: Chart) -> None:
    """Of two units that overlap, the chart keeps the later, so the earlier finds the clash."""
    for place, unit in enumerate(state.units.values()):
        if clash := chart.clash(unit, unit.hexes):
            field = "cells" if unit.kind in INSTALLATIONS else "at"
            raise clash.refusal(unit.id).at(field).at(place).at("units")
