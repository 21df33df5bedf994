"""The checks, and the games that each is run on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, product
from random import Random

from fleetlog import catalog
from fleetlog.engine import DiceMode, Entry, Language, Match
from fleetlog.engine.base import Json
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.testing import actions, history, screens, words
from fleetlog.testing.failure import at
from fleetlog.testing.games import playout, start

_SEEDS = (0, 1)
_MOVES = 60
_LANGUAGES = tuple(Language)

_Watch = Callable[[Match, Iterable[Entry], Random], None]
"""Checks one game. Each entry is played as it is taken, so the match is then just after it."""


def check_rules(
    rules: AnyRuleSet,
    *scenarios: Json,
    seeds: Sequence[int] = _SEEDS,
    moves: int = _MOVES,
    languages: Sequence[Language] = _LANGUAGES,
) -> None:
    """Runs all five checks on a rule set, and raises `CheckFailed` at the first fault.

    Each check plays a game of up to `moves` moves for each scenario and seed: by default 60 moves,
    and seeds 0 and 1. With no scenarios, it plays the rule set's samples.
    """
    check_words(rules, *scenarios, seeds=seeds, moves=moves, languages=languages)
    for check in (check_actions, check_replay, check_undo, check_screens):
        check(rules, *scenarios, seeds=seeds, moves=moves)


def check_actions(
    rules: AnyRuleSet, *scenarios: Json, seeds: Sequence[int] = _SEEDS, moves: int = _MOVES
) -> None:
    """Checks that a seat that must act has an action, and that every listed action is accepted."""
    _play(actions.watch, rules, scenarios, seeds, moves)


def check_replay(
    rules: AnyRuleSet, *scenarios: Json, seeds: Sequence[int] = _SEEDS, moves: int = _MOVES
) -> None:
    """Checks that the log and snapshots rebuild the game as played, and that its audit passes."""
    for dice in DiceMode:
        _play(history.watch_replay, rules, scenarios, seeds, moves, dice=dice)


def check_undo(
    rules: AnyRuleSet, *scenarios: Json, seeds: Sequence[int] = _SEEDS, moves: int = _MOVES
) -> None:
    """Checks that an undo brings back the earlier game, and a redo the game before the undo."""
    _play(history.watch_undo, rules, scenarios, seeds, moves, rewinds=0)


def check_screens(
    rules: AnyRuleSet, *scenarios: Json, seeds: Sequence[int] = _SEEDS, moves: int = _MOVES
) -> None:
    """Checks that drawings, odds and correction forms can be made, and hold the right types."""
    _play(screens.watch, rules, scenarios, seeds, moves)


def check_words(
    rules: AnyRuleSet,
    *scenarios: Json,
    seeds: Sequence[int] = _SEEDS,
    moves: int = _MOVES,
    languages: Sequence[Language] = _LANGUAGES,
) -> None:
    """Checks that cited rules, rolls' purposes and labels all exist, in each of `languages`."""
    with at(rules.name):
        words.check_declared(rules, languages)
    _play(partial(words.watch, languages=languages), rules, scenarios, seeds, moves)


def _play(
    watch: _Watch,
    rules: AnyRuleSet,
    scenarios: Sequence[Json],
    seeds: Sequence[int],
    moves: int,
    *,
    dice: DiceMode = DiceMode.SERVER,
    rewinds: float = 0.1,
) -> None:
    games = list(product(_named(rules, scenarios).items(), seeds))
    if not games:
        raise ValueError(f"Nothing to check: {rules.name} needs a seed, and a scenario or samples.")
    for (name, scenario), seed in games:
        with at(f"{name}, seed {seed}, {dice} dice"):
            match = start(rules, {**scenario, "dice": dice.value, "undo": "consent"}, seed)
            first = match.codec.decode(match.records[0].data)
            rest = playout(match, seed, most=moves, whim=0.5, rewinds=rewinds)
            watch(match, chain([first], rest), Random(seed))


def _named(rules: AnyRuleSet, scenarios: Sequence[Json]) -> Mapping[str, Json]:
    if scenarios:
        return {f"{rules.name}, scenario {n}": each for n, each in enumerate(scenarios, 1)}
    rulesets = {rules.name: rules}
    return {name: catalog.sample(name, rulesets).scenario for name in catalog.samples(rules)}
