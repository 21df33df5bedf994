"""Players' own fleets: how one is written, checked and deployed."""

from fleetlog.engine import Forces
from fleetlog.rules.squadrons.forces import checks, conditions, joining, zones
from fleetlog.rules.squadrons.forces.classes import CLASSES
from fleetlog.rules.squadrons.forces.force import Force, ForceModel, ForceSquadron, Place, costs
from fleetlog.rules.squadrons.forces.words import GLOSSARY
from fleetlog.rules.squadrons.scenario import Setup

__all__ = ["FORCES"]

_BOAT = ForceModel("boat", hull=1, damage_rating=1, critical_rating=1)

FORCES: Forces[Setup, Force, Place] = Forces(
    force=Force,
    place=Place,
    empty_table=Setup(squadrons=()),
    smallest=Force((ForceSquadron("boats", (_BOAT,)),)),
    classes=CLASSES,
    glossary=GLOSSARY,
    id_lists=("squadrons", "squadrons.models"),
    references={"commodore": "squadrons.models"},
    size_options=("table",),
    adopt=joining.adopt,
    costs=costs,
    problems=checks.problems,
    warnings=checks.warnings,
    deploy=zones.deploy,
    moved=zones.moved,
    opposite=zones.opposite,
    picture=zones.picture,
    ids=joining.ids,
    join=joining.join,
    split=joining.split,
    conditions=conditions.conditions,
)
