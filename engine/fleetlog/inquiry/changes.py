"""What differs between two moments of a game."""

import json
from collections.abc import Iterator
from typing import Any

from attrs import frozen

from fleetlog.engine import Game
from fleetlog.engine.codec import codec_for

__all__ = ["Change", "compare"]


@frozen
class Change:
    """One value, before and after, in JSON's types. None is no value."""

    path: str
    before: Any
    after: Any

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
        facts = {"result": game.result, "paused": game.paused, "proposal": game.proposal}
        return codec.json(facts | {"disputes": [dispute.entry for dispute in game.disputes]})

    return [
        *_differences("", codec.state_json(before), codec.state_json(after)),
        *_differences("game", around(before), around(after)),
    ]


def _differences(path: str, before: Any, after: Any) -> Iterator[Change]:
    if before == after:
        return
    if all(value is None or isinstance(value, dict) for value in (before, after)):
        before, after = before or {}, after or {}
        for key in before | after:
            place = f"{path}.{key}" if path else key
            yield from _differences(place, before.get(key), after.get(key))
    elif _is_table(before) and _is_table(after) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from _differences(f"{path}[{index}]", *pair)
    else:
        yield Change(path, before, after)


def _is_table(value: Any) -> bool:
    """Other lists, such as a point or some faces, change as a whole."""
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)
