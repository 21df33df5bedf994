"""One run: play under a schedule of faults, then read back every log and check it."""

import random
import time
from contextlib import ExitStack
from io import BytesIO
from typing import NamedTuple

from fleetlog.engine import Refusal
from tests.faults import checker
from tests.faults.hall import PATIENCE, Caller, Hall, Unmet, expect
from tests.faults.nodes import running_node
from tests.faults.organisers import hold_cups
from tests.faults.players import heckle, play_games
from tests.faults.stores import STORES
from tests.faults.strikes import FAULTS, MID_PLAY
from tests.support.servers import connect

_MOST_ROUNDS = 10_000


class Verdict(NamedTuple):
    complaints: list[str]
    figures: dict[str, int]


def run(
    folder,
    store_name,
    *,
    seed,
    rounds=1,
    seconds=0,
    tables=4,
    think=0,
    faults=None,
    plant=None,
    stall=PATIENCE,
):
    """Strikes with each fault `rounds` times, and in further rounds until `seconds` have passed."""
    faults = FAULTS[store_name] if faults is None else faults
    with ExitStack() as stack:
        store = stack.enter_context(STORES[store_name].made())
        nodes = [
            stack.enter_context(running_node(folder / f"node-{number}", flags, plant))
            for number, flags in enumerate(store.node_flags, 1)
        ]
        store.prepare(nodes)
        with Hall(store, nodes, stall, think) as hall:
            _play(hall, seed, tables, schedule(faults, seed, seconds, rounds))
            hall.wind_up()
        exports, archives = _read_back(store, nodes)
    names = dict.fromkeys(fault.__name__ for fault in faults)
    complaints = list(checker.complaints(hall.ledger, exports, archives, names))
    return Verdict(complaints, checker.figures(hall.ledger))


def schedule(faults, seed, seconds, rounds=1):
    """Each fault in turn, with the pause before it. Every round has them all, shuffled."""
    luck, deadline = random.Random(seed), time.monotonic() + seconds
    for number in range(_MOST_ROUNDS):
        for fault in luck.sample(faults, len(faults)):
            if number >= rounds and time.monotonic() >= deadline:
                return
            yield luck.uniform(0, 1 if seconds else 0.1), fault


def _play(hall, seed, tables, turns):
    ledger, caller, stage = hall.ledger, Caller(hall, f"{seed} faults"), "the start"
    [key], _ = caller.ask(lambda client: client.signing_keys())
    ledger.key = key.id
    for table in range(tables):
        hall.start(play_games, hall, table, seed)
    hall.start(hold_cups, hall, seed)
    for heckler in range(max(1, tables // 4)):
        hall.start(heckle, hall, f"{seed} heckler {heckler}")

    def go_on(condition, complaint):
        expect(lambda: ledger.troubles or condition(), complaint)
        return not ledger.troubles

    try:
        go_on(hall.play_goes_on(), "play did not begin")
        for pause, fault in turns:
            time.sleep(pause)
            stage = fault.__name__
            if fault not in MID_PLAY:
                hall.hurry.clear()
            fault(hall, caller)
            ledger.strikes[stage] += 1
            if not go_on(hall.play_goes_on(), "play did not resume"):
                return
        stage = "the end"
        go_on(lambda: all(map(ledger.counts.get, checker.FULL_PLAY)), "play was too thin")
    except (Unmet, Refusal) as failure:
        ledger.troubles.append(f"{stage}: {failure}")


def _read_back(store, nodes):
    """Everything is killed first, so that no cache can stand in for the store."""
    for node in nodes:
        node.kill()
    store.crash()
    exports, archives = {}, {}
    with connect(nodes[0].start()) as admin:
        for cup in admin.tournaments():
            admin.tournament(cup.id).export("archive", file := BytesIO())
            archives[cup.id] = file.getvalue()
        for game in {*archives, *(game.id for game in admin.games())}:
            admin.game(game).export(file := BytesIO())
            exports[game] = file.getvalue()
    return exports, archives
