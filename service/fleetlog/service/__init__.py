"""The server. `fleetlog serve` runs one, and `serving` or `running` puts one in a program."""

from fleetlog.service.server import Server, running, serving
from fleetlog.service.settings import Settings

__all__ = ["Server", "Settings", "running", "serving"]
