"""To be written."""

from fleetlog.service.api.calls import Route
from fleetlog.service.app import Application


def routes(app: Application) -> list[Route]:
    """The service's RPCs."""
    return []
