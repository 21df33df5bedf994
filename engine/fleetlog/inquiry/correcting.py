"""The corrections that bring a game to a wanted position, whatever the rule set."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple, Self

import attrs

from fleetlog.engine import Game, Refusal
from fleetlog.engine.base import Json
from fleetlog.engine.codec import codec_for
from fleetlog.engine.description import correction_forms
from fleetlog.engine.play import amendment_events

__all__ = ["Position", "corrections_towards"]

_Subject = tuple[str | None, object]
"""The field that names something correctable, and its id."""

_PASSES = 3
"""One correction can spoil another, as when a lost model makes its squadron owe a test."""
_MOST_CORRECTIONS = 64


class Position(NamedTuple):
    """As much of a game as corrections can reach: each subject's values, and so the scores."""

    values: Mapping[_Subject, Json]
    scores: Mapping[str, int]

    @classmethod
    def of(cls, game: Game) -> Self:
        """The position in a game."""
        forms = correction_forms(game)
        values = {
            (form.subject, form.values.get(form.subject or "")): form.values for form in forms
        }
        return cls(values, dict(game.rules.scores(game.state)))

    def differing(self, other: "Position") -> set[object]:
        """The ids of the subjects that are not the same in both."""
        subjects = {*self.values, *other.values}
        return {key[1] for key in subjects if self.values.get(key) != other.values.get(key)}

    def shifted(self, was: "Position", should: "Position") -> "Position":
        """This position, with the difference between two earlier ones applied to it."""
        values = {key: own for key, own in should.values.items() if key not in was.values}
        for key, own in self.values.items():
            if key not in was.values:
                values[key] = own
            elif key in should.values:
                values[key] = _shifted(own, was.values[key], should.values[key])
        return Position(values, _shifted(self.scores, was.scores, should.scores))


def _shifted(now: Mapping[str, Any], was: Mapping[str, Any], should: Mapping[str, Any]) -> Json:
    """A number that has changed since moves by the same amount. Any other such value stays."""

    def value(present: Any, before: Any, right: Any) -> Any:
        if present == before:
            return right
        if type(present) is type(before) is type(right) is int:
            return max(0, present + right - before)
        return present

    return {name: value(now[name], was.get(name), should.get(name)) for name in now}


def corrections_towards(game: Game, wanted: Position) -> tuple[list[object], bool]:
    """The corrections that the rules accept, and whether they bring about the whole position."""
    corrections: list[object] = []

    def keep(correction: object, after: Game) -> None:
        nonlocal game
        if after.state != game.state and len(corrections) < _MOST_CORRECTIONS:
            corrections.append(correction)
            game = after

    surplus = [key for key in Position.of(game).values if key not in wanted.values]
    for key in surplus[:_MOST_CORRECTIONS]:
        if tried := _written_off(game, key, wanted):
            keep(*tried)
            surplus.remove(key)
    for _ in range(_PASSES):
        for key in list(dict(_wrong(game, wanted)))[:_MOST_CORRECTIONS]:
            if (fields := dict(_wrong(game, wanted)).get(key)) and (tried := _tried(game, fields)):
                keep(*tried)
    reached = Position.of(game)
    is_whole = all(reached.values.get(key) == values for key, values in wanted.values.items())
    return corrections, is_whole and not surplus and reached.scores == wanted.scores


def _written_off(game: Game, key: _Subject, wanted: Position) -> tuple[object, Game] | None:
    """For a subject that should not be there, such as a sunk ship: a zero that mends the score."""

    def gap(game: Game) -> int:
        scores = game.rules.scores(game.state)
        return sum(abs(scores[seat] - points) for seat, points in wanted.scores.items())

    values = Position.of(game).values.get(key, {})
    for name, value in values.items():
        if type(value) is int and name != key[0]:
            tried = _tried(game, _fields(game, key, values, values | {name: 0}))
            if tried and gap(tried[1]) < gap(game):
                return tried
    return None


def _wrong(game: Game, wanted: Position) -> Iterator[tuple[_Subject, Json]]:
    """For each subject whose values are wrong, the fields of its correction."""
    for key, values in Position.of(game).values.items():
        if (right := wanted.values.get(key, values)) != values:
            yield key, _fields(game, key, values, right)


def _fields(game: Game, key: _Subject, now: Json, right: Json) -> Json:
    """Leaving a field out keeps its value only where its default is None."""
    declared = attrs.fields_dict(game.rules.commands["correct"])
    return {
        name: value
        for name, value in right.items()
        if value != now.get(name) or name == key[0] or declared[name].default is not None
    }


def _tried(game: Game, fields: Json) -> tuple[object, Game] | None:
    try:
        correction = codec_for(game.rules).read(fields, game.rules.commands["correct"])
        events = amendment_events(game, [correction])
    except Refusal:
        return None
    return correction, attrs.evolve(game, state=reduce(game.rules.evolve, events, game.state))
