"""The process that `pairer` starts. It reads one question, writes one answer, and ends."""

import pickle
import sys
from contextlib import suppress

from fleetlog.engine import Refusal
from fleetlog.tournament import pair_next


def _work() -> None:
    state, fixed = pickle.load(sys.stdin.buffer)
    answer: object
    try:
        answer = pair_next(state, fixed)
    except Refusal as refusal:
        answer = {key: getattr(refusal, key) for key in ("code", "text", "rule", "field", "id")}
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    # The server has stopped, or is stopping.
    with suppress(KeyboardInterrupt, EOFError, BrokenPipeError):
        _work()
