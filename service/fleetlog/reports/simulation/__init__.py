"""A simulation as one page with plots, which needs nothing else."""

from fleetlog.reports.simulation.page import render_simulation

__all__ = ["render_simulation"]
