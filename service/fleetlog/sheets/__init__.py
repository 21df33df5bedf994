"""Spreadsheets: player lists as people save them, and tables that open safely."""

from fleetlog.sheets.roster import Listed, Roster, read_roster
from fleetlog.sheets.writing import Cell, write_csv, write_xlsx

__all__ = ["Cell", "Listed", "Roster", "read_roster", "write_csv", "write_xlsx"]
