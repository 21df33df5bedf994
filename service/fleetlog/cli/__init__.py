"""The `fleetlog` command."""

from fleetlog.cli.main import main

__all__ = ["main"]
