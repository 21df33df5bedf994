"""Games in a CPU second: the playout policy, beside the quick bot of the first release."""

import os
import subprocess
import sys
import time
from functools import partial
from random import Random

from fleetlog.catalog import RULESETS, sample
from fleetlog.engine import Player, play_out, read_scenario
from tests.bench.figures import Row, in_turns
from tests.support.pages import ROOT

RELEASE = "3c09bbd"
SAMPLES = ("space/duel", "space/carrier-battle", "squadrons/skirmish")
SECONDS = 1.0

# The release has no other way to play a game than with its log.
_IN_THE_RELEASE = """
import os, random, sys, time, tomllib
from importlib import import_module, resources
from fleetlog.engine import Match, bot

assert bot.__file__.startswith(os.environ["PYTHONPATH"])
ruleset, name = sys.argv[1].split("/")
rules = import_module(f"fleetlog.rules.{ruleset}").RULES
scenario = tomllib.loads((resources.files(rules.samples) / f"{name}.toml").read_text("utf-8"))
games, began = 0, time.process_time()
while (spent := time.process_time() - began) < float(sys.argv[2]):
    luck = random.Random(games := games + 1)
    match = Match(scenario, {ruleset: rules}, clock=time.time, entropy=luck.randbytes)
    while seats := match.game.to_act:
        match.play(seats[0], bot.choose(match.game, seats[0], luck))
print(games / spent)
"""


def speed(scratch):
    archive = subprocess.check_output(["git", "archive", RELEASE, "engine"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=scratch, check=True)
    for name in SAMPLES:
        ours, old = in_turns(partial(_playouts, name), partial(_release, scratch, name), rounds=3)
        yield Row(
            f"Self-play of {name}", "games a CPU second", ours, f"quick bot of {RELEASE}", old
        )


def _playouts(name):
    scenario = read_scenario(sample(name).scenario, RULESETS)
    players = dict.fromkeys(scenario.command.seats, Player.PLAYOUT)
    games, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        games += 1
        assert play_out(scenario, players, Random(games)).result
    return games / spent


def _release(scratch, name):
    command = [sys.executable, "-c", _IN_THE_RELEASE, name, str(SECONDS)]
    environment = os.environ | {"PYTHONPATH": str(scratch / "engine")}
    return float(subprocess.check_output(command, env=environment))
