"""The reducer. It copies outcomes from events, and works out none."""

from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar, assert_never

from attrs import evolve as changed

from fleetlog.engine import Draft
from fleetlog.rules.space import events as e
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.kinds import RACKS, TroopStatus, UnitKind, UnitStatus
from fleetlog.rules.space.state import Boarding, Flight, Party, State, Stats, Unit

T = TypeVar("T")
Record = TypeVar("Record", bound=NamedTuple)

Battle = Draft[State, e.Event]
"""The events of one command so far, and the state after them."""


def _replacing(cls: type[Record], *names: str) -> Callable[..., Record]:
    """`_replace` for those fields, given in that order. It takes a third of the time."""
    places = {name: place for place, name in enumerate((*cls._fields, *names))}
    pick = itemgetter(*(places[name] for name in cls._fields))
    return lambda old, *values: tuple.__new__(cls, pick(old + values))


_with_units = _replacing(State, "units")
_with_moved = _replacing(State, "units", "moved")
_with_fired = _replacing(State, "fired")
_with_pose = _replacing(Unit, "hexes", "facing")
_with_health = _replacing(Unit, "armour", "shield")


def evolve(state: State, event: e.Event) -> State:
    """The state after an event. The commonest events come first."""
    match event:
        case e.Moved():
            unit = _placed(state.units[event.unit], event.at, event.facing)
            return _with_moved(state, {**state.units, unit.id: unit}, (*state.moved, unit.id))
        case e.Fired():
            weapons = (*state.fired.get(event.unit, ()), event.weapon)
            return _with_fired(state, {**state.fired, event.unit: weapons})
        case e.Damaged():
            unit = _with_health(state.units[event.unit], event.armour, event.shield)
            return _with_units(state, {**state.units, unit.id: unit})
        case (
            e.ShieldTested()
            | e.ShieldDown()
            | e.PointDefenceFired()
            | e.PointDefenceSilent()
            | e.Exploded()
            | e.HitReported()
            | e.Rammed()
            | e.RamAvoided()
            | e.PushBlocked()
            | e.StageTied()
            | e.AttackHeld()
            | e.SeatOut()
        ):
            return state
        case e.TurnEnded():
            return state._replace(turn=event.next, moved=(), fired={})
        case e.RoundStarted():
            return state._replace(round=event.round)
        case e.MunitionSpent():
            return _put(state, _spent(state.units[event.unit], event))
        case e.Pushed() | e.BackedOff():
            unit = state.units[event.unit]
            return _put(state, _placed(unit, event.at, unit.facing))
        case e.UnitCorrected():
            unit = _placed(state.units[event.unit], event.at, event.facing)
            return _put(state, _with_health(unit, event.armour, event.shield))
        case e.Destroyed():
            return _unit(state, event.unit, status=UnitStatus.DESTROYED, armour=0, hexes=())
        case e.DebrisLeft():
            return state._replace(debris=state.debris + event.hexes)

        case e.CraftLaunched():
            craft = _placed(state.units[event.craft], event.at, event.facing)
            carrier = _unloaded(state.units[event.carrier], craft=[event.craft])
            return _put(state, carrier, craft._replace(status=UnitStatus.ACTIVE))
        case e.CraftRecovered():
            carrier = state.units[event.carrier]
            stowed = (*carrier.hangars[event.hangar].craft, event.craft)
            state = _put(state, _restocked(carrier, event.hangar, craft=stowed))
            return _unit(state, event.craft, status=UnitStatus.STOWED, hexes=())
        case e.ShuttleLaunched():
            carrier = _unloaded(state.units[event.carrier], troops=event.troops)
            return _put(state, carrier, _shuttle(state, event))
        case e.CargoLost():
            unit = _unloaded(state.units[event.unit], event.craft, event.troops)
            state = _put(state, unit._replace(prize_shuttles=()))
            return _lost(state, event.craft, event.troops)

        case e.Docked():
            return _docked(state, event)
        case e.StageFought():
            return _boarding(state, event.ship, fought=event.stage, won=event.won, lost=event.lost)
        case e.BoardingEnded():
            return _boarding(state, event.ship, taken=event.taken)
        case e.BoardersLost():
            return _lost(_boarding_over(state, event.ship), event.shuttles, event.squads)
        case e.BoardersLeft():
            state = _troops(_boarding_over(state, event.ship), [event.squad], TroopStatus.ABOARD)
            return _unit(state, event.shuttle, status=UnitStatus.ACTIVE, hexes=(event.at,))
        case e.SetAdrift():
            return _unit(state, event.ship, status=UnitStatus.DRIFTING)
        case e.Captured():
            state = _troops(_boarding_over(state, event.ship), event.squads, TroopStatus.ABOARD)
            ship = state.units[event.ship]._replace(seat=event.seat, disarmed=event.disarmed)
            return _put(state, ship._replace(prize_shuttles=event.shuttles))

        case e.TroopsLoaded():
            state = _put(state, _unloaded(state.units[event.carrier], troops=event.troops))
            aboard = state.units[event.corvette].troops + event.troops
            return _unit(state, event.corvette, troops=aboard)
        case e.DescentBegan():
            flights = {**state.flights, event.unit: Flight(event.body, event.site)}
            state = _unit(state, event.unit, status=UnitStatus.DESCENDING, hexes=())
            return state._replace(flights=flights)
        case e.AtmosphereFlown():
            return state._replace(flights=_edit(state.flights, event.unit, covered=event.covered))
        case e.TransportLanded():
            state = _unit(state, event.unit, status=UnitStatus.LANDED, hexes=())
            return state._replace(flights=_without(state.flights, event.unit))
        case e.ShieldCrossed():
            if event.survived:
                return state
            state = _put(state, _unloaded(state.units[event.transport], troops=[event.troop]))
            return _troops(state, [event.troop], TroopStatus.DEAD)
        case e.TroopLanded():
            state = _put(state, _unloaded(state.units[event.transport], troops=[event.troop]))
            return _troops(state, [event.troop], TroopStatus.LANDED, event.body, event.ready)
        case e.GroundFought():
            return _troops(state, [event.casualty] if event.casualty else [], TroopStatus.DEAD)
        case e.BodyTaken():
            return state._replace(bodies=_edit(state.bodies, event.body, owner=event.seat))
        case _:
            assert_never(event)


