"""Every command that a seat may give now, with its open choices. They are made as they are read."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from typing import Any

from attrs import evolve as changed

from fleetlog.engine import NUMBER, Action, Between, Choice, Correctable, OneOf, Option, SomeOf
from fleetlog.rules.space import commands as c
from fleetlog.rules.space.chapters import boarding, hangars, invasion, movement
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.drawing.layout import spot
from fleetlog.rules.space.hexes import Bounds, Hex
from fleetlog.rules.space.kinds import (
    CRAFT,
    INSTALLATIONS,
    LIGHT_SHIPS,
    RACKS,
    SHIPS,
    Fate,
    Purpose,
    Site,
    TroopKind,
    UnitKind,
    UnitStatus,
    WeaponKind,
)
from fleetlog.rules.space.state import Body, State, Unit

MOST_OPTIONS = 500
"""A longer list is split across actions, so that each fits a page."""

Actions = Iterator[Action[c.Command]]


def actions(state: State, seat: str) -> Actions:
    """Prizes, if there are any; otherwise the end of the turn, each unit's options, and reports."""
    if prizes := state.prizes:
        for ship in prizes:
            if state.boardings[ship].seat == seat:
                prize = Action(c.DecidePrize(ship, Fate.CAPTURE), concerns=ship)
                yield from _offer(prize, "choice", _fates(state.units[ship], seat))
        return
    if seat == state.turn:
        yield Action(c.EndTurn())
        turn = _Turn(state, seat)
        for unit in state.units.values():
            if unit.seat == seat and unit.status is UnitStatus.ACTIVE:
                yield from turn.actions_of(unit)
    yield from _reports(state, seat)


def correctable(state: State) -> Iterator[Correctable[c.Command]]:
    """A judge can correct any unit on the map."""
    for unit in state.on_map():
        now = c.Correct(unit.id, "", unit.armour, unit.shield, unit.bow, unit.facing)
        yield Correctable(now, "unit")


def _offer(
    action: Action[c.Command], field: str, options: Iterable[Option], *more: Choice
) -> Actions:
    """Actions that between them offer every option for a field, or none if there is none."""
    options = iter(options)
    while page := list(islice(options, MOST_OPTIONS)):
        picked: dict[str, Any] = {field: page[0].value}
        command, choices = changed(action.command, **picked), [OneOf(field, page), *more]
        yield Action(command, choices, action.piece, action.concerns, action.secondary)


def _aimed_at(unit: Unit) -> Option:
    return Option(unit.id, piece=unit.id)


def _placed(at: Hex) -> Option:
    return Option(at, spot=spot(at))


def _course(course: movement.Course) -> Option:
    steps, at, facing, rams = course
    target = rams.id if rams else None
    return Option(
        steps, {"at": list(at), "facing": facing, "rams": target}, target, spot(at, facing)
    )


def new_shuttle(state: State, seat: str) -> str:
    """An unused id. A game has no language, so it is in that of the fleet's first unit."""
    first = next((unit.id for unit in state.units.values() if unit.seat == seat), "")
    word = "Шаттл" if re.search("[а-яё]", first, re.IGNORECASE) else "shuttle"
    numbered = (f"{word}-{number}" for number in count(1))
    return next(name for name in numbered if hangars.is_new_id(state, name))


def _fates(ship: Unit, seat: str) -> Iterator[Option]:
    """H8: a prize scores double while it is held, and only for the enemy of its first owner."""
    points = ship.stats.points
    for fate in Fate:
        kept = fate is Fate.CAPTURE
        if ship.stats.first_seat == seat:
            about = {"enemy_scores": 0 if kept else points}
        else:
            about = {"scores": 2 * points if kept else points, "double": kept}
        yield Option(fate, about | {"disarmed": kept and ship.kind not in LIGHT_SHIPS})


def _sites(body: Body, seat: str) -> Iterator[Option]:
    """10.7 and H6: under the shield is sooner, and may be deadly."""
    for site in Site:
        dies_on = invasion.DIES_ON if invasion.is_perilous(body, seat, site) else None
        yield Option(site, {"ready_after": invasion.READY_AFTER[site], "dies_on": dies_on})


def _some(field: str, names: Sequence[str], least: int, most: int) -> SomeOf:
    return SomeOf(field, [Option(name) for name in names], least, min(most, len(names)))


