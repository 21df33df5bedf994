"""Where a force may start, and where it starts if its player does not say."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice

from fleetlog.engine import Refusal
from fleetlog.rules.space.chapters.chart import planetary_hexes
from fleetlog.rules.space.chapters.deployment import start
from fleetlog.rules.space.forces import reasons
from fleetlog.rules.space.forces.force import Force, ForceUnit, Place
from fleetlog.rules.space.hexes import CENTRE, Hex, line, rings
from fleetlog.rules.space.kinds import INSTALLATIONS, SHIPS
from fleetlog.rules.space.scenario import Setup

_FURTHEST = 24
"""On a larger map, fleets still start this near the centre, or they would never meet."""
_BEHIND_THE_FRONT = 4
"""In half hexes: where a force forms up, so that the first shot is not fired at once."""
_TOWARDS_THE_ENEMY = (0, 3)
_TURNS = (0, 1, -1, 2, -2, 3)


@lru_cache(maxsize=64)
def zone(radius: int, side: int) -> tuple[Hex, ...]:
    """The west of the map for the first seat, and the east for the second, from the front back.

    Each begins a third of the radius from the centre.
    """
    reach = min(radius, _FURTHEST)
    hexes = chain.from_iterable(islice(rings([CENTRE]), reach))
    west = [at for at in hexes if _east(at) <= -max(1, 2 * reach // 3)]
    west.sort(key=lambda at: (-_east(at), at.r))
    return tuple(Hex(-at.q, -at.r) for at in west) if side else tuple(west)


def _east(at: Hex) -> int:
    """In half hexes from the centre."""
    return 2 * at.q + at.r


def hexes_of(unit: ForceUnit, place: Place) -> tuple[Hex, ...]:
    """A ship lies behind its bow. The cells of a station or a base gather round its first."""
    if unit.kind not in INSTALLATIONS:
        return line(place.at, place.facing, unit.segments if unit.kind in SHIPS else 1)
    q, r = place.at
    return tuple(Hex(q + dq, r + dr) for dq, dr in _cluster(unit.segments, place.facing))


@lru_cache(maxsize=1024)
def _cluster(cells: int, facing: int) -> tuple[Hex, ...]:
    beside = [CENTRE.step((facing - turn) % 6) for turn in range(6)]
    further = chain.from_iterable(rings([CENTRE, *beside]))
    return tuple(islice(chain([CENTRE], beside, further), cells))


def deploy(table: Setup, side: int, force: Force, given: Mapping[str, Place]) -> dict[str, Place]:
    """Spreads the units out if there is room for that, and otherwise packs them from the front."""
    try:
        places = _Zone(table, side, spread=True).filled(force, given)
    except Refusal:
        places = _Zone(table, side, spread=False).filled(force, given)
    return {unit.id: places[unit.id] for unit in force.units}


def turned(place: Place, left: bool) -> Iterator[Place]:
    """Each other facing in turn, about the bow."""
    return (Place(place.at, (place.facing + (n if left else -n)) % 6) for n in range(1, 6))


def opposite(table: Setup, place: Place) -> Place:
    """Half a turn about the centre of the map."""
    return Place(Hex(-place.at.q, -place.at.r), (place.facing + 3) % 6)


class _Zone:
    """One side's zone, as it fills. A force that is `spread` has a hex between its units."""

    def __init__(self, table: Setup, side: int, *, spread: bool) -> None:
        state, self._spread = start(table, ["", ""]), spread
        self._hexes = list(zone(table.options.radius, side))
        if spread:
            slow = frozenset[Hex]().union(*map(planetary_hexes, state.bodies.values()))
            rank = abs(_east(self._hexes[0])) + _BEHIND_THE_FRONT
            self._hexes.sort(
                key=lambda at: (at in slow, abs(abs(_east(at)) - rank) + abs(at.r) // 2, abs(at.r))
            )
        self._facings = [(_TOWARDS_THE_ENEMY[side] + turn) % 6 for turn in _TURNS]
        self._taken = {at: body.id for body in table.bodies for at in body.entry}
        self._taken |= {at: unit.id for unit in state.units.values() for at in unit.hexes}
        self._inside = frozenset(self._hexes)
        self._free = set(self._inside - self._taken.keys())

    def filled(self, force: Force, given: Mapping[str, Place]) -> dict[str, Place]:
        units, places = {unit.id: unit for unit in force.units}, dict(given)
        for name, place in given.items():
            hexes = hexes_of(units[name], place)
            self._check(name, hexes)
            self._take(name, hexes)
        # The largest are the hardest to fit, so they go first.
        for number, unit in sorted(enumerate(force.units), key=lambda item: -item[1].segments):
            if unit.id not in places:
                if (found := next(self._places_for(unit), None)) is None:
                    raise reasons.NO_ROOM_IN_ZONE(unit=unit.id).under("units", number)
                places[unit.id] = found
                self._take(unit.id, hexes_of(unit, found))
        return places

    def _check(self, unit: str, hexes: Sequence[Hex]) -> None:
        if not self._inside.issuperset(hexes):
            raise reasons.OUTSIDE_ZONE(unit=unit).at(unit)
        for at in hexes:
            if at in self._taken:
                raise reasons.PLACE_TAKEN(unit=unit, other=self._taken[at]).at(unit)

    def _places_for(self, unit: ForceUnit) -> Iterator[Place]:
        for facing in self._facings:
            shape = hexes_of(unit, Place(CENTRE, facing))
            for at in filter(self._free.__contains__, self._hexes):
                if all((at.q + dq, at.r + dr) in self._free for dq, dr in shape):
                    yield Place(at, facing)

    def _take(self, unit: str, hexes: Sequence[Hex]) -> None:
        self._taken |= dict.fromkeys(hexes, unit)
        self._free.difference_update(hexes, next(rings(hexes)) if self._spread else ())
