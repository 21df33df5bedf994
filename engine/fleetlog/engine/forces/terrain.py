"""A host's changes to the terrain of a table."""

from typing import Any

from attrs import evolve

from fleetlog.engine.base.malformed import shortened
from fleetlog.engine.base.text import Language
from fleetlog.engine.forces import reasons
from fleetlog.engine.forces.tables import Table
from fleetlog.engine.ruleset.forces import Point, Terrain


def add_terrain(table: Table, kind: str, language: Language) -> Table:
    """Adds a piece of that kind, which is named after it in that language."""
    terrain = table.forces.terrain
    if terrain is None or kind not in terrain.kinds:
        raise reasons.NO_SUCH_KIND(kind=shortened(kind))
    name = table.free_id(terrain.kinds[kind].render(language), set(table.forces.ids(table.setup)))
    return _with(table, terrain.add(table.setup, kind, name))


def move_terrain(table: Table, name: str, to: Point) -> Table:
    """Moves a piece to a point of the table's picture."""
    return _with(table, _holding(table, name).move(table.setup, name, to))


def remove_terrain(table: Table, name: str) -> Table:
    """Removes a piece, with all that is on it."""
    return _with(table, _holding(table, name).remove(table.setup, name))


def _holding(table: Table, name: str) -> Terrain[Any]:
    terrain = table.forces.terrain
    if terrain is None or all(each.id != name for each in terrain.features(table.setup)):
        raise reasons.NO_SUCH_TERRAIN(id=shortened(name))
    return terrain


def _with(table: Table, setup: object) -> Table:
    """Read again, so that no change takes a table past a limit."""
    return evolve(table, setup=table.codec.read(table.codec.json(setup), table.rules.setup))
