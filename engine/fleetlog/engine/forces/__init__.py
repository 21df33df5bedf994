"""Players' own forces: reading and checking them, and joining them with a table into a scenario.

Forces, tables and deployments come and go in JSON's types. docs/forces.md describes them.
"""

from fleetlog.engine.forces.checking import ForceCheck, check_force
from fleetlog.engine.forces.deploying import Deployed, deploy_force, move_unit, turn_unit
from fleetlog.engine.forces.documents import FORCE_BYTES, as_force, forces_of, rules_of, tidied
from fleetlog.engine.forces.forms import NAME_LENGTH, class_item, force_fields, terrain_fields
from fleetlog.engine.forces.reasons import OVER_POINTS
from fleetlog.engine.forces.scenarios import (
    Split,
    join_forces,
    replace_forces,
    split_scenario,
    swap_forces,
    with_forces,
)
from fleetlog.engine.forces.tables import TABLE_BYTES, Table, draft_table, read_table
from fleetlog.engine.forces.terrain import add_terrain, move_terrain, remove_terrain

__all__ = [
    "FORCE_BYTES",
    "NAME_LENGTH",
    "OVER_POINTS",
    "TABLE_BYTES",
    "Deployed",
    "ForceCheck",
    "Split",
    "Table",
    "add_terrain",
    "as_force",
    "check_force",
    "class_item",
    "deploy_force",
    "draft_table",
    "force_fields",
    "forces_of",
    "join_forces",
    "move_terrain",
    "move_unit",
    "read_table",
    "remove_terrain",
    "replace_forces",
    "rules_of",
    "split_scenario",
    "swap_forces",
    "terrain_fields",
    "tidied",
    "turn_unit",
    "with_forces",
]
