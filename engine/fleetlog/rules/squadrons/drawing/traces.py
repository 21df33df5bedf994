"""An entry's moves and attacks, as lines over the picture."""

from collections.abc import Iterator, Sequence

from fleetlog.engine import Trace
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons.state import State


def traces(state: State, events: Sequence[e.Event]) -> Iterator[Trace]:
    """A lost model keeps its place, so every attack has both its ends."""
    for event in events:
        if isinstance(event, e.Moved):
            yield Trace(event.before, event.after)
        elif isinstance(event, e.AttackDeclared):
            yield Trace(state.models[event.model].at, state.models[event.target].at, shot=True)
