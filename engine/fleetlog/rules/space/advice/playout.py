"""Playout policies: a whole turn, a unit at a time, with no list of legal actions."""

from collections.abc import Callable, Iterator

from fleetlog.engine import Policy, Position
from fleetlog.engine.bot import Luck
from fleetlog.rules.space import commands as c
from fleetlog.rules.space.advice import aims, steering
from fleetlog.rules.space.advice.legal import new_shuttle
from fleetlog.rules.space.chapters import boarding, hangars, invasion
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.hexes import Hex, gap
from fleetlog.rules.space.kinds import (
    INSTALLATIONS,
    RACKS,
    SHIPS,
    Fate,
    Purpose,
    Site,
    UnitStatus,
)
from fleetlog.rules.space.state import State, Unit

Commands = Iterator[c.Command]
Helm = Callable[[State, Unit], steering.Steps]

_SAFE = 12
"""How many hexes from the enemy a unit stops running."""


def attack(position: Position[State], seat: str, luck: Luck) -> Commands:
    """Each unit closes in, rams if that pays, fires, and sends out its craft and troops."""
    return _turn(position, seat, close_in)


def stand_off(position: Position[State], seat: str, luck: Luck) -> Commands:
    """As `attack`, but each unit keeps as far away as its weapons allow."""
    return _turn(position, seat, keep_range)


def evade(position: Position[State], seat: str, luck: Luck) -> Commands:
    """As `attack`, but large units fire and then run, and craft wait until they can strike."""
    return _turn(position, seat, keep_clear)


def man_post(name: str, post: Hex) -> Policy[State, c.Command]:
    """As `hold`, but that one unit makes for a hex."""

    def helm(state: State, unit: Unit) -> steering.Steps:
        is_due = unit.id == name and unit.bow != post
        return steering.toward(Chart(state), unit, post, 0) if is_due else ()

    return lambda position, seat, luck: _turn(position, seat, helm)


def hold(position: Position[State], seat: str, luck: Luck) -> Commands:
    """As `attack`, but nothing moves."""
    return _turn(position, seat, None)


def _turn(position: Position[State], seat: str, helm: Helm | None) -> Commands:
    state = position.state
    if prizes := state.prizes:
        own = (ship for ship in prizes if state.boardings[ship].seat == seat)
        yield from (c.DecidePrize(ship, Fate.CAPTURE) for ship in own)
        return
    for unit in state.units.values():
        if unit.seat == seat and unit.hexes:
            yield from _orders(position, unit.id, helm)
    yield c.EndTurn()


def _orders(position: Position[State], name: str, helm: Helm | None) -> Commands:
    unit = position.state.units[name]
    if unit.status is not UnitStatus.ACTIVE:
        return
    has_arrived = unit.troops and arrival_of(position.state, unit)
    if helm and not has_arrived and can_move(position.state, unit):
        yield from _move(position, unit, helm)
    if unit.weapons:
        yield from _shots(position, name)
    if unit.hangars:
        while launch := launch_from(position.state, position.state.units[name]):
            yield launch
            launched = launch.craft if isinstance(launch, c.LaunchCraft) else launch.shuttle
            yield from _orders(position, launched, helm)
    if unit.troops and (arrival := arrival_of(position.state, position.state.units[name])):
        yield arrival


def can_move(state: State, unit: Unit) -> bool:
    """Whether an active unit still has a move this turn."""
    return unit.stats.speed > 0 and unit.kind not in INSTALLATIONS and unit.id not in state.moved


def _move(position: Position[State], unit: Unit, helm: Helm) -> Commands:
    """Shots come before a ram, to thin the armour that it runs into, and before a retreat."""
    if (unit.is_large and _ram(position.state, unit)) or helm is not close_in:
        yield from _shots(position, unit.id)
        unit = position.state.units[unit.id]
        if not unit.hexes:
            return
        steps = (unit.is_large and _ram(position.state, unit)) or helm(position.state, unit)
    else:
        steps = helm(position.state, unit)
    if steps:
        yield c.Move(unit.id, steps)


def close_in(state: State, unit: Unit) -> steering.Steps:
    """The move toward what the unit is after."""
    goals, berth = aims.mission(state, unit)
    distance, goal = aims.nearest(unit.bow, goals)
    return steering.toward(Chart(state), unit, goal, berth) if distance > berth else ()


def keep_range(state: State, unit: Unit) -> steering.Steps:
    """The move to the longest range of the unit's weapons. With none left, it runs."""
    if unit.troops:
        return close_in(state, unit)
    reach = max((weapon.range for weapon in aims.loaded(unit)), default=state.options.radius)
    distance, foe = aims.nearest(unit.bow, aims.foes(state, unit.seat))
    if distance > reach:
        return steering.toward(Chart(state), unit, foe, reach)
    return steering.away(Chart(state), unit, foe, reach) if distance < reach - 1 else ()


