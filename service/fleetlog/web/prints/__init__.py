"""A tournament on paper and in spreadsheets: pairings, standings and the players' slips."""

from fleetlog.web.prints.event import Event, Form
from fleetlog.web.prints.pairings import pairings_file
from fleetlog.web.prints.slips import slips_page
from fleetlog.web.prints.standings import standings_file

__all__ = ["Event", "Form", "pairings_file", "slips_page", "standings_file"]
