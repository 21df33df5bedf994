"""The corrections that bring a game's values to some wanted ones, whatever the rule set."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import reduce
from typing import Any

import attrs

from fleetlog.engine import Game, Refusal
from fleetlog.engine.base import Json
from fleetlog.engine.codec import codec_for
from fleetlog.engine.description import correction_forms
from fleetlog.engine.play import amendment_events

__all__ = ["Values", "carried_over", "corrections_towards", "values_of"]

Values = Mapping[tuple[str | None, object], Json]
"""What can be corrected, by the field that names each subject and its id."""

_PASSES = 3
"""One correction can spoil another, as when a lost model makes its squadron owe a test."""
_MOST_CORRECTIONS = 64


def values_of(game: Game) -> Values:
    """The values that a correction could set."""
    return {
        (form.subject, form.values.get(form.subject or "")): form.values
        for form in correction_forms(game)
    }


def carried_over(was: Values, should: Values, now: Values) -> Values:
    """The values `now`, with the difference between two earlier sets of values applied to them.

    A number that has changed since moves by the same amount. Any other such value stays.
    """

    def value(before: Any, right: Any, present: Any) -> Any:
        if present == before:
            return right
        if type(before) is type(right) is type(present) is int:
            return max(0, present + right - before)
        return present

    wanted = {key: values for key, values in should.items() if key not in was}
    for key, values in now.items():
        if key not in was:
            wanted[key] = values
        elif key in should:
            wanted[key] = {
                name: value(was[key].get(name), should[key].get(name), present)
                for name, present in values.items()
            }
    return wanted


def corrections_towards(game: Game, wanted: Values) -> tuple[list[object], Game]:
    """The corrections that the rules accept, and the game after them."""
    codec, corrections = codec_for(game.rules), list[object]()
    for _ in range(_PASSES):
        for key in [key for key, _ in _differing(game, wanted)]:
            fields = dict(_differing(game, wanted)).get(key)
            if fields is None or len(corrections) == _MOST_CORRECTIONS:
                continue
            with suppress(Refusal):
                correction = codec.read(fields, game.rules.commands["correct"])
                events = amendment_events(game, [correction])
                if (state := reduce(game.rules.evolve, events, game.state)) != game.state:
                    game = attrs.evolve(game, state=state)
                    corrections.append(correction)
    return corrections, game


def _differing(game: Game, wanted: Values) -> Iterator[tuple[tuple[str | None, object], Json]]:
    """For each subject that is wrong, the fields of its correction."""
    for key, values in values_of(game).items():
        if (right := wanted.get(key, values)) != values:
            defaults = attrs.fields_dict(game.rules.commands["correct"])
            # Leaving a field out keeps its value only where its default is None.
            yield (
                key,
                {
                    name: value
                    for name, value in right.items()
                    if value != values.get(name)
                    or name == key[0]
                    or defaults[name].default is not None
                },
            )
