"""The map: where a unit may be (H3), which hexes are free (10.2) and which planetary (10.4)."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import NamedTuple

from fleetlog.engine import Refusal
from fleetlog.rules.space import reasons
from fleetlog.rules.space.hexes import CENTRE, Hex, rings
from fleetlog.rules.space.kinds import LARGE, SHIPS, BodyKind, Obstacle, UnitKind
from fleetlog.rules.space.scenario import Debris
from fleetlog.rules.space.state import Body, State, Unit

PLANETARY_DEPTH = 3


class Clash(NamedTuple):
    """A hex that H3 forbids, and why."""

    obstacle: Obstacle
    at: Hex
    blocker: str | None = None

    def refusal(self, unit: str) -> Refusal:
        """The refusal to put that unit there."""
        return reasons.CLASHES[self.obstacle](unit=unit, at=self.at, blocker=self.blocker)


class Chart:
    """An index of one state's map. If `hulls` are given, it knows of no other large units."""

    def __init__(self, state: State, hulls: Iterable[Unit] | None = None) -> None:
        self._state = state
        self.radius = state.options.radius
        self.entry = {at for body in state.bodies.values() for at in body.entry}
        self._planetary = [planetary_hexes(body) for body in state.bodies.values()]
        units = state.units.values() if hulls is None else hulls
        self.hulls = {at: unit for unit in units if unit.kind in LARGE for at in unit.hexes}

    def has(self, at: Hex) -> bool:
        """Whether the hex is on the map."""
        return at.distance(CENTRE) <= self.radius

    def is_planetary(self, at: Hex) -> bool:
        """Whether the hex is within 3 of a planet's entry zone."""
        return any(at in hexes for hexes in self._planetary)

    def clash(self, unit: Unit, hexes: Iterable[Hex]) -> Clash | None:
        """H3: on the map, outside entry zones and, if it is large, clear of other large units."""
        for at in hexes:
            if not self.has(at):
                return Clash(Obstacle.EDGE, at)
            if at in self.entry:
                return Clash(Obstacle.ENTRY_ZONE, at)
            other = self.hulls.get(at, unit)
            if other.id != unit.id and unit.is_large:
                return Clash(Obstacle.UNIT, at, other.id)
        return None

    def debris_against(self, unit: Unit) -> frozenset[Hex]:
        """7.2: the tokens that the unit may not step into. By default there are none."""
        is_big = unit.kind in SHIPS and unit.kind is not UnitKind.CORVETTE
        return self._blocking_debris if is_big else frozenset()

    def is_open(self, at: Hex) -> bool:
        """On the map, and neither an entry zone's nor a large unit's."""
        return self.has(at) and at not in self.entry and at not in self.hulls

    def free_beside(self, carrier: Unit) -> list[Hex]:
        """10.2: the open hexes beside a unit that hold no small unit either."""
        beside = next(rings(carrier.hexes))
        return [at for at in beside if self.is_open(at) and at not in self._small]

    def large_near(self, unit: Unit) -> list[Unit]:
        """The large units within one hex of a unit, which may be one of them."""
        near = (self.hulls.get(at) for at in (*unit.hexes, *next(rings(unit.hexes))))
        return list({other.id: other for other in near if other}.values())

    @cached_property
    def _blocking_debris(self) -> frozenset[Hex]:
        blocks = self._state.options.debris is Debris.BLOCKS
        return frozenset(self._state.debris if blocks else ())

    @cached_property
    def _small(self) -> set[Hex]:
        return {unit.bow for unit in self._state.on_map() if not unit.is_large}


def planetary_hexes(body: Body) -> frozenset[Hex]:
    """The hexes around a planet's entry zone. An asteroid has none (10.8)."""
    return _around(body.entry) if body.kind is BodyKind.PLANET else frozenset()


@lru_cache(maxsize=256)
def _around(entry: tuple[Hex, ...]) -> frozenset[Hex]:
    return frozenset(chain.from_iterable(islice(rings(entry), PLANETARY_DEPTH)))
