"""Checks for a rule set, which play seeded random games of it. They suit any test runner.

`check_rules` runs them all. `start` and `playout` give the same games to tests of your own.
"""

from fleetlog.testing.checks import (
    check_actions,
    check_replay,
    check_rules,
    check_screens,
    check_undo,
    check_words,
)
from fleetlog.testing.failure import CheckFailed
from fleetlog.testing.games import playout, start

__all__ = [
    "CheckFailed",
    "check_actions",
    "check_replay",
    "check_rules",
    "check_screens",
    "check_undo",
    "check_words",
    "playout",
    "start",
]