def _edit(things: Mapping[str, Any], key: str, **changes: object) -> dict[str, Any]:
    return {**things, key: changed(things[key], **changes)}


def _without(things: Mapping[str, T], key: str) -> dict[str, T]:
    return {name: thing for name, thing in things.items() if name != key}


def _put(state: State, *units: Unit) -> State:
    return _with_units(state, {**state.units, **{unit.id: unit for unit in units}})


def _unit(state: State, unit: str, **changes: Any) -> State:
    return _with_units(state, {**state.units, unit: state.units[unit]._replace(**changes)})


def _troops(
    state: State, ids: Iterable[str], status: TroopStatus, body: str | None = None, ready: int = 1
) -> State:
    troops = {t: changed(state.troops[t], status=status, body=body, ready=ready) for t in ids}
    return state._replace(troops={**state.troops, **troops})


def _boarding(state: State, ship: str, **changes: object) -> State:
    return state._replace(boardings=_edit(state.boardings, ship, **changes))


def _boarding_over(state: State, ship: str) -> State:
    return state._replace(boardings=_without(state.boardings, ship))


def _lost(state: State, units: Iterable[str], troops: Iterable[str]) -> State:
    gone = UnitStatus.DESTROYED
    wrecks = [state.units[unit]._replace(status=gone, armour=0, troops=()) for unit in units]
    return _troops(_put(state, *wrecks), troops, TroopStatus.DEAD)


def _placed(unit: Unit, bow: Hex, facing: int) -> Unit:
    return _with_pose(unit, unit.hexes_from(bow, facing), facing)


def _restocked(unit: Unit, hangar: int, **changes: Any) -> Unit:
    hangars = list(unit.hangars)
    hangars[hangar] = changed(hangars[hangar], **changes)
    return unit._replace(hangars=tuple(hangars))


def _spent(unit: Unit, event: e.MunitionSpent) -> Unit:
    if event.hangar is not None:
        return _restocked(unit, event.hangar, **{RACKS[event.kind]: event.left})
    weapons = (changed(w, ammo=event.left) if w.id == event.weapon else w for w in unit.weapons)
    return unit._replace(weapons=tuple(weapons))


def _unloaded(unit: Unit, craft: Iterable[str] = (), troops: Iterable[str] = ()) -> Unit:
    def but(held: tuple[str, ...], gone: set[str]) -> tuple[str, ...]:
        return tuple(name for name in held if name not in gone)

    craft, troops = set(craft), set(troops)
    hangars = (
        changed(hangar, craft=but(hangar.craft, craft), troops=but(hangar.troops, troops))
        for hangar in unit.hangars
    )
    return unit._replace(hangars=tuple(hangars), troops=but(unit.troops, troops))


def _shuttle(state: State, event: e.ShuttleLaunched) -> Unit:
    seat, made = state.units[event.carrier].seat, state.options.shuttle
    return Unit(
        id=event.shuttle,
        seat=seat,
        kind=UnitKind.SHUTTLE,
        stats=Stats(seat, 1, made.speed, made.air_speed, purpose=event.purpose),
        status=UnitStatus.ACTIVE,
        armour=made.armour,
        shield=made.shield,
        hexes=(event.at,),
        facing=event.facing,
        troops=event.troops,
    )


def _docked(state: State, event: e.Docked) -> State:
    seat = state.units[event.shuttle].seat
    boarding = state.boardings.get(event.ship, Boarding(seat, event.stages))
    parties = (*boarding.parties, Party(event.shuttle, event.squad, event.at))
    boardings = {**state.boardings, event.ship: changed(boarding, parties=parties)}
    state = _troops(state._replace(boardings=boardings), [event.squad], TroopStatus.BOARDING)
    return _unit(state, event.shuttle, status=UnitStatus.DOCKED, hexes=())
