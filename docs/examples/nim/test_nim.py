"""Run with `pytest`, once the package is installed."""

from fleetlog_nim import RULES

from fleetlog.testing import check_rules


def test_nim_keeps_the_contract() -> None:
    """Plays the sample, and then a longer game."""
    check_rules(RULES)
    check_rules(RULES, {"ruleset": "nim", "seats": ["north", "south"], "stones": 40})
