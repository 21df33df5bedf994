"""The client for a Fleetlog server. It retries calls, resumes watches and keeps receipts.

`AsyncClient` is `Client` for asyncio, and so with each class whose name starts with `Async`. It has
the same methods. Await those that call the server, and read lists and watches with `async for`.
"""

from fleetlog.client.aio.client import AsyncClient
from fleetlog.client.aio.forces import AsyncRemoteForces
from fleetlog.client.aio.game import AsyncRemoteGame
from fleetlog.client.aio.invitation import AsyncRemoteInvitation
from fleetlog.client.aio.league import AsyncRemoteLeague
from fleetlog.client.aio.tournament import AsyncRemoteTournament
from fleetlog.client.errors import ServerRefusal
from fleetlog.client.replica import Replica
from fleetlog.client.sync.client import Client
from fleetlog.client.sync.forces import RemoteForces
from fleetlog.client.sync.game import RemoteGame
from fleetlog.client.sync.invitation import RemoteInvitation
from fleetlog.client.sync.league import RemoteLeague
from fleetlog.client.sync.tournament import RemoteTournament

__all__ = [
    "AsyncClient",
    "AsyncRemoteForces",
    "AsyncRemoteGame",
    "AsyncRemoteInvitation",
    "AsyncRemoteLeague",
    "AsyncRemoteTournament",
    "Client",
    "RemoteForces",
    "RemoteGame",
    "RemoteInvitation",
    "RemoteLeague",
    "RemoteTournament",
    "Replica",
    "ServerRefusal",
]
