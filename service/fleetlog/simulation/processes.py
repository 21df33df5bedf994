"""Plays a simulation's games on several cores.

The standard pools do not suit: one hangs if a worker is killed, and the other cannot end its
workers in the middle of a game before Python 3.14.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from multiprocessing.connection import wait
from typing import Any

from fleetlog.catalog import RULESETS
from fleetlog.simulation import reasons
from fleetlog.simulation.matchup import Matchup, Outcome

__all__ = ["cores", "outcomes"]

_MOST_WORKERS = 60
"""Windows waits for no more at once."""
_AHEAD = 2
"""Games that a worker is given, so that it need not wait for the next."""

_Pipe = Any
"""Its class depends on the system."""


def cores() -> int:
    """How many this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def outcomes(matchup: Matchup, games: int, jobs: int) -> Generator[Outcome]:
    """The games in order, from an installed rule set. Closing the generator ends every worker."""
    numbers, jobs = range(1, games + 1), min(jobs, games, _MOST_WORKERS)
    if jobs == 1:
        yield from map(matchup.outcome, numbers)
        return
    with ExitStack() as workers:
        pipes = [_start_worker(workers) for _ in range(jobs)]
        for number, outcome in _gathered(pipes, matchup, numbers):
            # A game that failed in a worker fails here too, with its traceback.
            yield outcome or matchup.outcome(number)


def _gathered(
    pipes: Sequence[_Pipe], matchup: Matchup, numbers: range
) -> Iterator[tuple[int, Outcome | None]]:
    unplayed, early = iter(numbers), dict[int, Outcome | None]()

    def hand_out(pipe: _Pipe) -> None:
        for number in islice(unplayed, 1):
            pipe.send(number)

    try:
        for pipe in pipes:
            pipe.send((matchup.document, matchup.settings, matchup.limits))
        for pipe in [*pipes] * _AHEAD:
            hand_out(pipe)
        for number in numbers:
            while number not in early:
                ready: list[_Pipe] = wait(pipes)
                for pipe in ready:
                    early.update([pipe.recv()])
                    hand_out(pipe)
            yield number, early.pop(number)
    except (EOFError, ConnectionError):
        raise reasons.WORKER_DIED() from None


def _start_worker(workers: ExitStack) -> _Pipe:
    # Windows and macOS can only spawn, so every system does.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=[theirs], daemon=True)
    workers.enter_context(ours)
    with theirs, _ignoring_interrupts():
        worker.start()
        workers.callback(worker.join)
        workers.callback(worker.kill)
    return ours


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """A worker inherits this, so Ctrl-C does not make it print a traceback while it starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _work(pipe: _Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        document, settings, limits = pipe.recv()
        matchup = Matchup.read(document, settings, RULESETS, limits)
        while number := pipe.recv():
            outcome = None
            with suppress(Exception, SystemExit):
                outcome = matchup.outcome(number)
            pipe.send((number, outcome))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
