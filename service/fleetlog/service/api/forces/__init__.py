"""ForceService and InvitationService."""

from fleetlog.service.api.calls import Route
from fleetlog.service.api.forces import building, invitations
from fleetlog.service.app import Application

__all__ = ["routes"]


def routes(app: Application) -> list[Route]:
    """Both services' RPCs."""
    return building.routes(app.node) + invitations.routes(app.node)
