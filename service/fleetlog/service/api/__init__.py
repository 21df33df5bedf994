"""The RPCs of proto/, as handlers that any adapter can serve."""

from fleetlog.service.api import (
    bots,
    deletions,
    descriptions,
    forces,
    games,
    judge,
    leagues,
    tokens,
    tournaments,
)
from fleetlog.service.api.calls import Route
from fleetlog.service.app import Application

__all__ = ["all_routes"]

_SERVICES = (games, descriptions, tokens, judge, bots, tournaments, forces, deletions, leagues)


def all_routes(app: Application) -> list[Route]:
    """Every RPC of every service."""
    return [route for service in _SERVICES for route in service.routes(app)]
