"""What a game and an entry are."""

from fleetlog.engine.model.clock import Bank, Clock
from fleetlog.engine.model.entry import Request
from fleetlog.engine.model.game import Past

__all__ = ["Bank", "Clock", "Past", "Request"]
