"""Jinja, set up for printable pages in which people's own words stay text."""

from collections.abc import Sequence
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from fleetlog.engine import Language, Text
from fleetlog.engine.base import spelt_out

__all__ = ["seat_colours", "templates_of"]

_COLOURS = ("red", "blue", "green", "yellow", "purple", "teal")


def templates_of(package: str, language: Language) -> Environment:
    """A package's `templates` folder. Its pages know `language`, and show any `Text` in it."""
    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        finalize=partial(_shown, language),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["language"] = language
    return environment


def seat_colours(seats: Sequence[str]) -> dict[str, str]:
    """A seat that is named for a colour has it."""
    spare = [colour for colour in _COLOURS if colour not in seats] or _COLOURS
    return {
        seat: seat if seat in _COLOURS else spare[place % len(spare)]
        for place, seat in enumerate(seats)
    }


def _shown(language: Language, value: object) -> object:
    """Every value passes here before it is escaped."""
    if isinstance(value, Text):
        value = value.render(language)
    if isinstance(value, str) and not isinstance(value, Markup):
        return spelt_out(value)
    return value
