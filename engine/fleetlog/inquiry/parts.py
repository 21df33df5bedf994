"""Looking inside events and states, whatever the rule set."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

__all__ = ["parts_of", "tables_of"]


def _fields_of(value: Any) -> Mapping[str, Any]:
    """The fields of an attrs value or a named tuple. Anything else has none."""
    if attrs.has(type(value)):
        return attrs.asdict(value, recurse=False)
    return value._asdict() if isinstance(value, tuple) and hasattr(value, "_asdict") else {}


def tables_of(state: Any) -> list[Mapping[str, Any]]:
    """A state's units, models, squadrons and the like, each by id."""
    return [field for field in _fields_of(state).values() if isinstance(field, Mapping)]


def parts_of(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """A value and all that is nested in it, each with the name of the field that holds it."""
    yield name, value
    if isinstance(value, str | int):
        return
    if fields := _fields_of(value):
        for field, part in fields.items():
            yield from parts_of(part, field)
    elif isinstance(value, tuple | Mapping):
        for item in value.items() if isinstance(value, Mapping) else value:
            yield from parts_of(item, name)
