"""The exact chances of what a command may bring."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise, product
from math import prod

from attrs import evolve as changed

from fleetlog.engine import Chance, Text
from fleetlog.rules.squadrons import commands as c
from fleetlog.rules.squadrons.chapters import attacks, break_tests, turns
from fleetlog.rules.squadrons.rolls import chance_to_pass
from fleetlog.rules.squadrons.state import Model, State
from fleetlog.rules.squadrons.table import distance
from fleetlog.rules.squadrons.words import sentences

_MOST_RALLIES = 8
"""Each rally doubles the outcomes, so more than this get no odds."""

_MOST_HITS = 4_000
"""Sixes can reach any rating. Past this one the chance is under 1 in 10**300, and its fraction
too long for Python to print, so it counts as none."""


def odds(state: State, command: c.Command) -> list[Chance]:
    """The outcomes that can happen, for a legal command. One that rolls nothing has none."""
    match command:
        case c.BreakTest():
            test = break_tests.size_up(state, state.squadrons[command.squadron], command)
            chances = [
                Chance(_verdict(passed), _told(test, passed), _chance_of(test, passed))
                for passed in (True, False)
            ]
        case c.Attack():
            chances = list(_attack(state, command))
        case c.EndTurn():
            chances = list(_rallies(turns.rallies(state)))
        case _:
            chances = []
    return [outcome for outcome in chances if outcome.chance]


def _verdict(passed: bool) -> str:
    return "passed" if passed else "failed"


def _told(test: break_tests.Test, passed: bool) -> Text:
    return sentences.tell_verdict(passed, needed=test.needed, pool=test.pool)


def _chance_of(test: break_tests.Test, passed: bool) -> Fraction:
    chance = chance_to_pass(test.pool, test.needed, exploding=test.exploding)
    return chance if passed else 1 - chance


def _rallies(tests: list[break_tests.Test]) -> Iterator[Chance]:
    if not 0 < len(tests) <= _MOST_RALLIES:
        return
    for verdicts in product((True, False), repeat=len(tests)):
        rolls = list(zip(tests, verdicts, strict=True))
        rallied = [test.squadron.id for test, passed in rolls if passed]
        chance = prod((_chance_of(*roll) for roll in rolls), start=Fraction(1))
        yield Chance("+".join(map(_verdict, verdicts)), sentences.tell_rallies(rallied), chance)


def _attack(state: State, command: c.Attack) -> Iterator[Chance]:
    model, target = state.models[command.model], state.models[command.target]
    gap = distance(model.at, target.at)
    base = attacks.dice_at(attacks.weapon_of(model, command.weapon), gap)
    if not attacks.fires_back(state, target, gap):
        for hull, chance in _hulls(state, model, target, base).items():
            yield _outcome(chance, target=(target, hull))
        return
    for own_hull, countered in _hulls(state, target, model, target.profile.counter).items():
        if own_hull == 0:
            yield _outcome(countered, attacker=(model, 0))
            continue
        for hull, chance in _hulls(state, changed(model, hull=own_hull), target, base).items():
            yield _outcome(countered * chance, attacker=(model, own_hull), target=(target, hull))


def _hulls(state: State, model: Model, target: Model, base: int) -> dict[int, Fraction]:
    """The chance of each hull that one roll may leave the target with."""
    pool, _ = attacks.pool_of(state, model, base)
    # Only the ratings matter: all the counts of hits from one to the next have the same effect.
    steps = sorted({0, *(rating for rating in attacks.ratings(target) if rating <= _MOST_HITS)})
    reached = [chance_to_pass(pool, hits, exploding=True) for hits in steps]
    hulls: dict[int, Fraction] = {}
    for hits, (chance, next_chance) in zip(steps, pairwise([*reached, Fraction(0)]), strict=True):
        hull = attacks.hull_after(attacks.effect_of(hits, target), target)
        hulls[hull] = hulls.get(hull, 0) + chance - next_chance
    return hulls


def _outcome(chance: Fraction, **hulls: tuple[Model, int]) -> Chance:
    fates = {
        part: (model.id, ("unharmed", "damaged", "critical")[model.hull - hull])
        if hull
        else (model.id, "destroyed")
        for part, (model, hull) in hulls.items()
    }
    key = "+".join(f"{part}_{fate}" for part, (_, fate) in fates.items())
    return Chance(key, sentences.tell_fates(fates.values()), chance)
