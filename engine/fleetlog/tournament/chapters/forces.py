"""Templates and forces as the log keeps them, and two forces put together as written (T3)."""

import json
from typing import Any

from fleetlog.engine import inside
from fleetlog.engine.base import Json, malformed
from fleetlog.engine.codec import typed_str
from fleetlog.engine.play import HEADER_KEYS
from fleetlog.tournament import reasons

_DEEPEST = 32


def table_scenario(template: str, first: str | None, second: str | None) -> Json:
    """The template, with a force for its first seat and one for its second.

    The template is a scenario with two `seats`. If it is playable as it stands, nobody needs a
    force. A force has the rule set's own keys, and can describe only its own seat:

    - A list's items, such as `units` or `squadrons`, join the template's, each given its `seat`.
    - Any other value goes under the seat's name, which is how `commodores` is written.
    - `{seat}` in any text becomes the seat's name. In ids, it keeps the two sides apart.
    - `{"by_seat": [a, b]}` is `a` in the first seat and `b` in the second: a place or a facing.

    >>> template = '{"ruleset": "space", "seats": ["red", "blue"]}'
    >>> force = '{"units": [{"id": "{seat}-scout", "at": {"by_seat": [[-5, 0], [5, 0]]}}]}'
    >>> table_scenario(template, force, force)["units"][1]
    {'id': 'blue-scout', 'at': [5, 0], 'seat': 'blue'}
    """
    with inside("template"):
        scenario = read_template(template)
    for side, (seat, force) in enumerate(zip(scenario["seats"], (first, second), strict=True)):
        if force is not None:
            with inside("force"):
                _deploy(scenario, read_force(force), side, seat)
    return scenario


def read_template(text: str) -> Json:
    """A template's JSON, checked as far as is possible without its rule set."""
    template = _parsed(text)
    if "ruleset" not in template:
        raise malformed.MISSING().at("ruleset")
    match template.get("seats"):
        case [str(first), str(second)] if first != second:
            return template
    raise reasons.TWO_SEATS().at("seats")


def read_force(text: str) -> Json:
    """A force's JSON, checked as far as is possible without its rule set."""
    force = _parsed(text)
    for key in HEADER_KEYS:
        if key in force and key != "ruleset":
            raise reasons.NOT_FOR_A_FORCE().at(key)
    _deploy({}, force, side=0, seat="")
    return force


def as_text(value: object) -> str:
    """A template or a force as the log keeps it. Text is taken to be JSON already."""
    if isinstance(value, str):
        return value
    _check_plain(value)
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _parsed(text: str) -> Json:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise reasons.NOT_JSON(most=_DEEPEST)
    _check_plain(value)
    return value


def _check_plain(value: object, depth: int = 0) -> None:
    if depth > _DEEPEST or not isinstance(value, dict | list | str | int | float | None):
        raise reasons.NOT_JSON(most=_DEEPEST)
    if isinstance(value, str):
        typed_str(value)
    elif isinstance(value, dict | list):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_plain(item, depth + 1)


def _deploy(scenario: Json, force: Json, side: int, seat: str) -> None:
    for key, written in force.items():
        with inside(malformed.shortened(key)):
            value = seated(written, side, seat)
            match value, scenario.get(key):
                case list(), list() | None as present:
                    scenario[key] = [*(present or ()), *(_owned(item, seat) for item in value)]
                case _, dict() | None as present:
                    scenario[key] = {**(present or {}), seat: value}
                case _:
                    raise reasons.NOT_FOR_A_FORCE()


def _owned(item: object, seat: str) -> Json:
    if not isinstance(item, dict):
        raise malformed.expected(malformed.TABLE, item)
    return {**item, "seat": seat}


def seated(value: Any, side: int, seat: str) -> Any:
    """A part of a force, with `{seat}` and `by_seat` filled in."""
    match value:
        case str():
            return value.replace("{seat}", seat)
        case list():
            return [seated(item, side, seat) for item in value]
        case {"by_seat": [_, _] as choices} if len(value) == 1:
            return seated(choices[side], side, seat)
        case {"by_seat": _}:
            raise malformed.expected(malformed.LIST_OF.fill(n=2), value["by_seat"]).at("by_seat")
        case dict():
            return {key: seated(item, side, seat) for key, item in value.items()}
        case _:
            return value
