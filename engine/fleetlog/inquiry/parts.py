"""Looking inside events, whatever the rule set."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

__all__ = ["parts_of"]


def parts_of(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """A value and all that is nested in it, each with the name of the field that holds it."""
    yield name, value
    if attrs.has(type(value)):
        for field in attrs.fields(type(value)):
            yield from parts_of(getattr(value, field.name), field.name)
    elif isinstance(value, tuple):
        for item in value:
            yield from parts_of(item, name)
    elif isinstance(value, Mapping):
        for pair in value.items():
            yield from parts_of(pair, name)
