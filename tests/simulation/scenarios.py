"""Scenarios whose balance is known without playing them."""

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Limits
from fleetlog.simulation import Matchup, Settings, Tally
from tests.support import toy

GUN = {"id": "gun", "kind": "rail", "damage": 20, "range": 12}
HUNTER = {"id": "hunter", "kind": "frigate", "armour": 30, "speed": 4, "points": 100}
HUNTERS = {"ruleset": "space", "name": "Hunters", "units": [HUNTER | {"weapons": [GUN]}]}
PREY = {
    "ruleset": "space",
    "name": "Prey",
    "units": [{"id": "prey", "kind": "corvette", "armour": 1, "speed": 0, "points": 7}],
}
TABLE = {"ruleset": "space", "seats": ["red", "blue"], "options": {"radius": 5, "rounds": 12}}
HUNT = TABLE | {"forces": {"red": HUNTERS, "blue": PREY}}
"""The prey can neither move nor shoot."""


def matchup(scenario, rulesets=None, **settings):
    scenario = sample(scenario).scenario if isinstance(scenario, str) else scenario
    rulesets = {**RULESETS, **toy.RULESETS, **(rulesets or {})}
    return Matchup.read(scenario, Settings(**settings), rulesets, Limits())


def tallied(played, games):
    tally = Tally(played)
    for number in range(1, games + 1):
        tally.add(played.outcome(number))
    return tally
