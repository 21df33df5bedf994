"""A tournament on paper and in spreadsheets: pairings, standings and the players' slips."""

from fleetlog.reports.tournament.pairings import pairings_file
from fleetlog.reports.tournament.printout import Form, Printout
from fleetlog.reports.tournament.slips import slips_page
from fleetlog.reports.tournament.standings import standings_file

__all__ = ["Form", "Printout", "pairings_file", "slips_page", "standings_file"]
