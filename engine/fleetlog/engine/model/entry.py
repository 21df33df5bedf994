"""An entry of a game's log, and the request that it answers."""

from typing import Any, NewType

from attrs import frozen

from fleetlog.engine.base.actor import Actor
from fleetlog.engine.ruleset.dice import Roll

__all__ = ["FORMAT", "Entry", "Request"]

FORMAT = 1
"""The version of an entry's stored form."""

# The kernel's classes and a rule set's, which the codec writes under their tags.
TaggedCommand = NewType("TaggedCommand", object)
TaggedEvent = NewType("TaggedEvent", object)


@frozen
class Request:
    """A command as it reaches the kernel. `time` is in milliseconds since 1970, UTC."""

    actor: Actor
    command: Any
    id: str
    time: int
    faces: tuple[int, ...] = ()


@frozen
class Entry:
    """One item of a game's log: an accepted command, with its rolls and its events."""

    format: int
    game: str
    seq: int
    time: int
    """Milliseconds since 1970, UTC."""
    actor: Actor
    id: str
    """The id that the client chose for the command."""
    command: TaggedCommand
    rolls: tuple[Roll, ...]
    events: tuple[TaggedEvent, ...]

    @property
    def request(self) -> Request:
        """The request that this entry answered."""
        typed = (face for roll in self.rolls if roll.first is None for face in roll.faces)
        return Request(self.actor, self.command, self.id, self.time, tuple(typed))
