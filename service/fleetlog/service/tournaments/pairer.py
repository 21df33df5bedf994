"""Pairs a round. The matching holds the GIL, so a large field gets a process of its own."""

import pickle
import subprocess
import sys
from typing import Any

from fleetlog.engine import Refusal
from fleetlog.service.node import Node
from fleetlog.service.tournaments import pairing_worker
from fleetlog.tournament import Tournament, check_ready, pair_next
from fleetlog.tournament.commands import PairRound

__all__ = ["LARGE_FIELD", "pair"]

LARGE_FIELD = 128
"""Below this, pairing takes less time than starting Python does."""

# Not multiprocessing, whose spawn would run the embedding program's main module again, and by its
# path, since importing it by name would load the whole server.
_WORKER = (sys.executable, "-P", pairing_worker.__file__)

_Answer = PairRound | dict[str, Any]


async def pair(node: Node, state: Tournament, fixed: PairRound) -> PairRound:
    """What `pair_next` gives, while the node's other games go on."""
    if len(state.active) - 2 * len(fixed.tables) < LARGE_FIELD:
        return await node.in_thread(pair_next, state, fixed)
    check_ready(state)
    worker = await node.in_thread(_start)
    try:
        answer = await node.in_thread(_ask, worker, state, fixed)
    finally:
        worker.kill()
    if isinstance(answer, PairRound):
        return answer
    raise Refusal(**answer)


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(_WORKER, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def _ask(worker: subprocess.Popen[bytes], state: Tournament, fixed: PairRound) -> _Answer:
    with worker:
        reply, _ = worker.communicate(pickle.dumps((state, fixed)))
    answer: _Answer = pickle.loads(reply)
    return answer
