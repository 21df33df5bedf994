"""Players' own fleets: how one is written, checked and deployed, and the terrain of a map."""

from fleetlog.engine import Forces
from fleetlog.rules.space.forces import checks, conditions, joining, picture, spelling, zones
from fleetlog.rules.space.forces.classes import CLASSES
from fleetlog.rules.space.forces.force import Force, ForceUnit, Place, costs
from fleetlog.rules.space.forces.terrain import TERRAIN
from fleetlog.rules.space.forces.words import GLOSSARY
from fleetlog.rules.space.kinds import UnitKind
from fleetlog.rules.space.scenario import Setup

__all__ = ["FORCES"]

FORCES: Forces[Setup, Force, Place] = Forces(
    force=Force,
    place=Place,
    empty_table=Setup(),
    smallest=Force((ForceUnit(id="corvette", kind=UnitKind.CORVETTE, armour=1),)),
    classes=CLASSES,
    glossary=GLOSSARY,
    id_lists=("units", "units.troops", "units.hangars.craft", "units.hangars.troops"),
    size_options=("radius",),
    terrain=TERRAIN,
    adopt=spelling.adopt,
    costs=costs,
    problems=checks.problems,
    warnings=checks.warnings,
    deploy=zones.deploy,
    moved=picture.moved,
    turned=zones.turned,
    opposite=zones.opposite,
    picture=picture.picture,
    ids=joining.ids,
    join=joining.join,
    split=joining.split,
    conditions=conditions.conditions,
)
