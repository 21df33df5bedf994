"""Bots play a scenario many times, to show whether it is fair. See docs/simulate.md."""

from fleetlog.simulation.estimates import Rate, Spread
from fleetlog.simulation.matchup import MOST_COMMANDS, Matchup, Outcome, Settings
from fleetlog.simulation.tally import Balance, Tally, UnitTally, Verdict

__all__ = [
    "MOST_COMMANDS",
    "Balance",
    "Matchup",
    "Outcome",
    "Rate",
    "Settings",
    "Spread",
    "Tally",
    "UnitTally",
    "Verdict",
]
