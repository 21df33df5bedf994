"""Pairs a round. The matching holds the GIL, so a large field gets a process of its own."""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from importlib import import_module
from typing import Any

from fleetlog.engine import Refusal
from fleetlog.service.node import Node
from fleetlog.tournament import Tournament, check_ready, pair_next
from fleetlog.tournament.commands import PairRound

__all__ = ["pair", "work"]

LARGE_FIELD = 128
"""Below this, pairing takes less time than starting Python does."""

# Not multiprocessing, whose spawn would run the embedding program's main module again.
_WORKER = (sys.executable, "-P", "-c", f"from {__name__} import work; work()")


async def pair(node: Node, state: Tournament, fixed: PairRound) -> PairRound:
    """What `pair_next` gives, while the node's other games go on."""
    if len(state.active) - 2 * len(fixed.tables) < LARGE_FIELD:
        return await node.aside(pair_next, state, fixed)
    check_ready(state)
    worker = subprocess.Popen(_WORKER, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    try:
        answer = await node.aside(_ask, worker, state, fixed)
    finally:
        worker.kill()
    if isinstance(answer, PairRound):
        return answer
    raise Refusal(**answer)


def _ask(
    worker: subprocess.Popen[bytes], state: Tournament, fixed: PairRound
) -> PairRound | dict[str, Any]:
    assert worker.stdin and worker.stdout
    with worker:
        pickle.dump((state, fixed), worker.stdin)
        worker.stdin.flush()
        answer: PairRound | dict[str, Any] = pickle.load(worker.stdout)
    return answer


def work() -> None:
    """The worker's whole life: one question, and one answer."""
    with suppress(KeyboardInterrupt, EOFError, BrokenPipeError):
        state, fixed = pickle.load(sys.stdin.buffer)
        # Windows can hang on loading a library while another thread reads a pipe.
        import_module("rustworkx")
        threading.Thread(target=_outlive_nobody, daemon=True).start()
        answer: object
        try:
            answer = pair_next(state, fixed)
        except Refusal as refusal:
            answer = {key: getattr(refusal, key) for key in ("code", "text", "rule", "field")}
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _outlive_nobody() -> None:
    """The pipe closes however the server dies, on every system."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
