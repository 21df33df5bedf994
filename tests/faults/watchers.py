"""Clients who follow a game up to its last note, and write down what they are shown."""

from contextlib import closing, contextmanager
from itertools import islice

import attrs
import grpc

from fleetlog.client import RemoteGame
from fleetlog.v1 import game_pb2
from fleetlog.v1 import game_service_pb2 as pb
from fleetlog.v1.game_service_pb2_grpc import GameServiceStub
from tests.faults.hall import PATIENCE, expect
from tests.faults.ledger import LAST
from tests.support.servers import DIRECT

_LONGEST_GAME_SECONDS = 3600

WINDOW_BYTES = 2**16
"""HTTP/2 lets a server send this much that nobody reads, unless the client widens the window."""


def new_view(sitting):
    sitting.record.views.append(view := [])
    return view


def have_reached(views, seq):
    return all(view and view[-1].seq >= seq for view in views)


def stay(caller, sitting, view, node):
    """Uses the Python client's own watch, which comes back to the same node."""
    line = attrs.evolve(caller.clients[node].line, token=sitting.spectator, patience=PATIENCE)
    with closing(RemoteGame(line, sitting.id).watch()) as entries:
        _read(caller.hall.ledger, entries, view)


def roam(caller, sitting, view):
    """Reads the bare stream, in which no client hides a repeat, and resumes on any node."""

    def resume(client):
        line = attrs.evolve(client.line, token=sitting.spectator)
        with closing(_watch(line, sitting.id, view[-1].seq + 1 if view else 0)) as updates:
            _read(caller.hall.ledger, _entries(updates), view)

    caller.ask(resume, seconds=_LONGEST_GAME_SECONDS)


@contextmanager
def stalled(caller, sitting, node):
    """A watcher who reads entry 0 and stops. Gives the function that makes it read on."""
    ledger, view = caller.hall.ledger, new_view(sitting)
    narrow = [("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", WINDOW_BYTES)]
    with grpc.insecure_channel(node.proxy.address, [*narrow, DIRECT]) as channel:
        line = attrs.evolve(caller.clients[node].line, channel=channel, token=sitting.spectator)
        entries = _entries(_watch(line, sitting.id, 0))
        caller.hall.start(_read, ledger, islice(entries, 1), view)
        expect(lambda: view, "the reader was shown nothing")
        yield lambda: _read(ledger, entries, view)


def _watch(line, game, start):
    request = pb.WatchRequest(game=game, from_seq=start, detail=game_pb2.Detail(data=True))
    return line.stream(GameServiceStub(line.channel).Watch, request)


def _entries(updates):
    return (update.entry for update in updates if update.HasField("entry"))


def _read(ledger, entries, view):
    for entry in entries:
        view.append(ledger.keep(entry.receipt))
        if entry.command_id == LAST:
            return
