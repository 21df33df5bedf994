"""An entry's moves and shots, as lines over the picture."""

from collections.abc import Iterator, Sequence

from fleetlog.engine import Trace
from fleetlog.rules.space import events as e
from fleetlog.rules.space.drawing.layout import Point, centre, crowded, middle
from fleetlog.rules.space.state import State


def traces(state: State, events: Sequence[e.Event]) -> Iterator[Trace]:
    """A unit that the entry destroyed was last seen where it left its debris."""
    wrecks = {event.unit: event.hexes for event in events if isinstance(event, e.DebrisLeft)}

    def last_seen(name: str) -> Point | None:
        unit = state.units[name]
        if not (hexes := unit.hexes or wrecks.get(name)):
            return None
        nudges = {} if unit.is_large else crowded(state.on_map())
        (x, y), (dx, dy) = middle(hexes), nudges.get(name, (0, 0))
        return x + dx, y + dy

    for event in events:
        if isinstance(event, e.Moved | e.Pushed | e.BackedOff):
            yield Trace(centre(event.was_at), centre(event.at))
        elif isinstance(event, e.Fired | e.Rammed):
            start, end = last_seen(event.unit), last_seen(event.target)
            if start and end:
                yield Trace(start, end, shot=True)
