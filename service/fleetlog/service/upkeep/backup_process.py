"""Takes a backup in a process of its own, so that neither its work nor a slow stick delays play."""

import asyncio
import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fleetlog.engine import Refusal, Text
from fleetlog.service.upkeep.backups import CANNOT_SAVE, back_up
from fleetlog.store import open_store

__all__ = ["Order", "back_up_apart", "work"]

# Not multiprocessing, whose spawn would run the embedding program's main module again.
_WORKER = (sys.executable, "-P", "-c", f"from {__name__} import work; work()")
_TIDYING_SECONDS = 2

_DIED = Text("its process ended with status {status}", "её процесс завершился с кодом {status}")


class Order(NamedTuple):
    """What to back up, and where. It goes by a pipe, since `store` may hold a password."""

    data: Path
    store: str | None
    path: Path
    path_if_damaged: Path


async def back_up_apart(order: Order) -> list[Text]:
    """Gives the damage that the backup found."""
    pipe = asyncio.subprocess.PIPE
    worker = await asyncio.create_subprocess_exec(*_WORKER, stdin=pipe, stdout=pipe)
    try:
        reply, _ = await worker.communicate(pickle.dumps(order))
    finally:
        if worker.returncode is None:
            with suppress(ProcessLookupError, TimeoutError):
                worker.terminate()
                await asyncio.wait_for(worker.wait(), _TIDYING_SECONDS)
    if worker.returncode or not reply:
        raise CANNOT_SAVE(path=order.path, cause=_DIED.fill(status=worker.returncode))
    answer = pickle.loads(reply)
    if isinstance(answer, list):
        return answer
    raise Refusal(**answer)


def work() -> None:
    """The process itself. It reads one order, writes one answer, and ends."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        os.nice(5)
    # A plugin that prints must not spoil the answer.
    answers, sys.stdout = sys.stdout.fileno(), sys.stderr
    # The server has stopped, or is stopping.
    with suppress(KeyboardInterrupt, EOFError, BrokenPipeError):
        answer = _answer(pickle.load(sys.stdin.buffer))
        with os.fdopen(answers, "wb", closefd=False) as stream:
            pickle.dump(answer, stream)


def _answer(order: Order) -> object:
    try:
        with open_store(order.data, order.store, read_only=True) as store:
            copied = back_up(store, order.path, lambda *_: None, order.path_if_damaged)
    except Refusal as refusal:
        return {"code": refusal.code, "text": refusal.text, "id": refusal.id}
    return [damage.text for damage in copied.damage]
