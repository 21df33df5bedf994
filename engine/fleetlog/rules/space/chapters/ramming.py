"""Chapter 6: ramming."""

from fleetlog.engine import Dice
from fleetlog.rules.space import events as e
from fleetlog.rules.space.chapters import wrecks
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.chapters.damage import harm
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.kinds import Obstacle, UnitKind
from fleetlog.rules.space.scenario import Options, RamDice
from fleetlog.rules.space.state import Unit


def target_at(chart: Chart, unit: Unit, bow: Hex) -> Unit | None:
    """6.1 and 6.5: whom a unit would ram with its bow there. Both must be large."""
    other = chart.hulls.get(bow)
    return other if other and other.seat != unit.seat and unit.is_large else None


def impact(rammer: Unit, target: Unit, face: int, options: Options) -> e.Rammed:
    """6.2: each loses half the other's present armour, and the target the die as well."""
    dealt, taken = options.half(rammer.armour) + face, options.half(target.armour)
    return e.Rammed(rammer.id, target.id, rammer.armour, target.armour, face, dealt, taken)


def ram(battle: Battle, rammer: Unit, target: Unit, dice: Dice) -> None:
    """The rammer's bow is in one of the target's hexes."""
    (face,) = dice.roll(1, seat=rammer.seat, purpose="ram", subject=rammer.id)
    rammed = impact(rammer, target, face, battle.state.options)
    battle.add(rammed)
    battle.add(harm(target, rammed.dealt, "6.2", armour=rammed.dealt))
    battle.add(harm(rammer, rammed.taken, "6.2", armour=rammed.taken))
    is_shared = battle.state.options.ram_dice is RamDice.SHARED
    _shake_shield(battle, battle.state.units[rammer.id], dice, face if is_shared else None)
    _shake_shield(battle, battle.state.units[target.id], dice)
    if battle.state.units[target.id].armour:
        _push(battle, battle.state.units[rammer.id], target)
    wrecks.clear(battle, [target.id, rammer.id])


def share_hex(battle: Battle, unit: Unit) -> None:
    """6.5: notes the enemies in the bow's hex that the unit does not ram."""
    bow = unit.bow
    others = [
        other.id
        for other in battle.state.units.values()
        if bow in other.hexes and other.seat != unit.seat and not (unit.is_large and other.is_large)
    ]
    if others:
        battle.add(e.RamAvoided(unit.id, tuple(others)))


def _shake_shield(battle: Battle, unit: Unit, dice: Dice, face: int | None = None) -> None:
    """6.3: a shield that is up loses its owner's D6, even on a unit that the ram destroys."""
    if unit.shield:
        if face is None:
            (face,) = dice.roll(1, seat=unit.seat, purpose="ram_shield", subject=unit.id)
        battle.add(harm(unit, face, "6.3", shield=face))
    else:
        battle.add(e.ShieldDown(unit.id, "6.3"))


def _push(battle: Battle, rammer: Unit, target: Unit) -> None:
    """6.4: the target shifts along the rammer's facing, or else a surviving rammer backs off."""
    shifted = [at.step(rammer.facing) for at in target.hexes]
    if target.kind is UnitKind.BASE:
        battle.add(e.PushBlocked(target.id, Obstacle.ANCHORED))
    elif clash := Chart(battle.state).clash(target, shifted):
        battle.add(e.PushBlocked(target.id, clash.obstacle, clash.blocker))
    else:
        battle.add(e.Pushed(target.id, target.bow, shifted[0]))
        return
    if rammer.armour:
        battle.add(e.BackedOff(rammer.id, rammer.bow, rammer.bow.step(rammer.facing, -1)))
