"""Attacks, damage and counter fire: H4 to H7."""

from fleetlog.engine import Dice, Hundredths
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.chapters import losses, scoring, turns
from fleetlog.rules.squadrons.commands import Attack
from fleetlog.rules.squadrons.evolve import Story
from fleetlog.rules.squadrons.rolls import Factor, Modifier, Purpose, roll_pool
from fleetlog.rules.squadrons.scenario import Weapon
from fleetlog.rules.squadrons.state import Cause, Model, State
from fleetlog.rules.squadrons.table import distance, inches

BAND = inches(8)
COUNTER_RANGE = inches(8)
HULL_COST = {e.Effect.NONE: 0, e.Effect.DAMAGE: 1, e.Effect.CRITICAL: 2}


def band_at(gap: Hundredths) -> int:
    """H4: bands count from 1, and 8" exactly is band 1."""
    return max(1, -(-gap // BAND))


def dice_at(weapon: Weapon, gap: Hundredths) -> int:
    """H4: the weapon's pool at this distance. No dice means out of range."""
    band = band_at(gap)
    return weapon.dice[band - 1] if band <= len(weapon.dice) else 0


def pool_of(state: State, model: Model, base: int) -> tuple[int, tuple[Modifier, ...]]:
    """H5: less one die per hull point lost, then halved if Broken, but never below one."""
    damaged = max(base - (model.full_hull - model.hull), 0)
    halved = damaged // 2 if state.squadrons[model.squadron].broken else damaged
    pool = max(halved, 1)
    steps = {
        Factor.HULL_LOST: damaged - base,
        Factor.BROKEN: halved - damaged,
        Factor.LAST_DIE: pool - halved,
    }
    return pool, tuple(Modifier("H5", factor, amount) for factor, amount in steps.items() if amount)


def ratings(model: Model) -> tuple[int, int]:
    """A model's damage and critical ratings, which play mode guarantees."""
    damage, critical = model.profile.damage_rating, model.profile.critical_rating
    assert damage is not None and critical is not None
    return damage, critical


def effect_of(hits: int, target: Model) -> e.Effect:
    """H6: the critical rating is tried first."""
    damage, critical = ratings(target)
    if hits >= critical:
        return e.Effect.CRITICAL
    return e.Effect.DAMAGE if hits >= damage else e.Effect.NONE


def hull_after(effect: e.Effect, target: Model) -> int:
    """H6: never less than 0."""
    return max(target.hull - HULL_COST[effect], 0)


def fires_back(state: State, target: Model, gap: Hundredths) -> bool:
    """H7: a target within 8" fires its counter dice, once per activation."""
    assert state.activation is not None
    return _covers(target, gap) and target.id not in state.activation.countered


def weapon_of(model: Model, name: str) -> Weapon:
    """The weapon that a command names."""
    for weapon in model.profile.weapons:
        if weapon.id == name:
            return weapon
    raise reasons.NO_SUCH_WEAPON(model=model.id, weapon=name).at("weapon")


def attack(story: Story, seat: str, command: Attack, dice: Dice) -> None:
    """H4: each weapon attacks one enemy model. H7: the target's counter fire comes first."""
    state = story.state
    model, target = state.model(command.model), state.model(command.target, "target")
    if state.refereed:
        raise reasons.ATTACKS_ARE_AT_THE_TABLE()
    weapon = weapon_of(model, command.weapon)
    if weapon.id in turns.acting(state, seat, model).fired.get(model.id, ()):
        raise reasons.ALREADY_FIRED(model=model.id, weapon=weapon.id)
    if target.seat == seat:
        raise reasons.NOT_AN_ENEMY(model=target.id).at("target")
    losses.check_not_lost(target)
    gap = distance(model.at, target.at)
    if not (base := dice_at(weapon, gap)):
        raise reasons.OUT_OF_RANGE(weapon=weapon.id, distance=gap, band=band_at(gap)).at("target")

    story.add(e.AttackDeclared(*model.names, weapon.id, *target.names, gap, band_at(gap)))
    if fires_back(state, target, gap):
        _fire(story, target, model, target.profile.counter, dice, counter=True)
    elif _covers(target, gap):
        story.add(e.CounterSpent(*target.names))
    model = story.state.models[model.id]
    if model.is_lost:
        story.add(e.AttackStopped(*model.names))
    else:
        _fire(story, model, target, base, dice, counter=False)


def _covers(target: Model, gap: Hundredths) -> bool:
    return target.profile.counter > 0 and gap <= COUNTER_RANGE


def _fire(
    story: Story, model: Model, target: Model, base: int, dice: Dice, *, counter: bool
) -> None:
    purpose, rule = (Purpose.COUNTER, "H7") if counter else (Purpose.ATTACK, "H5")
    pool, modifiers = pool_of(story.state, model, base)
    faces, hits = roll_pool(
        dice, pool, exploding=True, seat=model.seat, purpose=purpose, subject=model.id
    )
    story.add(e.Fired(*model.names, counter, base, modifiers, pool, faces, hits, rule))
    effect = effect_of(hits, target)
    hull = hull_after(effect, target)
    story.add(e.HitsResolved(*target.names, hits, *ratings(target), effect, target.hull, hull))
    if hull == 0:
        losses.lose(story, target, Cause.DESTROYED, "H6")
    else:
        scoring.score_damage(story, target)
