"""The state as frontends get it: all that they need to draw a battle with no rules of their own."""

from collections.abc import Mapping

from attrs import asdict, frozen

from fleetlog.rules.space.chapters import hangars, rounds, victory
from fleetlog.rules.space.chapters.chart import planetary_hexes
from fleetlog.rules.space.hexes import CENTRE, Hex
from fleetlog.rules.space.kinds import (
    BodyKind,
    Purpose,
    Site,
    TroopKind,
    TroopStatus,
    UnitKind,
    UnitStatus,
    WeaponKind,
)
from fleetlog.rules.space.scenario import Options
from fleetlog.rules.space.state import Body, State, Troop, Unit


@frozen
class WeaponView:
    """A weapon. Only a bomb uses `area`, and only munitions use `ammo`."""

    id: str
    kind: WeaponKind
    damage: int
    range: int
    area: int
    ammo: int
    fired: bool
    """It has fired this turn."""


@frozen
class HangarView:
    """What a hangar holds, and how many of its 12 places are `free`."""

    craft: tuple[str, ...]
    troops: tuple[str, ...]
    missiles: int
    torpedoes: int
    bombs: int
    free: int


@frozen
class UnitView:
    """A unit. Only on the map has it `at`, `facing` and `hexes`."""

    seat: str
    first_seat: str
    """Whose it was at the start."""
    kind: UnitKind
    status: UnitStatus
    armour: int
    shield: int
    at: Hex | None
    facing: int | None
    hexes: tuple[Hex, ...]
    """All that it fills, bow first."""
    segments: int
    speed: int
    air_speed: int
    point_defence: int
    points: int
    moved: bool
    """It has moved this turn."""
    disarmed: bool
    """It is a prize on which no weapon works."""
    weapons: tuple[WeaponView, ...]
    hangars: tuple[HangarView, ...]
    troops: tuple[str, ...]
    """The troops aboard it, outside hangars."""
    purpose: Purpose | None
    """A shuttle's."""
    carrier: str | None
    """The unit that it is stowed in or docked to."""


@frozen
class TroopView:
    """A troop unit. A living one has either a `carrier` or a `body`."""

    seat: str
    kind: TroopKind
    status: TroopStatus
    points: int
    jump_packs: bool
    carrier: str | None
    """The unit that it is aboard, or is boarding."""
    body: str | None
    ready: int | None
    """Once landed, the first round in which it can attack."""


@frozen
class BodyView:
    """A planet or an asteroid."""

    kind: BodyKind
    owner: str | None
    first_owner: str | None
    points: int
    atmosphere: int
    """Its length in cm, which is 0 at an asteroid."""
    entry: tuple[Hex, ...]
    planetary: tuple[Hex, ...]
    """The hexes around the entry zone where speed is 1."""
    troops: tuple[str, ...]
    """Both seats' troops on its surface."""


@frozen
class BoardingView:
    """The fight for a ship. `seat` attacks, and has `won` and `lost` that many stages."""

    ship: str
    seat: str
    shuttles: tuple[str, ...]
    squads: tuple[str, ...]
    stages: int
    fought: int
    won: int
    lost: int


@frozen
class FlightView:
    """A transport that has `covered` that many cm of a planet's atmosphere."""

    unit: str
    body: str
    site: Site
    covered: int


@frozen
class View:
    """A space battle, with all that is needed to draw it."""

    round: int
    """From 1."""
    seats: tuple[str, ...]
    turn: str | None
    """Whose turn it is. Nobody's, once the last round has ended."""
    to_act: tuple[str, ...]
    """The seats with prizes to decide, or else the one whose turn it is."""
    scores: Mapping[str, int]
    options: Options
    units: Mapping[str, UnitView]
    troops: Mapping[str, TroopView]
    bodies: Mapping[str, BodyView]
    boardings: tuple[BoardingView, ...]
    """In the order that they began. A won one stays until its prize is decided."""
    prizes: tuple[str, ...]
    """The ships whose fate must be decided before play goes on."""
    flights: tuple[FlightView, ...]
    """In the order that they began."""
    debris: tuple[Hex, ...]
    """A hex for each token."""


def view(state: State) -> View:
    """The state, and what the rules derive from it."""
    docked = {s: unit.id for unit in state.units.values() for s in unit.prize_shuttles}
    docked |= {s: ship for ship, boarding in state.boardings.items() for s in boarding.shuttles}
    carriers = docked | {c: unit.id for unit in state.units.values() for c in unit.hangar_craft}
    transports = {
        troop: docked.get(unit.id, unit.id)
        for unit in state.units.values()
        for troop in (*unit.troops, *unit.hangar_troops)
    }
    return View(
        round=state.round,
        seats=state.seats,
        turn=state.turn,
        to_act=() if victory.result(state) else tuple(rounds.to_act(state)),
        scores=victory.scores(state),
        options=state.options,
        units={name: _unit(state, unit, carriers.get(name)) for name, unit in state.units.items()},
        troops={name: _troop(troop, transports.get(name)) for name, troop in state.troops.items()},
        bodies={name: _body(state, body) for name, body in state.bodies.items()},
        boardings=tuple(
            BoardingView(ship, b.seat, b.shuttles, b.squads, b.stages, b.fought, b.won, b.lost)
            for ship, b in state.boardings.items()
        ),
        prizes=tuple(state.prizes),
        flights=tuple(
            FlightView(unit, f.body, f.site, f.covered) for unit, f in state.flights.items()
        ),
        debris=state.debris,
    )


def _unit(state: State, unit: Unit, carrier: str | None) -> UnitView:
    fired = state.fired.get(unit.id, ())
    return UnitView(
        seat=unit.seat,
        kind=unit.kind,
        status=unit.status,
        armour=unit.armour,
        shield=unit.shield,
        at=unit.bow if unit.hexes else None,
        facing=unit.facing if unit.hexes else None,
        hexes=unit.hexes,
        moved=unit.id in state.moved,
        disarmed=unit.disarmed,
        weapons=tuple(
            WeaponView(**asdict(weapon, recurse=False), fired=weapon.id in fired)
            for weapon in unit.weapons
        ),
        hangars=tuple(
            HangarView(
                **asdict(hangar, recurse=False),
                free=hangars.PLACES - sum(hangars.loads(hangar, state.units)),
            )
            for hangar in unit.hangars
        ),
        troops=() if unit.status is UnitStatus.DOCKED else unit.troops,
        carrier=carrier,
        **asdict(unit.stats, recurse=False),
    )


def _troop(troop: Troop, carrier: str | None) -> TroopView:
    return TroopView(
        seat=troop.seat,
        kind=troop.kind,
        status=troop.status,
        points=troop.points,
        jump_packs=troop.jump_packs,
        carrier=carrier,
        body=troop.body,
        ready=troop.ready if troop.body else None,
    )


def _body(state: State, body: Body) -> BodyView:
    radius = state.options.radius
    return BodyView(
        kind=body.kind,
        owner=body.owner,
        first_owner=body.first_owner,
        points=body.points,
        atmosphere=body.atmosphere if body.kind is BodyKind.PLANET else 0,
        entry=body.entry,
        planetary=tuple(sorted(h for h in planetary_hexes(body) if h.distance(CENTRE) <= radius)),
        troops=tuple(troop.id for troop in state.troops.values() if troop.body == body.id),
    )
