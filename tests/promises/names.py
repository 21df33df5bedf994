"""The names that programs may rely on: Python's, the command line's and the refusals' ids.

`python -m tests.promises.names` adds new ones to names.txt. It never removes one.
"""

import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path

import attrs
import click

from fleetlog.cli.main import fleetlog
from tests.support.source import all_reasons

RECORD = Path(__file__).with_name("names.txt")
PUBLIC = (
    "fleetlog.catalog",
    "fleetlog.client",
    "fleetlog.engine",
    "fleetlog.engine.bot",
    "fleetlog.engine.commands",
    "fleetlog.engine.events",
    "fleetlog.files",
    "fleetlog.rules.space",
    "fleetlog.rules.squadrons",
    "fleetlog.service",
    "fleetlog.testing",
)


def recorded():
    """Each name with its arguments. `a=` has a default, and those after `*` are keywords."""
    lines = RECORD.read_text(encoding="utf-8").splitlines()
    return {name: words.split() for name, _, words in (line.partition(":") for line in lines)}


def present():
    found = dict(_commands("fleetlog", fleetlog))
    found |= {f"refusal {reason.id}": [] for reason in all_reasons()}
    for package in PUBLIC:
        module = import_module(package)
        for name in module.__all__:
            found |= _described(f"{package}.{name}", getattr(module, name))
    return found


def still_takes(was, now):
    """Whether every call that fitted the old arguments fits the new."""
    (old_places, old), (places, new) = _parsed(was), _parsed(now)
    return (
        places[: len(old_places)] == old_places
        and old.keys() <= new.keys()
        and all(has_default or old.get(name) is False for name, has_default in new.items())
    )


def _parsed(words):
    positional = words[: words.index("*")] if "*" in words else words
    defaults = {word.rstrip("="): word.endswith("=") for word in words if word != "*"}
    return [word.rstrip("=") for word in positional], defaults


def _described(name, value):
    yield name, _arguments(value)
    if not inspect.isclass(value):
        return
    ours = [cls for cls in value.__mro__ if cls.__module__.startswith("fleetlog.")]
    for member in {member for cls in ours for member in vars(cls) if member[0] != "_"}:
        # A field is already there as an argument.
        if not (attrs.has(value) and member in attrs.fields_dict(value)):
            yield f"{name}.{member}", _arguments(getattr(value, member))


def _arguments(value):
    is_class = inspect.isclass(value) and not issubclass(value, Enum)
    if not (is_class or inspect.isfunction(value) or inspect.ismethod(value)):
        return []
    words = []
    for each in inspect.signature(value).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if each.name != "self" and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            words.append(each.name + "=" * (each.default is not each.empty))
    return words


def _commands(name, command):
    places = [
        p.name + "=" * (not p.required) for p in command.params if isinstance(p, click.Argument)
    ]
    options = [p for p in command.params if isinstance(p, click.Option)]
    flags = [flag + "=" * (not option.required) for option in options for flag in option.opts]
    yield name, [*places, "*", *flags]
    if isinstance(command, click.Group):
        for word in command.list_commands(None):
            yield from _commands(f"{name} {word}", command.get_command(None, word))


if __name__ == "__main__":
    names = recorded()
    names |= {n: now for n, now in present().items() if still_takes(names.get(n, now), now)}
    lines = (" ".join([f"{name}:", *words]) + "\n" for name, words in sorted(names.items()))
    RECORD.write_text("".join(lines), encoding="utf-8", newline="\n")
