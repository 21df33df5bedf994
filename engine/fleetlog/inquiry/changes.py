"""What differs between two moments of a game."""

import json
from collections.abc import Iterator
from typing import Any

from attrs import field, frozen

from fleetlog.engine import Game
from fleetlog.engine.codec import codec_for

__all__ = ["Change", "compare", "is_modifier"]


@frozen
class Change:
    """One value, before and after, in JSON's types. None is no value."""

    path: str
    before: Any
    after: Any
    steps: tuple[str, ...] = field(default=(), eq=False)
    """The path's keys. A row of a list goes by its id, or else by its number from 1."""

    @property
    def written(self) -> tuple[str | None, str | None]:
        """Both values as JSON text."""
        before, after = (
            None if value is None else json.dumps(value, ensure_ascii=False)
            for value in (self.before, self.after)
        )
        return before, after


def compare(before: Game, after: Game) -> list[Change]:
    """Paths follow the state's JSON. Those under `game` are the kernel's."""
    codec = codec_for(before.rules)

    def around(game: Game) -> Any:
        return {
            "result": codec.json(game.result),
            "paused": game.paused,
            "proposal": game.proposal and game.proposal.seq,
            "disputes": [dispute.entry for dispute in game.disputes],
        }

    return [
        *_differences("", (), codec.state_json(before), codec.state_json(after)),
        *_differences("game", ("game",), around(before), around(after)),
    ]


def is_modifier(value: Any) -> bool:
    """Whether some JSON is one line of a roll's working."""
    return isinstance(value, dict) and {"factor", "amount"} <= value.keys()


def _differences(path: str, steps: tuple[str, ...], before: Any, after: Any) -> Iterator[Change]:
    if before == after:
        return
    if all(value is None or isinstance(value, dict) for value in (before, after)):
        before, after = before or {}, after or {}
        for key in before | after:
            place = f"{path}.{key}" if path else key
            yield from _differences(place, (*steps, key), before.get(key), after.get(key))
    elif _is_table(before) and _is_table(after) and len(before) == len(after):
        for index, (was, now) in enumerate(zip(before, after, strict=True)):
            name = str(was.get("id", index + 1))
            yield from _differences(f"{path}[{index}]", (*steps, name), was, now)
    elif [before, after] not in ([None, []], [[], None]):
        yield Change(path, before, after, steps)


def _is_table(value: Any) -> bool:
    """Other lists, such as a point, some faces or some modifiers, change as a whole."""
    return isinstance(value, list) and all(
        isinstance(row, dict) and not is_modifier(row) for row in value
    )
