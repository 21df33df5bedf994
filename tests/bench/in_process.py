"""Commands, replay and disk, beside eventsourcing."""

import asyncio
import compileall
import subprocess
import sys
import time
from itertools import count

import fleetlog
from fleetlog.catalog import RULESETS
from fleetlog.engine import Export, audit
from tests.bench import embedded, peer_eventsourcing
from tests.bench.figures import Row, in_turns
from tests.bench.workload import UNITS

GAMES, EACH = 16, 256
ENTRIES = 10_000
PEER = "eventsourcing"
GROUPED_PEER = "eventsourcing, saving all 16 in one transaction"


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def commands(scratch):
    runs, bytes_an_event = count(), {}

    def ours(units=UNITS):
        folder = scratch / f"ours-{next(runs)}"
        rate, events = asyncio.run(embedded.commands_a_second(folder, GAMES, EACH, units))
        bytes_an_event[units] = sum(path.stat().st_size for path in folder.iterdir()) / events
        return rate

    def theirs(together=False):
        path = scratch / f"theirs-{next(runs)}"
        rate, events = peer_eventsourcing.commands_a_second(path, GAMES, EACH, together=together)
        bytes_an_event[GROUPED_PEER if together else PEER] = path.stat().st_size / events
        return rate

    rate, peer, grouped, crowded = in_turns(
        ours, theirs, lambda: theirs(together=True), lambda: ours(10 * UNITS), rounds=9
    )
    yield Row("In process, 16 games", "commands a second", rate, PEER, peer)
    yield Row("In process, 16 games", "commands a second", rate, GROUPED_PEER, grouped)
    yield Row("The same with 400 units", "commands a second", crowded, "with 40", rate)
    yield Row("Disk", "bytes per event", bytes_an_event[UNITS], PEER, bytes_an_event[PEER])


def replay(scratch):
    yield from _replay(scratch / "shots", "Replay with the chain checked", shots=True)
    yield from _replay(scratch / "moves", "Replay with one event in each entry", shots=False)


def _replay(path, measure, *, shots):
    export, events = embedded.export_of(ENTRIES, shots=shots)
    theirs = peer_eventsourcing.replayer(path, ENTRIES, shots=shots)
    their_events = theirs()
    replayed, peer, audited = in_turns(
        lambda: events / seconds(lambda: Export(export, RULESETS).at()),
        lambda: their_events / seconds(theirs),
        lambda: events / seconds(lambda: _passes(export)),
        rounds=15,
    )
    yield Row(measure, "events a second", replayed, PEER, peer)
    if shots:
        yield Row("A full audit", "events a second", audited, "to replay", replayed)


def _passes(export):
    assert audit(export, RULESETS).ok


def start_up(scratch):
    (scratch / "short").write_bytes(embedded.export_of(10)[0])

    # As pip would on installing a wheel.
    for folder in fleetlog.__path__:
        compileall.compile_dir(folder, quiet=1)

    def timed(*words):
        command = [sys.executable, *words]
        return lambda: 1000 * seconds(lambda: subprocess.check_output(command, cwd=scratch))

    replaying, helping, floor = in_turns(
        timed("-m", "fleetlog.cli", "replay", "short", "--json"),
        timed("-m", "fleetlog.cli", "--help"),
        timed("-c", "import attrs, cattrs, msgpack, click"),
        rounds=11,
    )
    against = "to import four libraries"
    yield Row("`fleetlog replay` of a short game", "ms", replaying, against, floor)
    yield Row("`fleetlog --help`", "ms", helping, against, floor)
