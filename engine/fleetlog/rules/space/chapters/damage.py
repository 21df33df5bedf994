"""Chapter 7: shields and armour, with the damage that chapter 5's munitions do."""

from typing import NamedTuple

from fleetlog.engine import Dice
from fleetlog.rules.space import events as e
from fleetlog.rules.space.chapters import point_defence, wrecks
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.kinds import WeaponKind
from fleetlog.rules.space.scenario import Options, Overflow
from fleetlog.rules.space.state import State, Unit

PASSES_ON = 4
MAY_PASS = frozenset({WeaponKind.RAIL, WeaponKind.PULSE, WeaponKind.MISSILE})
_RULES = {
    WeaponKind.ENERGY: "7.3",
    WeaponKind.RAIL: "7.4",
    WeaponKind.PULSE: "7.4",
    WeaponKind.TORPEDO: "7.5",
    WeaponKind.MISSILE: "7.6",
    WeaponKind.BOMB: "7.7",
}


class Hit(NamedTuple):
    """What arrives at a target, from a firer whose bow is at `origin`."""

    kind: WeaponKind
    damage: int
    area: int
    origin: Hex


class Blast(NamedTuple):
    """An explosion at a hex, and what it does to each unit but the target."""

    at: Hex
    damage: int
    harms: list[e.Damaged]
    rule: str


def resolve(battle: Battle, target: Unit, hit: Hit, dice: Dice) -> None:
    """Point defence, then the shield, then whoever is near. All damage comes before any wreck."""
    options = battle.state.options
    if shot_down := point_defence.intercepts(battle, target, hit.kind, dice):
        battle.add(intercepted(target, hit, options))
    elif hit.kind in MAY_PASS and _passes(battle, target, hit.kind, dice):
        battle.add(passed(target, hit))
    else:
        battle.add(stopped(target, hit, options))
    caught: tuple[str, ...] = ()
    if burst := blast(battle.state, target, hit, shot_down=shot_down):
        caught = tuple(each.unit for each in burst.harms)
        battle.add(e.Exploded(target.id, hit.kind, burst.at, burst.damage, caught, burst.rule))
        for each in burst.harms:
            battle.add(each)
    wrecks.clear(battle, [target.id, *caught])


def blast(state: State, target: Unit, hit: Hit, *, shot_down: bool) -> Blast | None:
    """5.3 and 7.7: every other unit in the area, friend or foe, takes the damage under 7.3."""
    if shot_down:
        at = point_defence.blast_hex(target, hit.origin)
        area, damage, rule = {at}, hit.damage, "5.3"
    elif hit.kind is WeaponKind.BOMB and hit.area:
        at = point_defence.aimed_hex(target, hit.origin)
        area, damage, rule = {at, *at.neighbours()}, hit.area, "7.7"
    else:
        return None
    caught = (u for u in state.on_map() if u.id != target.id and not area.isdisjoint(u.hexes))
    harms = [through_shield(unit, hit.kind, damage, state.options, "7.3") for unit in caught]
    return Blast(at, damage, harms, rule)


def intercepted(target: Unit, hit: Hit, options: Options) -> e.Damaged:
    """5.2: half the damage, under 7.3."""
    return through_shield(target, hit.kind, options.half(hit.damage), options, "5.2")


def passed(target: Unit, hit: Hit) -> e.Damaged:
    """7.4 and 7.6: past the shield, a missile deals its damage and a shot 1 less."""
    damage = hit.damage if hit.kind is WeaponKind.MISSILE else max(hit.damage - 1, 0)
    return harm(target, damage, _RULES[hit.kind], armour=damage)


def stopped(target: Unit, hit: Hit, options: Options) -> e.Damaged:
    """Any other hit comes under 7.3, and a bomb's `area` is part of it (7.5, 7.7)."""
    damage = hit.damage + (hit.area if hit.kind is WeaponKind.BOMB else 0)
    rule = "7.3" if hit.kind in MAY_PASS else _RULES[hit.kind]
    return through_shield(target, hit.kind, damage, options, rule)


def through_shield(
    unit: Unit, kind: WeaponKind, damage: int, options: Options, rule: str
) -> e.Damaged:
    """7.3: the shield drains point for point, and the excess goes to armour or is lost."""
    holds = options.overflow is Overflow.LOST or kind in options.shield_holds
    excess = 0 if holds and unit.shield > 0 else max(damage - unit.shield, 0)
    return harm(unit, damage, rule, shield=damage, armour=excess)


def harm(unit: Unit, damage: int, rule: str, *, shield: int = 0, armour: int = 0) -> e.Damaged:
    """7.1: takes that much off the shield and the armour, and neither goes below 0."""
    shield, armour = max(unit.shield - shield, 0), max(unit.armour - armour, 0)
    return e.Damaged(unit.id, damage, unit.shield, shield, unit.armour, armour, rule)


def _passes(battle: Battle, target: Unit, kind: WeaponKind, dice: Dice) -> bool:
    """7.4: the firer rolls for 4 or more. With no shield there is nothing to pass."""
    if not target.shield:
        battle.add(e.ShieldDown(target.id, _RULES[kind]))
        return False
    firer = battle.state.enemy_of(target.seat)
    (face,) = dice.roll(1, seat=firer, purpose="pass_shield", subject=target.id)
    battle.add(e.ShieldTested(target.id, face, face >= PASSES_ON, _RULES[kind]))
    return face >= PASSES_ON
