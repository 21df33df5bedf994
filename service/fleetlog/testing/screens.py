"""What the screens ask of a rule set works: drawings, odds and the judge's forms.

A server goes on without a drawing that fails, so its author would see only a missing board.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import attrs

from fleetlog.engine import Chance, Entry, Game, Match, Picture, Sketch, Text, Trace
from fleetlog.engine.description import correction_forms
from fleetlog.testing.failure import CheckFailed, at, at_entry

_fields_of = cache(get_type_hints)


def watch(match: Match, entries: Iterable[Entry], _: Random) -> None:
    """Asks for all that a screen shows before and after each entry."""
    rules, before = match.game.rules, match.game
    for entry in entries:
        game = match.game
        with at_entry(entry):
            with at("picture"):
                _check_type(rules.picture(game.state), Picture | None)
            with at("traces"):
                _check_type(list(rules.traces_of(game.state, entry.events)), Sequence[Trace])
            with at("sketch"):
                _check_type(rules.sketch(game.state), Sketch)
            with at("correctable"):
                list(correction_forms(game))
            if type(entry.command) in rules.commands.values():
                with at("odds"):
                    _check_odds(before, entry.command)
        before = game


def _check_odds(game: Game, command: object) -> None:
    odds = game.rules.odds(game.state, command)
    _check_type(odds, Sequence[Chance])
    if odds and (total := sum(each.chance for each in odds)) != 1:
        raise CheckFailed(f"they add up to {total}, and must add up to 1")


def _check_type(value: Any, kind: Any, path: str = "") -> None:
    """Holds a value, and all that is in it, to its annotation."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        if value is not None:
            _check_type(value, inner[0], path)
    elif origin in (tuple, Sequence):
        if isinstance(value, str) or not isinstance(value, Sequence):
            raise _wrong(value, "a list or a tuple", path)
        kinds = inner if origin is tuple and ... not in inner else inner[:1] * len(value)
        if len(value) != len(kinds):
            raise _wrong(value, f"{len(kinds)} values", path)
        for place, item in enumerate(value):
            _check_type(item, kinds[place], f"{path}[{place}]")
    elif not isinstance(value, int | float if kind is float else kind):
        raise _wrong(value, f"of type {kind.__name__}", path)
    elif attrs.has(kind) and kind is not Text:
        for name, field in _fields_of(kind).items():
            _check_type(getattr(value, name), field, f"{path}.{name}")


def _wrong(value: object, wanted: str, path: str) -> CheckFailed:
    return CheckFailed(f"{path.removeprefix('.') or 'it'} is {value!r}, and must be {wanted}")
