"""Pairs a round. The matching holds the GIL, so a large field gets a process of its own."""

import pickle
import subprocess
import sys
from contextlib import suppress
from tempfile import TemporaryFile
from typing import Any

from fleetlog.engine import Refusal
from fleetlog.service.node import Node
from fleetlog.service.node.shares import checkpoint
from fleetlog.service.tournaments import pairing_worker
from fleetlog.tournament import Tournament, check_ready, pair_next
from fleetlog.tournament.commands import PairRound

__all__ = ["LARGE_FIELD", "pair"]

LARGE_FIELD = 128
"""Below this, pairing takes less time than starting Python does."""

# Not multiprocessing, whose spawn would run the embedding program's main module again, and by its
# path, since importing it by name would load the whole server.
_WORKER = (sys.executable, "-P", pairing_worker.__file__)

_POLL_SECONDS = 0.1

_Answer = PairRound | dict[str, Any]


async def pair(node: Node, state: Tournament, fixed: PairRound) -> PairRound:
    """What `pair_next` gives, while the node's other games go on."""
    if len(state.active) - 2 * len(fixed.tables) < LARGE_FIELD:
        return await node.in_thread(pair_next, state, fixed)
    check_ready(state)
    answer = await node.in_thread(_ask_worker, state, fixed)
    if isinstance(answer, PairRound):
        return answer
    raise Refusal(**answer)


def _ask_worker(state: Tournament, fixed: PairRound) -> _Answer:
    with TemporaryFile() as question:
        pickle.dump((state, fixed), question)
        question.seek(0)
        with subprocess.Popen(_WORKER, stdin=question, stdout=subprocess.PIPE) as worker:
            try:
                return _await_answer(worker)
            finally:
                worker.kill()


def _await_answer(worker: subprocess.Popen[bytes]) -> _Answer:
    while True:
        checkpoint()
        with suppress(subprocess.TimeoutExpired):
            answer: _Answer = pickle.loads(worker.communicate(timeout=_POLL_SECONDS)[0])
            return answer
