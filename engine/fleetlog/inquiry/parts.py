"""Looking inside events and states, whatever the rule set."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

__all__ = ["fields_of", "parts_of"]


def fields_of(value: Any) -> Mapping[str, Any]:
    """The fields of an attrs value or a named tuple. Anything else has none."""
    if attrs.has(type(value)):
        return attrs.asdict(value, recurse=False)
    return value._asdict() if isinstance(value, tuple) and hasattr(value, "_asdict") else {}


def parts_of(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """A value and all that is nested in it, each with the name of the field that holds it."""
    yield name, value
    if isinstance(value, str | int):
        return
    if fields := fields_of(value):
        for field, part in fields.items():
            yield from parts_of(part, field)
    elif isinstance(value, tuple | Mapping):
        for item in value.items() if isinstance(value, Mapping) else value:
            yield from parts_of(item, name)
