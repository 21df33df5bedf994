"""The judge's report: one printable page, with no scripts and nothing to fetch."""

from fleetlog.reports.game.page import render_report

__all__ = ["render_report"]
