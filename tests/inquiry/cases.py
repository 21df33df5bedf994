"""A disputed break test, and small games to ask about."""

import tomllib
from itertools import islice

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export
from fleetlog.inquiry import Log
from tests.support.games import scenario_of, start
from tests.support.pages import blocks

SCRIPT = tomllib.loads(blocks("docs/judge.md", "toml")[0])
"""Red's frigates lose two of four. In entry 3 they need 3 successes, and roll 4, 5 and 2."""
TEST = 3
DISPUTE = len(SCRIPT["steps"])
OVERTURN = {
    "ruling": {
        "entry": TEST,
        "verdict": "overturned",
        "reason": "They were in command.",
        "corrections": [{"squadron": "frigates", "broken": False}],
    }
}
NASTY = "<script>alert(1)</script>\x1b[2J\x9b0m\u202e{{7*7}}\"'"


def steps_of(script):
    for step in script["steps"]:
        command = {key: value for key, value in step.items() if key not in ("by", "dice")}
        yield step["by"], command, step.get("dice", ())


def disputed(until=DISPUTE, **changes):
    match = start(RULESETS["squadrons"], scenario_of(SCRIPT) | changes)
    for by, command, dice in islice(steps_of(SCRIPT), until):
        match.play(by, command, dice)
    return match


def log_of(match):
    return Log.of(Export(match.export(), {match.game.rules.name: match.game.rules}))


def skirmish(gap=4, counter=0, **options):
    """Red's a1 has a gun of 2 dice. Blue's b2 stands `gap` from b1, and b3 beside it."""

    def model(name, x, y):
        profile = {"hull": 2, "damage_rating": 1, "critical_rating": 2, "move": 6}
        weapons = [{"id": "gun", "dice": [2]}]
        return {"id": name, "at": [x, y], "counter": counter, "weapons": weapons, **profile}

    blue = [model("b1", 10, 12), model("b2", 10 + gap, 12), model("b3", 9, 12)]
    squadrons = [
        {"id": "a", "seat": "red", "models": [model("a1", 10, 10)]},
        {"id": "b", "seat": "blue", "models": blue},
    ]
    scenario = {"ruleset": "squadrons", "seats": ["red", "blue"], "dice": "table"}
    return start(RULESETS["squadrons"], scenario | {"squadrons": squadrons, "options": options})


def duel(**anvil):
    """Red's hammer is two hexes from blue's anvil, and faces it."""
    hammer = {"id": "hammer", "seat": "red", "kind": "cruiser", "at": [0, 0], "segments": 3}
    hammer |= {"armour": 14, "speed": 4}
    hammer["weapons"] = [{"id": "rack", "kind": "missile", "damage": 4, "range": 5, "ammo": 2}]
    target = {"id": "anvil", "seat": "blue", "kind": "frigate", "at": [2, 0], "facing": 2}
    target |= {"segments": 2, "armour": 11, "shield": 6, "point_defence": 1, **anvil}
    scenario = {"ruleset": "space", "seats": ["red", "blue"], "dice": "table"}
    return start(RULESETS["space"], scenario | {"units": [hammer, target]})
