"""What every way of running a script shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from fleetlog.cli.inputs.options import StepRefusal
from fleetlog.engine import Refusal, Text

__all__ = ["PLAYING", "at_step"]

PLAYING = Text("Playing", "Игра")


@contextmanager
def at_step(step: int) -> Iterator[None]:
    """Lays a refusal in the block on a step of the script."""
    try:
        yield
    except Refusal as refusal:
        raise StepRefusal(step, refusal) from None
