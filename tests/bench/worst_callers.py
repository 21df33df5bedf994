"""One caller doing their worst, in a process of their own.

Each function sets its scene, and gives what to call over and over, and from how many threads.
"""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection
from itertools import islice

import grpc

from fleetlog.catalog import RULESETS
from fleetlog.client import Client
from fleetlog.engine import Match, Refusal
from tests.bench.workload import moves, scenario
from tests.service import helpers as h
from tests.service.test_limits import armada
from tests.support.servers import ADMIN_TOKEN

MOST_SECONDS = 300
TURN_LEFT = {"move": {"unit": "u0", "steps": ["left"]}}


def _seat(admin, setup, **options):
    made = admin.create_game(setup, **options)
    return admin.game(made.game.id, made.tokens.seats["red"])


def _long_game(admin):
    made = admin.create_game(scenario())
    judge = admin.game(made.game.id)
    for seat, command in islice(moves(), 5_000):
        judge.play(command, acting_for=seat)
    return admin.game(made.game.id, made.tokens.spectator)


def notes(admin, _):
    cup = admin.create_tournament({"players": [{"id": "p1"}, {"id": "p2"}]})
    player = admin.tournament(cup.id, cup.slips().slips[0].token)
    return lambda: player.submit({"note": {"text": os.urandom(1_000).hex()}}), 8


def small_calls(admin, _):
    return _seat(admin, scenario()).read, 32


def uploads(admin, _):
    match = Match(armada(2_000), RULESETS, clock=lambda: 0, entropy=os.urandom)
    for _ in range(1_500):
        match.play("red", TURN_LEFT)
        match.play("red", {"undo": {"to": 0}})
    line, export = h.without_token(admin.game("none")).line, match.export()
    return lambda: h.call(line, "OpenExport", export=export, explain=True), 32


def actions(admin, _):
    red = _seat(admin, armada(2_000))
    return lambda: sum(1 for _ in red.actions()), 8


def watches(admin, _):
    red = _seat(admin, scenario(), public=True)
    held = []
    with suppress(grpc.RpcError):
        while True:
            held.append(h.caught_up(h.without_token(red)))
    return lambda: (held, red.play(h.NOTE)), 1


def forks(admin, _):
    return _long_game(admin).fork, 4


def searches(admin, _):
    spectator = _long_game(admin)
    return lambda: (list(spectator.search(seat="red")), h.exported(spectator)), 8


def pictures(admin, http_port):
    red = _seat(admin, armada(2_000))
    headers = {"authorization": f"Bearer {red.line.token}", "content-type": "application/json"}
    body = json.dumps({"game": red.id, "picture": True})

    def read():
        browser = HTTPConnection("127.0.0.1", http_port)
        browser.request("POST", "/fleetlog.v1.GameService/GetGame", body, headers)
        browser.getresponse().read()
        browser.close()

    return read, 8


def undos(admin, _):
    red = _seat(admin, armada(2_000))
    red.play(TURN_LEFT)
    return lambda: (red.play({"undo": {"to": 0}}, situation=True), red.play({"redo": {}})), 1


def large_games(admin, _):
    token = admin.issue_token("organiser").token
    line, text = admin.game("none", token).line, json.dumps(armada(2_000))

    def create():
        made = h.call(line, "CreateGame", command_id=os.urandom(8).hex(), scenario=text)
        h.call(line, "SeatBot", game=made.game.id, seat="red")

    return create, 4


def searching_bots(admin, _):
    token = admin.issue_token("organiser").token
    line = admin.game("none", token).line

    def create():
        command_id = os.urandom(8).hex()
        made = h.call(line, "CreateGame", command_id=command_id, sample="space/carrier-battle")
        for seat in made.game.seats:
            h.call(line, "SeatBot", game=made.game.id, seat=seat, effort=1)
        time.sleep(0.5)

    return create, 1


def deployments(admin, _):
    stranger = h.without_token(admin.game("none")).line
    table = json.dumps({"ruleset": "space", "seats": ["red", "blue"], "options": {"radius": 200}})
    ship = {"kind": "frigate", "armour": 10, "speed": 3}
    ships = [ship | {"id": f"u{number}"} for number in range(200)]
    force = json.dumps({"ruleset": "space", "name": "Sample", "units": ships})
    return lambda: h.call(stranger, "DeployForce", table=table, force=force, seat="red"), 8


def erasures(admin, _):
    league = admin.league(admin.league().register("p1").token)
    for _ in range(3):
        admin.take_backup()
    return lambda: (league.rename(os.urandom(8).hex()), league.erase()), 8


def feeds(admin, _):
    red = _seat(admin, scenario(), public=True)
    stranger, held = h.without_token(red).line, []

    with suppress(grpc.RpcError):
        while True:
            next(feed := h.send(stranger, "WatchGames", h.request_for("WatchGames")))
            held.append(feed)
    return lambda: (held, red.play(h.NOTE)), 1


def simulations(admin, _):
    return lambda: admin.simulate(sample="space/invasion", games=10_000), 8


def large_simulations(admin, _):
    return lambda: admin.simulate(armada(2_000)), 8


CALLERS = {
    "notes to a tournament": notes,
    "32 small reads at once": small_calls,
    "uploads of 2,000 ships and 1,500 undos": uploads,
    "the actions of 2,000 ships of speed 64": actions,
    "every watch that an address may open": watches,
    "forks of 5,000 entries": forks,
    "searches and exports of 5,000 entries": searches,
    "pictures of 2,000 ships, as JSON": pictures,
    "undo and redo among 2,000 ships": undos,
    "deployments of 200 ships, with no token": deployments,
    "new games of 2,000 ships, with bots": large_games,
    "a player who erases their name": erasures,
    "every feed that an address may open": feeds,
    "simulations of 10,000 games": simulations,
    "simulations of 2,000 ships": large_simulations,
    "games between searching bots": searching_bots,
}


def _main(name, address, http_port):
    """Sets the scene, says so, and begins when it is sent a line."""
    # Or its streams would end at their deadline, part of the way through.
    h.PATIENCE = MOST_SECONDS
    call, threads = CALLERS[name](Client(address, ADMIN_TOKEN, patience=0), int(http_port))

    def again_and_again():
        while True:
            with suppress(Refusal, grpc.RpcError):
                call()

    print(threads, flush=True)
    sys.stdin.readline()
    # In a hall the caller has a processor of their own.
    os.nice(19)
    for _ in range(threads):
        threading.Thread(target=again_and_again, daemon=True).start()
    time.sleep(MOST_SECONDS)


if __name__ == "__main__":
    _main(*sys.argv[1:])
