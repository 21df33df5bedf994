"""What every way of running a script shares."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from fleetlog.cli.inputs.options import StepRefusal
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.words import PLAYING
from fleetlog.engine import Refusal

__all__ = ["at_step", "play_steps"]

Step = TypeVar("Step")
Entry = TypeVar("Entry")


@contextmanager
def at_step(step: int) -> Iterator[None]:
    """Lays a refusal in the block on a step of the script."""
    try:
        yield
    except Refusal as refusal:
        raise StepRefusal(step, refusal) from None


def play_steps(
    out: Terminal,
    steps: Sequence[Step],
    play: Callable[[Step], Entry],
    tell: Callable[[Entry], None],
) -> None:
    """Plays each step and tells its entry, or with `--json` shows only the progress."""
    with out.progress(PLAYING) as progress:
        for number, step in enumerate(steps, 1):
            with at_step(number):
                entry = play(step)
            if out.as_json:
                progress(number, len(steps))
            else:
                tell(entry)
