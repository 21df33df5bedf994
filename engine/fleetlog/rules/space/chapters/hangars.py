"""Chapter 8: hangars, and launching from them."""

from collections.abc import Mapping, Sequence

from attrs import evolve as changed

from fleetlog.rules.space import events as e
from fleetlog.rules.space import reasons
from fleetlog.rules.space.chapters import lookup
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.commands import LaunchCraft, LaunchShuttle, RecoverCraft
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.hexes import Hex, gap
from fleetlog.rules.space.kinds import CRAFT, RACKS, UnitKind, UnitStatus
from fleetlog.rules.space.scenario import Hangar, Stowage, Weapon
from fleetlog.rules.space.state import State, Unit

PLACES = 12


def loads(hangar: Hangar, units: Mapping[str, Unit]) -> list[int]:
    """The places that each load in a hangar takes."""
    munitions = hangar.missiles + hangar.torpedoes + hangar.bombs
    return places_taken([units[name].kind for name in hangar.craft], len(hangar.troops), munitions)


def places_taken(craft: Sequence[UnitKind], troops: int, munitions: int) -> list[int]:
    """8.1: the places that each load takes: a fighter 2, a munition 1, the others 4."""
    fighters = craft.count(UnitKind.FIGHTER)
    places = (2 * fighters, 4 * (len(craft) - fighters), 4 * troops, munitions)
    return [load for load in places if load]


def holds(state: State, hangar: Hangar) -> bool:
    """8.1: 12 places, and one load at a time unless hangars are mixed."""
    taken = loads(hangar, state.units)
    return sum(taken) <= PLACES and (len(taken) <= 1 or state.options.hangars is Stowage.MIXED)


def next_munition(unit: Unit, weapon: Weapon) -> e.MunitionSpent | None:
    """8.2: from the weapon's ammo, and then from the first hangar that has one."""
    if weapon.kind not in RACKS:
        return None
    if weapon.ammo:
        return e.MunitionSpent(unit.id, weapon.id, weapon.kind, weapon.ammo - 1)
    for place, hangar in enumerate(unit.hangars):
        if stock := getattr(hangar, RACKS[weapon.kind]):
            return e.MunitionSpent(unit.id, weapon.id, weapon.kind, stock - 1, place)
    return None


def launch_craft(battle: Battle, seat: str, command: LaunchCraft) -> None:
    """8.3: a craft launches as in 10.2."""
    state = battle.state
    craft = lookup.any_unit(state, command.craft, "craft")
    if craft.status is not UnitStatus.STOWED:
        raise reasons.NOT_STOWED(unit=craft.id).at("craft")
    holder = next(unit for unit in state.units.values() if craft.id in unit.hangar_craft)
    carrier = lookup.acting_unit(state, seat, holder.id, "craft")
    _check_free(state, carrier, command.at)
    battle.add(e.CraftLaunched(craft.id, carrier.id, command.at, carrier.facing))


def recover_craft(battle: Battle, seat: str, command: RecoverCraft) -> None:
    """8.3: from within one hex, into the first hangar with room. Shuttles never are."""
    craft = lookup.acting_unit(battle.state, seat, command.craft, "craft")
    carrier = lookup.acting_unit(battle.state, seat, command.carrier, "carrier")
    if craft.kind not in CRAFT:
        raise reasons.NOT_CRAFT(unit=craft.id).at("craft")
    if gap(craft.hexes, carrier.hexes) > 1:
        raise reasons.TOO_FAR_TO_RECOVER(unit=craft.id, other=carrier.id).at("carrier")
    hangar = room_for(battle.state, carrier, craft)
    if hangar is None:
        raise reasons.NO_ROOM(unit=craft.id, carrier=carrier.id).at("carrier")
    battle.add(e.CraftRecovered(craft.id, carrier.id, hangar))


def room_for(state: State, carrier: Unit, craft: Unit) -> int | None:
    """The first hangar that can take the craft. One craft never carries another."""
    for place, hangar in enumerate(carrier.hangars if carrier.is_large else ()):
        if holds(state, changed(hangar, craft=(*hangar.craft, craft.id))):
            return place
    return None


def make_shuttle(battle: Battle, carrier: Unit, order: LaunchShuttle, rule: str) -> None:
    """8.3: a shuttle is made at launch, once 9.1 or 10.2 has allowed its passengers."""
    if not is_new_id(battle.state, order.shuttle):
        raise reasons.ID_TAKEN(id=order.shuttle).at("shuttle")
    _check_free(battle.state, carrier, order.at)
    battle.add(
        e.ShuttleLaunched(
            order.shuttle, carrier.id, order.purpose, order.troops, order.at, carrier.facing, rule
        )
    )


def is_new_id(state: State, name: str) -> bool:
    """Whether nothing in the game, present or past, has that id."""
    return name not in state.units and name not in state.troops and name not in state.bodies


def _check_free(state: State, carrier: Unit, at: Hex) -> None:
    if at not in Chart(state).free_beside(carrier):
        reason = reasons.NOT_FREE if gap([at], carrier.hexes) == 1 else reasons.NOT_BESIDE
        raise reason(at=at, carrier=carrier.id).at("at")
