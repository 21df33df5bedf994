"""The server. `fleetlog serve` runs one, and `serving` or `running` puts one in a program."""

from fleetlog.service.node.settings import Settings
from fleetlog.service.server import Server, running, serving

__all__ = ["Server", "Settings", "running", "serving"]
