"""The searching bot. It plays each likely command out many times, and takes the one that does best.

It is given a state and never a game, so the secret behind the real dice is out of its reach.
"""

from collections.abc import Sequence
from math import ceil, log2, sqrt
from statistics import fmean, stdev
from typing import Any

from fleetlog.engine.bot import quick
from fleetlog.engine.bot.sandbox import PLAYING
from fleetlog.engine.bot.trials import Trials
from fleetlog.engine.ruleset.definition import AnyRuleSet
from fleetlog.engine.ruleset.tactics import Luck, Plan

TURN_WORK = 24_000 * PLAYING
"""Shared among a turn's commands. Many need no search, so about half of it is used."""
_FEWEST_COMMANDS = 3
"""A turn counts as at least this long, so that no one command takes it all."""
_LONGEST_TRIAL = 400 * PLAYING
_MOST_TRIALS = 48
"""Of one plan in one round. More would seldom change the choice."""
_MOST_PLANS = 12

AnyPlan = Plan[Any, Any]


def pick(rules: AnyRuleSet, state: Any, seat: str, luck: Luck) -> Any | None:
    """The first command of the best plan, or None if the seat has no legal one."""
    allowance = TURN_WORK // 2
    while seat in rules.to_act(state) and (plans := _plans(rules, state, seat, luck)):
        trials = Trials(rules, state, seat, luck, _LONGEST_TRIAL)
        plan = _best(plans, trials, allowance)
        allowance -= trials.work
        if plan.command is not None:
            return plan.command
        state = plan.state
    return quick.pick(rules, state, seat, luck)


def _plans(rules: AnyRuleSet, state: Any, seat: str, luck: Luck) -> Sequence[AnyPlan]:
    if rules.tactics and rules.tactics.plans:
        return rules.tactics.plans(state, seat)
    commands = quick.some_commands(rules, state, seat, luck)
    return [Plan(c) for c in quick.shortlist(rules, state, seat, commands, _MOST_PLANS)]


def _best(plans: Sequence[AnyPlan], trials: Trials, allowance: int) -> AnyPlan:
    """Sequential halving: each round tries the plans that are left, and drops the worse half."""
    if len(plans) == 1 or allowance <= 0:
        return plans[0]
    values: list[list[float]] = [[trials.run(plans[0], 0)], *([] for _ in plans[1:])]
    part = plans[0].share or 1 / max(trials.longest_turn, _FEWEST_COMMANDS)
    share = min(int(part * TURN_WORK), allowance)
    affordable = share // max(trials.work, 1)
    batch = trials.opponents
    # Halving tries about twice as many batches as it starts with plans.
    left = list(range(min(len(plans), affordable // (2 * batch))))
    if len(left) < 2:
        return plans[0]

    rounds, wanted = ceil(log2(len(left))), 0
    for _ in range(rounds):
        each = min(affordable // (rounds * len(left)), _MOST_TRIALS)
        wanted += batch * max(each // batch, 1)
        for place in left:
            for number in range(len(values[place]), wanted):
                # The first trial, which set the count, may have been a short one.
                if trials.work > 2 * share:
                    return plans[left[0]]
                values[place].append(trials.run(plans[place], number))
        left.sort(key=lambda place: -fmean(values[place]))
        del left[ceil(len(left) / 2) :]
    is_better = len(values[0]) < wanted or _beats(values[left[0]], values[0], batch)
    return plans[left[0] if is_better else 0]


def _beats(these: list[float], those: list[float], batch: int) -> bool:
    """Whether a plan did better than the rule set's favourite by more than luck would explain."""
    gains = [this - that for this, that in zip(these, those, strict=True)]
    means = [fmean(gains[start : start + batch]) for start in range(0, len(gains), batch)]
    return fmean(means) > (stdev(means) / sqrt(len(means)) if len(means) > 1 else 0)
