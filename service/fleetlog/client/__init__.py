"""The client for a Fleetlog server. It retries calls, resumes watches and keeps receipts."""

from fleetlog.client.client import Client
from fleetlog.client.errors import ServerRefusal
from fleetlog.client.forces import RemoteForces
from fleetlog.client.game import RemoteGame
from fleetlog.client.invitation import RemoteInvitation
from fleetlog.client.replica import Replica
from fleetlog.client.tournament import RemoteTournament

__all__ = [
    "Client",
    "RemoteForces",
    "RemoteGame",
    "RemoteInvitation",
    "RemoteTournament",
    "Replica",
    "ServerRefusal",
]
