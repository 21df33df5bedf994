"""Spreadsheets: player lists as people save them, and tables that open safely."""

from fleetlog.sheets.grid import FILE_SIZE
from fleetlog.sheets.roster import Listed, Roster, read_roster
from fleetlog.sheets.writing import Cell, write_csv, write_xlsx

__all__ = ["FILE_SIZE", "Cell", "Listed", "Roster", "read_roster", "write_csv", "write_xlsx"]
