"""Chapter 10: getting troops down to a body."""

from collections.abc import Collection

from fleetlog.engine import Dice, Refusal
from fleetlog.rules.space import events as e
from fleetlog.rules.space import reasons
from fleetlog.rules.space.chapters import hangars, lookup
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.commands import Descend, LaunchShuttle, LoadTroops
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.hexes import gap
from fleetlog.rules.space.kinds import SHIPS, BodyKind, Purpose, Site, TroopKind, UnitKind
from fleetlog.rules.space.state import Body, State, Troop, Unit

SHUTTLE_TROOPS = 3
CORVETTE_TROOPS = 4
DIES_ON = 1
READY_AFTER = {Site.UNDER_SHIELD: 1, Site.OUTSIDE: 2}


def launch(battle: Battle, seat: str, command: LaunchShuttle) -> None:
    """10.2: 1 to 3 troop units from any unit's hangars, never into a planetary hex (10.4)."""
    carrier = lookup.acting_unit(battle.state, seat, command.carrier, "carrier")
    troops = lookup.troops_among(
        battle.state, command.troops, carrier.hangar_troops, reasons.TROOP_NOT_IN_HANGARS, "troops"
    )
    if not 1 <= len(troops) <= SHUTTLE_TROOPS:
        raise reasons.SHUTTLE_LOAD(got=len(troops)).at("troops")
    if Chart(battle.state).is_planetary(command.at):
        raise reasons.PLANETARY_LAUNCH(at=command.at).at("at")
    hangars.make_shuttle(battle, carrier, command, "10.2")


def load_troops(battle: Battle, seat: str, command: LoadTroops) -> None:
    """10.3: armoured infantry, from its own side's ship within one hex, to 4 aboard in all."""
    corvette = lookup.acting_unit(battle.state, seat, command.corvette, "corvette")
    carrier = lookup.acting_unit(battle.state, seat, command.carrier, "carrier")
    troops = lookup.troops_among(
        battle.state, command.troops, carrier.hangar_troops, reasons.CARGO_NOT_IN_HANGARS, "troops"
    )
    if corvette.kind is not UnitKind.CORVETTE:
        raise reasons.NOT_CORVETTE(unit=corvette.id).at("corvette")
    if carrier.kind not in SHIPS:
        raise reasons.LOAD_FROM_SHIP(unit=carrier.id).at("carrier")
    if gap(corvette.hexes, carrier.hexes) > 1:
        raise reasons.TOO_FAR_TO_LOAD(unit=corvette.id, other=carrier.id).at("carrier")
    if not troops:
        raise reasons.NOBODY_TO_LOAD().at("troops")
    for place, troop in enumerate(troops):
        if troop.kind is not TroopKind.ARMOURED_INFANTRY:
            raise reasons.NOT_ARMOURED(troop=troop.id).at(place).at("troops")
    if (aboard := len(corvette.troops) + len(troops)) > CORVETTE_TROOPS:
        raise reasons.CORVETTE_FULL(unit=corvette.id, got=aboard).at("troops")
    battle.add(e.TroopsLoaded(corvette.id, carrier.id, command.troops))


def can_drop(troop: Troop) -> bool:
    """10.6: infantry with jump packs, and grav flyers."""
    return troop.jump_packs or troop.kind is TroopKind.GRAV


def descent_refusal(state: State, unit: Unit, body: Body) -> Refusal | None:
    """10.5: a transport with troops, its bow beside the entry zone, and at a planet not moved."""
    if unit.kind is not UnitKind.CORVETTE and unit.stats.purpose is not Purpose.LANDING:
        return reasons.NOT_TRANSPORT(unit=unit.id).at("unit")
    if not unit.troops:
        return reasons.NO_TROOPS(unit=unit.id).at("unit")
    if unit.id in state.boardings:
        return reasons.BEING_BOARDED(unit=unit.id).at("unit")
    if gap([unit.bow], body.entry) != 1:
        return reasons.NOT_AT_ENTRY(unit=unit.id, body=body.id).at("body")
    if body.kind is BodyKind.PLANET and unit.id in state.moved:
        return reasons.MOVED_BEFORE_DESCENT(unit=unit.id).at("unit")
    return None


def descend(battle: Battle, seat: str, command: Descend, dice: Dice) -> None:
    """10.5 and 10.6 at a planet. 10.8: at an asteroid everyone lands at once."""
    state = battle.state
    unit = lookup.acting_unit(state, seat, command.unit, "unit")
    if command.body not in state.bodies:
        raise reasons.NO_SUCH_BODY(body=command.body).at("body")
    body = state.bodies[command.body]
    if refusal := descent_refusal(state, unit, body):
        raise refusal
    dropped = lookup.troops_among(state, command.drop, unit.troops, reasons.NOT_ABOARD, "drop")
    for place, troop in enumerate(dropped):
        if not can_drop(troop):
            raise reasons.CANNOT_DROP(troop=troop.id).at(place).at("drop")

    if body.kind is BodyKind.ASTEROID:
        battle.add(e.TransportLanded(unit.id, body.id, "10.8"))
        _land(battle, unit, unit.troops, body, command.site, dice, "10.8")
    else:
        battle.add(e.DescentBegan(unit.id, body.id, command.site, body.atmosphere))
        _land(battle, unit, command.drop, body, command.site, dice, "10.6")


def fly(battle: Battle, transport: str, dice: Dice) -> None:
    """10.5: `air_speed` cm at each round's start, and a landing once it is through."""
    unit, flight = battle.state.units[transport], battle.state.flights[transport]
    body, speed = battle.state.bodies[flight.body], unit.stats.air_speed
    covered = min(flight.covered + speed, body.atmosphere)
    battle.add(e.AtmosphereFlown(unit.id, body.id, speed, covered, body.atmosphere))
    if covered == body.atmosphere:
        battle.add(e.TransportLanded(unit.id, body.id, "10.5"))
        _land(battle, unit, unit.troops, body, flight.site, dice, "10.5")


def is_perilous(body: Body, seat: str, site: Site) -> bool:
    """10.7: a landing under the shield of a body that the enemy owns."""
    return site is Site.UNDER_SHIELD and body.owner not in (None, seat)


def _land(
    battle: Battle,
    transport: Unit,
    troops: Collection[str],
    body: Body,
    site: Site,
    dice: Dice,
    rule: str,
) -> None:
    """10.7: in scenario order. H6 says when the survivors are ready."""
    ready = battle.state.round + READY_AFTER[site]
    for troop in [name for name in battle.state.troops if name in troops]:
        if is_perilous(body, transport.seat, site):
            (face,) = dice.roll(1, seat=transport.seat, purpose="land", subject=troop)
            battle.add(e.ShieldCrossed(troop, transport.id, body.id, face, face != DIES_ON))
            if face == DIES_ON:
                continue
        battle.add(e.TroopLanded(troop, transport.id, body.id, site, ready, rule))
