"""Fleetlog's own modules, and the messages that they hold."""

import importlib
import pkgutil
from collections.abc import Mapping

import attrs

import fleetlog
from fleetlog.engine import Reason, Text

PACKAGES = [found.name for found in pkgutil.iter_modules(fleetlog.__path__) if found.name != "v1"]


def modules_of(name):
    package = importlib.import_module(name)
    yield package
    for module in pkgutil.walk_packages(getattr(package, "__path__", []), f"{name}."):
        if not module.name.endswith("__main__"):
            yield importlib.import_module(module.name)


def messages_of(module):
    """Each `Text` and `Reason` among a module's values, however they are nested."""
    return _messages_in([v for name, v in vars(module).items() if not name.startswith("__")])


def all_reasons():
    """Every ground for a refusal, by its id. One may stand under several rules."""
    modules = (module for name in PACKAGES for module in modules_of(f"fleetlog.{name}"))
    found = {each for module in modules for each in messages_of(module) if isinstance(each, Reason)}
    return sorted(found, key=lambda reason: (reason.id, reason.rule or ""))


def _messages_in(value):
    if isinstance(value, Text | Reason):
        yield value
    if isinstance(value, Mapping):
        parts = value.values()
    elif attrs.has(type(value)):
        parts = attrs.astuple(value, recurse=False)
    else:
        parts = value if isinstance(value, list | tuple) else ()
    for part in parts:
        yield from _messages_in(part)
