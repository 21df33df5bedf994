"""Chapter 5: point defence."""

from fleetlog.engine import Dice
from fleetlog.rules.space import events as e
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.hexes import Hex
from fleetlog.rules.space.kinds import RACKS, UnitStatus, WeaponKind
from fleetlog.rules.space.scenario import POINT_DEFENCE_ON
from fleetlog.rules.space.state import Unit


def silenced_by(target: Unit, kind: WeaponKind) -> str | None:
    """The rule, if any, that keeps the target's point defence from firing at this munition."""
    if kind is WeaponKind.BOMB:
        return "5.4"
    if target.status is UnitStatus.DRIFTING:
        return "9.6"
    return "9.7" if target.disarmed else None


def dice_against(target: Unit, kind: WeaponKind) -> int:
    """5.1: all its point defence, against a missile or a torpedo."""
    return target.stats.point_defence if kind in RACKS and not silenced_by(target, kind) else 0


def intercepts(battle: Battle, target: Unit, kind: WeaponKind, dice: Dice) -> bool:
    """5.1: any 5 or 6 destroys the munition, unless the game asks for another face."""
    if kind not in RACKS or not target.stats.point_defence:
        return False
    if rule := silenced_by(target, kind):
        battle.add(e.PointDefenceSilent(target.id, rule))
        return False
    pool = target.stats.point_defence
    faces = dice.roll(pool, seat=target.seat, purpose="point_defence", subject=target.id)
    least = battle.state.options.point_defence_on
    intercepted, unusual = max(faces) >= least, None if least == POINT_DEFENCE_ON else least
    battle.add(e.PointDefenceFired(target.id, kind, faces, intercepted, least_face=unusual))
    return intercepted


def aimed_hex(target: Unit, origin: Hex) -> Hex:
    """5.3: the target's hex nearest the firer's bow; on a tie, the first from its own bow."""
    return min(target.hexes, key=origin.distance)


def blast_hex(target: Unit, origin: Hex) -> Hex:
    """5.3: the aimed hex or its neighbour nearest the firer; on a tie, the lowest direction."""
    aimed = aimed_hex(target, origin)
    return min([aimed, *aimed.neighbours()], key=origin.distance)
