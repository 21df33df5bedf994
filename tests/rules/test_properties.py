"""What must hold of every rule set, in random games from each of its samples."""

import os
import subprocess
import sys
from hashlib import sha256
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from fleetlog import testing
from tests.support import games, toy


def _cases():
    yield "toy", (toy.RULES, {"ruleset": "toy", "seats": ["red", "blue", "green"], "goal": 40})
    for point in sorted(entry_points(group="fleetlog.rulesets"), key=lambda point: point.name):
        rules = point.load()
        if rules.samples and 0 not in rules.seats:
            for name, script in games.samples(rules).items():
                yield f"{rules.name}/{name}", (rules, games.scenario_of(script))


CASES = dict(_cases())


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize(
    "check",
    [testing.check_actions, testing.check_replay, testing.check_undo, testing.check_screens],
)
def test_random_games_keep_the_contract(check, case):
    check(*CASES[case], seeds=[0])


# The toy is for the kernel's tests, and has no glossary.
@pytest.mark.parametrize("case", [case for case in CASES if case != "toy"])
def test_the_words_are_complete(case):
    testing.check_words(*CASES[case], seeds=[0])


def fingerprints():
    """The hashes of each sample's export and last snapshot."""
    hashes = []
    for case, (rules, scenario) in CASES.items():
        match = testing.start(rules, {**scenario, "dice": "server", "undo": "consent"})
        assert list(testing.playout(match, case, most=60, whim=0.5, rewinds=0.1))
        hashes.append(sha256(match.export() + match.codec.freeze(match.game)).hexdigest())
    return hashes


def test_the_same_commands_secret_and_times_give_the_same_bytes_under_any_hash_seed():
    program = "from tests.rules.test_properties import fingerprints; print(*fingerprints())"
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": seed},
            encoding="ascii",
        ).split()
        for seed in ("1", "2")
    )
    assert dict(zip(CASES, first, strict=True)) == dict(zip(CASES, second, strict=True))
