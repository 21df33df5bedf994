"""Spreadsheets: player lists as people save them, and tables that open safely."""

from fleetlog.sheets.columns import Column, Use
from fleetlog.sheets.roster import Choice, Listed, Roster, read_roster, survey_roster
from fleetlog.sheets.writing import Cell, write_csv, write_xlsx

__all__ = [
    "Cell",
    "Choice",
    "Column",
    "Listed",
    "Roster",
    "Use",
    "read_roster",
    "survey_roster",
    "write_csv",
    "write_xlsx",
]