def keep_clear(state: State, unit: Unit) -> steering.Steps:
    """The move of a unit that lets the enemy come to it."""
    if unit.troops:
        return close_in(state, unit)
    distance, foe = aims.nearest(unit.bow, aims.foes(state, unit.seat))
    if not unit.is_large:
        return close_in(state, unit) if distance <= unit.stats.speed + 1 else ()
    return steering.away(Chart(state), unit, foe, _SAFE) if distance < _SAFE else ()


def _ram(state: State, unit: Unit) -> steering.Steps:
    for target in state.units.values():
        if (
            target.seat != unit.seat
            and target.hexes
            and target.is_large
            and aims.ram_damage(state, unit, target)
            and gap(unit.hexes[:1], target.hexes) <= unit.stats.speed
            and (steps := steering.into(Chart(state), unit, target))
        ):
            return steps
    return ()


def _shots(position: Position[State], name: str) -> Commands:
    """Each weapon fires at whatever in its range is nearest to death."""
    state = position.state
    unit = state.units[name]
    if unit.disarmed or not unit.hexes:
        return
    gaps = [
        (enemy.id, gap(unit.hexes, enemy.hexes))
        for enemy in state.units.values()
        if enemy.seat != unit.seat
        and enemy.status is UnitStatus.ACTIVE
        and enemy.id not in state.boardings
    ]
    fired = state.fired.get(name, ())
    for weapon in unit.weapons:
        units = position.state.units
        targets = [units[e] for e, far in gaps if far <= weapon.range and units[e].hexes]
        if not targets or weapon.id in fired or not units[name].hexes:
            continue
        if weapon.kind not in RACKS or hangars.next_munition(units[name], weapon):
            yield c.Fire(name, weapon.id, min(targets, key=lambda u: u.armour + u.shield).id)


def arrival_of(state: State, unit: Unit) -> c.Dock | c.Descend | None:
    """The docking or the descent that a unit with troops can make where it is."""
    if not unit.hexes:
        return None
    if unit.stats.purpose is Purpose.BOARDING:
        ships = [
            ship
            for ship in state.units.values()
            if boarding.can_be_boarded(ship, unit.seat) and gap(unit.hexes, ship.hexes) <= 1
        ]
        return c.Dock(unit.id, max(ships, key=lambda ship: ship.stats.points).id) if ships else None
    for body in state.bodies.values():
        is_there = body.owner != unit.seat and gap(unit.hexes[:1], body.entry) == 1
        if is_there and not invasion.descent_refusal(state, unit, body):
            jumpers = tuple(name for name in unit.troops if invasion.can_drop(state.troops[name]))
            return c.Descend(unit.id, body.id, Site.UNDER_SHIELD, jumpers)
    return None


def launch_from(state: State, carrier: Unit) -> c.LaunchCraft | c.LaunchShuttle | None:
    """Craft and landing troops go at once. Commandos wait until a ship is one move away."""
    if not carrier.hexes:
        return None
    craft, troops = carrier.hangar_craft, carrier.hangar_troops
    if craft and (at := _beside(state, carrier, aims.foes(state, carrier.seat))):
        return c.LaunchCraft(craft[0], at)
    squads = [name for name in troops if boarding.is_commando(state.troops[name])]
    if squads and carrier.kind in SHIPS and (prey := aims.prey(state, carrier.seat)):
        reach = state.options.shuttle.speed
        if gap(carrier.hexes, prey) <= reach + 1 and (at := _beside(state, carrier, prey)):
            shuttle = new_shuttle(state, carrier.seat)
            return c.LaunchShuttle(carrier.id, shuttle, Purpose.BOARDING, (squads[0],), at)
    load = tuple(name for name in troops if name not in squads)[: invasion.SHUTTLE_TROOPS]
    entries = aims.entries(state, carrier.seat) if load else None
    if entries and (at := _beside(state, carrier, entries, to_land=True)):
        return c.LaunchShuttle(
            carrier.id, new_shuttle(state, carrier.seat), Purpose.LANDING, load, at
        )
    return None


def _beside(state: State, carrier: Unit, goals: list[Hex], *, to_land: bool = False) -> Hex | None:
    """The free hex beside a carrier that is nearest to the goals."""
    chart = Chart(state)
    _, goal = aims.nearest(carrier.bow, goals)
    free = [at for at in chart.free_beside(carrier) if not (to_land and chart.is_planetary(at))]
    return min(free, key=goal.distance, default=None)
