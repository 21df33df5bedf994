"""H4 and H5: the two ways that a hit comes about."""

from fleetlog.engine import Dice
from fleetlog.rules.space import events as e
from fleetlog.rules.space import reasons
from fleetlog.rules.space.chapters import damage, hangars, lookup
from fleetlog.rules.space.chapters.damage import Hit
from fleetlog.rules.space.commands import Fire, ReportHit
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.hexes import CENTRE, gap
from fleetlog.rules.space.kinds import RACKS
from fleetlog.rules.space.scenario import Weapon
from fleetlog.rules.space.state import Unit


def fire(battle: Battle, seat: str, command: Fire, dice: Dice) -> None:
    """H4: each weapon, once a turn, hits any enemy within its range."""
    state = battle.state
    unit = lookup.acting_unit(state, seat, command.unit, "unit")
    weapon = weapon_of(unit, command.weapon)
    target = lookup.unit_on_map(state, command.target, "target")
    if unit.disarmed:
        raise reasons.DISARMED(unit=unit.id).at("unit")
    if weapon.id in state.fired.get(unit.id, ()):
        raise reasons.FIRED_ALREADY(unit=unit.id, weapon=weapon.id).at("weapon")
    if target.seat == seat:
        raise reasons.FRIENDLY_TARGET(unit=target.id).at("target")
    distance = gap(unit.hexes, target.hexes)
    if distance > weapon.range:
        refusal = reasons.OUT_OF_RANGE(
            unit=target.id, distance=distance, weapon=weapon.id, range=weapon.range
        )
        raise refusal.at("target")
    spent = hangars.next_munition(unit, weapon)
    if weapon.kind in RACKS and not spent:
        raise reasons.NO_MUNITION(unit=unit.id, weapon=weapon.id).at("weapon")

    battle.add(e.Fired(unit.id, weapon.id, target.id, weapon.kind, weapon.damage, distance))
    if spent:
        battle.add(spent)
    damage.resolve(battle, target, shot(unit, weapon), dice)


def report_hit(battle: Battle, seat: str, command: ReportHit, dice: Dice) -> None:
    """H5: a hit on one of the seat's own units, as settled at the table."""
    target = lookup.unit_on_map(battle.state, command.target, "target")
    if target.seat != seat:
        raise reasons.REPORT_OWN(unit=target.id, seat=target.seat).at("target")
    hit = reported(target, command)
    if hit.origin.distance(CENTRE) > battle.state.options.radius:
        raise reasons.ORIGIN_OFF_MAP(at=hit.origin).at("origin")
    battle.add(e.HitReported(target.id, hit.kind, hit.damage, hit.origin))
    damage.resolve(battle, target, hit, dice)


def weapon_of(unit: Unit, name: str) -> Weapon:
    """The unit's weapon of that id."""
    for weapon in unit.weapons:
        if weapon.id == name:
            return weapon
    raise reasons.NO_SUCH_WEAPON(unit=unit.id, weapon=name).at("weapon")


def shot(unit: Unit, weapon: Weapon) -> Hit:
    """The hit that a weapon makes."""
    return Hit(weapon.kind, weapon.damage, weapon.area, unit.bow)


def reported(target: Unit, report: ReportHit) -> Hit:
    """The hit that a report describes."""
    return Hit(report.kind, report.damage, report.area, report.origin or target.bow)
