"""Seeded games for tests."""

import tomllib
from importlib.resources import files

from fleetlog.testing import playout, start

__all__ = ["playout", "samples", "scenario_of", "start"]


def samples(rules):
    """Each shipped sample script, by name."""
    paths = sorted(files(rules.samples).iterdir(), key=lambda path: path.name)
    return {
        path.name.removesuffix(".toml"): tomllib.loads(path.read_text(encoding="utf-8"))
        for path in paths
        if path.name.endswith(".toml")
    }


def scenario_of(script):
    return {key: value for key, value in script.items() if key != "steps"}
