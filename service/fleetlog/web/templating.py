"""Jinja, set up for printable pages in which people's own words stay text."""

import re
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from fleetlog.engine import Language, Text

__all__ = ["templates_of"]

_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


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


def _shown(language: Language, value: object) -> object:
    """Every value passes here before it is escaped.

    Control characters and changes of direction are spelt out, since a page would hide them, or
    let a name reverse the sentence around it.
    """
    if isinstance(value, Text):
        value = value.render(language)
    if isinstance(value, str) and not isinstance(value, Markup):
        return _UNSEEN.sub(lambda found: ascii(found[0])[1:-1], value)
    return value
