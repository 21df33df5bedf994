"""Small forces and tables, and the engine's functions with the installed rule sets filled in."""

from fleetlog.catalog import RULESETS
from fleetlog.engine import Limits, forces
from fleetlog.engine.play import read_scenario

LIMITS = Limits()
SPACE = {"ruleset": "space", "seats": ["red", "blue"], "options": {"radius": 6}}
SEA = {"ruleset": "squadrons", "seats": ["red", "blue"], "options": {"table": [48, 36]}}
REAL_TABLE = SEA | {"options": {"mode": "referee"}}


def ship(name="scout", **keys):
    return {"id": name, "kind": "corvette", "armour": 10, "points": 50} | keys


def fighter(name):
    return {"id": name, "kind": "fighter", "armour": 4, "points": 30}


def troop(name, **keys):
    return {"id": name, "kind": "infantry", "points": 20} | keys


def fleet(*units, name="Sample fleet"):
    return {"ruleset": "space", "name": name, "units": list(units)}


def model(name, **keys):
    return {"id": name, "points": 40, "hull": 3, "damage_rating": 3, "critical_rating": 6} | keys


def navy(*models, **keys):
    squadrons = [{"id": "line", "models": list(models)}]
    return {"ruleset": "squadrons", "name": "Sample navy", "squadrons": squadrons} | keys


def table(data, limits=LIMITS):
    return forces.read_table(data, RULESETS, limits)


def check(force, on=None, seat=None, limits=LIMITS):
    return forces.check_force(force, RULESETS, limits, on and table(on, limits), seat)


def told(refusals):
    return [(refusal.field, refusal.id) for refusal in refusals]


def joined(on, red, blue, deployments=None):
    """The setup of the game in which two forces meet."""
    scenario = forces.join_forces(table(on), {"red": red, "blue": blue}, deployments)
    return read_scenario(scenario, RULESETS).command.setup