class _Turn:
    """What each of a seat's active units may do in its turn."""

    def __init__(self, state: State, seat: str) -> None:
        self._state = state
        self._chart = Chart(state)
        self._enemies = [(u, Bounds.of(u.hexes)) for u in state.on_map() if u.seat != seat]
        self._new_shuttle = new_shuttle(state, seat)

    def actions_of(self, unit: Unit) -> Actions:
        if unit.weapons and not unit.disarmed:
            yield from self._shots(unit)
        if unit.hangar_craft or unit.hangar_troops:
            yield from self._launches(unit)
        if unit.kind in CRAFT:
            yield from self._recoveries(unit)
        if unit.kind is UnitKind.CORVETTE:
            yield from self._loadings(unit)
        if unit.stats.purpose is Purpose.BOARDING:
            near = self._chart.large_near(unit)
            ships = (_aimed_at(ship) for ship in near if boarding.can_be_boarded(ship, unit.seat))
            yield from _offer(Action(c.Dock(unit.id, ""), piece=unit.id), "target", ships)
        elif unit.troops:
            yield from self._descents(unit)
        if unit.id not in self._state.moved:
            yield from self._moves(unit)

    def _moves(self, unit: Unit) -> Actions:
        options = map(_course, movement.courses(self._chart, unit))
        return _offer(Action(c.Move(unit.id, ()), piece=unit.id), "steps", options)

    def _shots(self, unit: Unit) -> Actions:
        bounds, reach = Bounds.of(unit.hexes), max(weapon.range for weapon in unit.weapons)
        near = [(u, gap) for u, theirs in self._enemies if (gap := bounds.gap(theirs)) <= reach]
        for weapon in unit.weapons:
            is_loaded = weapon.kind not in RACKS or hangars.next_munition(unit, weapon)
            if is_loaded and weapon.id not in self._state.fired.get(unit.id, ()):
                targets = (
                    _aimed_at(enemy)
                    for enemy, gap in near
                    if gap <= weapon.range and _cells_reach(unit, enemy, weapon.range)
                )
                shot = Action(c.Fire(unit.id, weapon.id, ""), piece=unit.id)
                yield from _offer(shot, "target", targets)

    def _launches(self, carrier: Unit) -> Actions:
        free, troops = self._chart.free_beside(carrier), carrier.hangar_troops

        def launch(command: c.Command) -> Action[c.Command]:
            return Action(command, piece=carrier.id, secondary=True)

        def shuttle(purpose: Purpose, troop: str) -> Action[c.Command]:
            return launch(
                c.LaunchShuttle(carrier.id, self._new_shuttle, purpose, (troop,), carrier.bow)
            )

        for craft in carrier.hangar_craft:
            yield from _offer(launch(c.LaunchCraft(craft, carrier.bow)), "at", map(_placed, free))

        squads = [name for name in troops if boarding.is_commando(self._state.troops[name])]
        if squads and carrier.kind in SHIPS:
            squad = _some("troops", squads, 1, 1)
            yield from _offer(shuttle(Purpose.BOARDING, squads[0]), "at", map(_placed, free), squad)
        if troops and self._state.bodies:
            clear = (_placed(at) for at in free if not self._chart.is_planetary(at))
            load = _some("troops", troops, 1, invasion.SHUTTLE_TROOPS)
            yield from _offer(shuttle(Purpose.LANDING, troops[0]), "at", clear, load)

    def _recoveries(self, craft: Unit) -> Actions:
        carriers = (
            _aimed_at(carrier)
            for carrier in self._friends_near(craft)
            if hangars.room_for(self._state, carrier, craft) is not None
        )
        return _offer(Action(c.RecoverCraft(craft.id, ""), piece=craft.id), "carrier", carriers)

    def _loadings(self, corvette: Unit) -> Actions:
        room, troops = invasion.CORVETTE_TROOPS - len(corvette.troops), self._state.troops
        for ship in self._friends_near(corvette):
            names = [t for t in ship.hangar_troops if troops[t].kind is TroopKind.ARMOURED_INFANTRY]
            if room and names and ship.kind in SHIPS:
                command = c.LoadTroops(corvette.id, ship.id, (names[0],))
                yield Action(command, [_some("troops", names, 1, room)], piece=corvette.id)

    def _descents(self, unit: Unit) -> Actions:
        jumpers = [name for name in unit.troops if invasion.can_drop(self._state.troops[name])]
        drop = [_some("drop", jumpers, 0, len(jumpers))] if jumpers else []
        for body in self._state.bodies.values():
            if not invasion.descent_refusal(self._state, unit, body):
                descent = Action(c.Descend(unit.id, body.id, Site.OUTSIDE), piece=unit.id)
                yield from _offer(descent, "site", _sites(body, unit.seat), *drop)

    def _friends_near(self, unit: Unit) -> list[Unit]:
        near = self._chart.large_near(unit)
        return [u for u in near if u.seat == unit.seat and u.status is UnitStatus.ACTIVE]


def _cells_reach(unit: Unit, enemy: Unit, reach: int) -> bool:
    """Bounds settle the range between lines, but cells can have any shape."""
    if unit.kind not in INSTALLATIONS and enemy.kind not in INSTALLATIONS:
        return True
    return any(at.distance(other) <= reach for at in unit.hexes for other in enemy.hexes)


def _reports(state: State, seat: str) -> Actions:
    """H5 takes any damage from anywhere. Listed are enemies' bows, and enough to destroy a unit."""
    own = [unit for unit in state.on_map() if unit.seat == seat]
    if not own:
        return
    most = min(max(unit.armour + unit.shield for unit in own) + 1, NUMBER.default)
    bows = dict.fromkeys(unit.bow for unit in state.on_map() if unit.seat != seat)
    origins = [Option(None), *map(Option, bows)]
    kinds = OneOf("kind", [Option(kind) for kind in WeaponKind])
    amounts = (Between("damage", 0, most), Between("area", 0, most))
    hit = Action(c.ReportHit("", WeaponKind.ENERGY, 1), secondary=True)
    for report in _offer(hit, "target", map(_aimed_at, own)):
        yield from _offer(report, "origin", origins, *report.choices, kinds, *amounts)
