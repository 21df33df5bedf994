"""A command's fields and faces, as they are typed in a shell."""

import re
from collections.abc import Iterable
from contextlib import suppress

import click

from fleetlog.engine import Limits, Refusal
from fleetlog.engine.base import Json
from fleetlog.engine.codec import parse_json

__all__ = ["SEQ", "command_from", "correct_option", "fields_from", "read_faces"]

SEQ = click.IntRange(0, 2**32 - 1)

_ALWAYS_TEXT = ("text", "reason", "value")
_FIELD_GAP = re.compile(r"\s+(?=\w+=)")


def fields_from(words: Iterable[str]) -> Json:
    """Fields from `key=value` words. A value is JSON if it reads as JSON, and otherwise text."""
    values: Json = {}
    for word in words:
        key, equals, value = word.partition("=")
        if not equals or key in values:
            raise click.UsageError(f"Expected KEY=VALUE, each key once, but got {word!r}.")
        values[key] = value
        if key not in _ALWAYS_TEXT:
            with suppress(Refusal):
                values[key] = parse_json(value, Limits())
    return values


def command_from(name: str, words: tuple[str, ...]) -> Json:
    """A command from its tag and `key=value` words, or from one word of JSON."""
    if name.lstrip().startswith("{") and not words:
        command: Json = parse_json(name, Limits())
        return command
    return {name: fields_from(words)}


def _read_corrections(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[Json]:
    return [fields_from(_FIELD_GAP.split(words.strip())) for words in given]


correct_option = click.option(
    "--correct",
    "corrections",
    multiple=True,
    metavar='"KEY=VALUE ..."',
    callback=_read_corrections,
    help="Correct the state, with the fields of a judge's `correct`. May be repeated.",
)


def read_faces(_: click.Context, __: click.Parameter, faces: str | None) -> list[int]:
    """The callback of a `--dice` flag."""
    found = re.split(r"[\s,;]+", faces.strip("[] ")) if faces else []
    if not all(re.fullmatch(r"[0-9]{1,6}", face) for face in found):
        raise click.BadParameter("expected faces such as 4,2,5.")
    return [int(face) for face in found]
