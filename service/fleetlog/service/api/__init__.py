"""The RPCs of proto/, as handlers that any adapter can serve."""

from fleetlog.service.api import (
    bots,
    deletions,
    descriptions,
    forces,
    games,
    judge,
    leagues,
    lobby,
    simulations,
    tokens,
    tournaments,
)
from fleetlog.service.api.calls import Route
from fleetlog.service.app import Application
from fleetlog.service.bots import Bots

__all__ = ["all_routes"]

_SERVICES_WITH_BOTS = (games, lobby, bots)
_SERVICES = (descriptions, tokens, judge, tournaments, forces, deletions, leagues, simulations)


def all_routes(app: Application) -> list[Route]:
    """Every RPC of every service. The bot starts with them."""
    running = Bots(app)
    running.start()
    return [
        *(route for service in _SERVICES_WITH_BOTS for route in service.routes(app, running)),
        *(route for service in _SERVICES for route in service.routes(app)),
    ]
