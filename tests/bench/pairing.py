"""A field of 1,024 is paired over gRPC, while another game is played on the same server."""

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from fleetlog.catalog import sample
from fleetlog.client import Client
from tests.bench.figures import Row
from tests.bench.over_grpc import UNTHROTTLED
from tests.bench.workload import moves, scenario
from tests.support.servers import ADMIN_TOKEN, ServerProcess

PLAYERS, ROUNDS = 1_024, 4
PAUSE = 0.02
QUIET_SECONDS = 3


def large_field(scratch):
    with (
        ServerProcess(scratch / "data", *UNTHROTTLED) as server,
        Client(server.address, ADMIN_TOKEN) as admin,
    ):
        beside = _another_game(admin)
        _, quiet = beside(time.sleep, QUIET_SECONDS)
        for kind, template in (("with no games", None), ("with 512 games", sample("space/duel"))):
            rounds = list(_rounds(admin, template and template.scenario, beside))
            slowest = max(seconds for seconds, _ in rounds)
            waits = [wait for _, some in rounds for wait in some]
            measure = f"Pairing 1,024 players, {kind}: slowest of {ROUNDS} rounds"
            yield Row(measure, "s", slowest)
            for name, pick in (("median", statistics.median), ("worst", max)):
                measure = f"Another game's {name} latency meanwhile"
                yield Row(measure, "ms", pick(waits), "with no pairing", pick(quiet))


def _rounds(admin, template, beside):
    players = [{"id": f"p{n}", "club": f"Club {n % 40}"} for n in range(PLAYERS)]
    tournament = admin.create_tournament({"players": players, "template": template})
    luck = random.Random(0)
    for round in range(1, ROUNDS + 1):
        yield beside(tournament.submit, {"pair_round": {}})
        for table in tournament.read(round).rounds[0].tables if round < ROUNDS else ():
            scores = {side.player: luck.randrange(10) for side in table.sides}
            tournament.submit({"report_result": {"table": table.number, "scores": scores}})


def _another_game(admin):
    """Gives a function that plays on while some work is done: its seconds, and each move's ms."""
    made, script = admin.create_game(scenario()), moves()
    seats = {seat: admin.game(made.game.id, token) for seat, token in made.tokens.seats.items()}

    def beside(work, *arguments):
        with ThreadPoolExecutor(1) as pool:
            working, waits = pool.submit(_timed, work, *arguments), []
            while not working.done():
                seat, command = next(script)
                waits.append(1000 * _timed(seats[seat].play, command))
                time.sleep(PAUSE)
        return working.result(), waits

    return beside


def _timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began
