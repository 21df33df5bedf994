"""What shots and positions are worth, in points. None of this is a rule."""

from functools import lru_cache
from math import tanh

from fleetlog.engine import Hundredths
from fleetlog.rules.squadrons.chapters import attacks
from fleetlog.rules.squadrons.rolls import chance_to_pass
from fleetlog.rules.squadrons.scenario import Weapon
from fleetlog.rules.squadrons.state import Model, State

_CLEAR_LEAD = 0.15
"""As a share of all the models' points."""
_MOST_COUNTED = 24
"""Dice or hits. The exact odds of more are slow to work out."""


def evaluate(state: State, seat: str) -> float:
    """The score, with the points that damage is likely to bring."""
    lead = stakes = 1.0
    for model in state.models.values():
        lost = _loss(state, model, 0 if model.is_lost else model.hull)
        lead += -lost if model.seat == seat else lost
        stakes += model.profile.points
    return tanh(lead / (_CLEAR_LEAD * stakes))


def shot(state: State, model: Model, weapon: Weapon, target: Model, gap: int) -> float:
    """What a shot from that far would gain on average, less what counter fire would cost."""
    dice = attacks.dice_at(weapon, Hundredths(gap))
    if not dice:
        return 0
    gain = _expected(state, model, dice, target)
    used = state.activation.countered if state.activation else ()
    if gap <= attacks.COUNTER_RANGE and target.profile.counter and target.id not in used:
        damage, critical = _chances(state, target, target.profile.counter, model)
        dies = damage if model.hull == 1 else critical if model.hull == 2 else 0
        return (1 - dies) * gain - _expected(state, target, target.profile.counter, model)
    return gain


def _expected(state: State, model: Model, dice: int, target: Model) -> float:
    damage, critical = _chances(state, model, dice, target)
    now, damaged, crippled = (_loss(state, target, target.hull - cost) for cost in (0, 1, 2))
    return damage * (damaged - now) + critical * (crippled - damaged)


def _chances(state: State, model: Model, dice: int, target: Model) -> tuple[float, float]:
    """Of at least damaging the target, and of a critical hit."""
    pool, _ = attacks.pool_of(state, model, dice)
    damage, critical = attacks.ratings(target)
    return _reaches(pool, min(damage, critical)), _reaches(pool, critical)


@lru_cache(maxsize=1024)
def _reaches(pool: int, hits: int) -> float:
    scale = max(pool, hits, _MOST_COUNTED) / _MOST_COUNTED
    return float(chance_to_pass(round(pool / scale), round(hits / scale), exploding=True))


def _loss(state: State, model: Model, hull: int) -> float:
    """Damage scores nothing, but counts for as long as there is time to finish the model off."""
    points = model.profile.points + 1
    if hull <= 0:
        return points
    time_left = min(state.options.turns - state.turn + 1, 3)
    return points * (1 - hull / model.full_hull) * (0.2 + 0.2 * time_left)
