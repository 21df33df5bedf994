"""How a check fails, and says where."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from fleetlog.engine import Entry, Refusal
from fleetlog.engine.play import RulesFault


class CheckFailed(AssertionError):
    """The error that a failed check raises. Its message has what is needed to reproduce it."""

    def __init__(self, message: str) -> None:
        super().__init__(message)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Whatever goes wrong in the block fails the check, with `place` in front of the message."""
    try:
        yield
    except CheckFailed as failure:
        failure.args = (f"{place}: {failure}",)
        raise
    except Refusal as refusal:
        raise CheckFailed(f"{place}: refused: {refusal}") from refusal
    except RulesFault as fault:
        # The kernel hides the cause to keep a die secret, and a test has no secrets.
        cause = fault.fault
        raise CheckFailed(f"{place}: after a roll: {type(cause).__name__}: {cause}") from cause
    except Exception as error:
        raise CheckFailed(f"{place}: {type(error).__name__}: {error}") from error


def at_command(seq: int, by: str, command: object) -> AbstractContextManager[None]:
    """The place of a command that is, or would be, entry `seq`."""
    return at(f"entry {seq}, {by}'s {command!r}")


def at_entry(entry: Entry) -> AbstractContextManager[None]:
    """The place of an entry. Entry 0's command is the whole scenario, so it is left out."""
    if entry.seq == 0:
        return at("entry 0")
    return at_command(entry.seq, entry.actor.credential, entry.command)
