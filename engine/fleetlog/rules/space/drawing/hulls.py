"""The shapes of units. Each is written in pixels, with its bow hex at the origin, facing east."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from attrs import frozen

from fleetlog.engine import Figure, Ink, Paint, Shape
from fleetlog.rules.space.drawing.layout import PIXEL, Point, centre, degrees, outline, placed
from fleetlog.rules.space.kinds import INSTALLATIONS, UnitKind, UnitStatus
from fleetlog.rules.space.state import Unit

_Pixels = Sequence[tuple[float, float]]

_CRAFT: dict[UnitKind, _Pixels] = {
    UnitKind.FIGHTER: [(14, 0), (-9, 11), (-4, 0)],
    UnitKind.STRIKE: [(14, 0), (2, 4), (-2, 12), (-10, 12), (-6, 0)],
    UnitKind.BOMBER: [(12, 0), (3, 7), (-7, 15), (-10, 7), (-5, 3), (-9, 0)],
    UnitKind.SHUTTLE: [(13, 0), (7, 6), (-3, 6), (-10, 11)],
}
"""One side of each, from the nose back."""
_BEAMS = {
    UnitKind.CORVETTE: 10,
    UnitKind.FRIGATE: 10,
    UnitKind.DESTROYER: 11,
    UnitKind.CRUISER: 13,
    UnitKind.BATTLESHIP: 15,
    UnitKind.CARRIER: 16,
}

FLAME = Paint("#ffd98a")
_SHIELD = Paint("#6fe6f214", "#6fe6f2a0", 1.25)
_ADRIFT = Paint("#5c6273", "seat", 1.5, stroke_opacity=0.6)
_DECK = Paint("#070b1a66")
_STRUT = Paint(stroke="seat", width=7)


@frozen
class Hull:
    """A unit on the map. One with a `nudge` shares its hex, and is drawn smaller and aside."""

    unit: Unit
    nudge: Point | None = None

    @property
    def bow(self) -> Point:
        """The point that it turns about."""
        (x, y), (dx, dy) = centre(self.unit.bow), self.nudge or (0, 0)
        return x + dx, y + dy

    def halo(self) -> list[Shape]:
        """The outline that takes a tap."""
        return self._bubble(1.02, 28 if self.unit.is_large else 22)

    def shapes(self) -> Iterator[Shape]:
        """From back to front."""
        unit = self.unit
        if unit.shield:
            yield from self._bubble(0.9, 24 if unit.is_large else 18, _SHIELD)
        if not unit.is_large:
            yield self._plating(self._mirrored(_CRAFT[unit.kind]))
            return
        yield from self._installation() if unit.kind in INSTALLATIONS else self._ship()
        for at in unit.hexes:
            yield self._shape(Figure.CIRCLE, Ink.DETAIL, [centre(at)], size=3 * PIXEL)

    def _ship(self) -> Iterator[Shape]:
        unit = self.unit
        beam, segments = _BEAMS[unit.kind], len(unit.hexes)
        stern = -52 * (segments - 1) - 15
        nose, shoulder = (
            (7, 12) if unit.kind is UnitKind.CARRIER else (1, max(22 - 14 * segments, -12))
        )
        if unit.status is not UnitStatus.DRIFTING:
            flame = self._mirrored([(stern - 8, 0), (stern + 3, 4)])
            yield self._shape(Figure.POLYGON, Ink.TERRAIN, flame, FLAME)
        waist = [(22, nose), (shoulder, 0.8 * beam), (stern + 16, 0.8 * beam)]
        fins = [(stern + 9, beam + 2), (stern, beam + 2), (stern + 3, 4)]
        yield self._plating(self._mirrored([*waist, *fins]))
        deck = self._mirrored([(14, 0), (shoulder, 0.35 * beam), (stern + 8, 0.35 * beam)])
        yield self._shape(Figure.POLYGON, Ink.DETAIL, deck, _DECK)

    def _installation(self) -> Iterator[Shape]:
        for one, other in combinations(self.unit.hexes, 2):
            if one.distance(other) == 1:
                yield self._shape(Figure.LINE, Ink.PIECE, [centre(one), centre(other)], _STRUT)
        for at in self.unit.hexes:
            yield self._plating(outline(at, 0.62))
            yield self._shape(Figure.POLYGON, Ink.DETAIL, outline(at, 0.38), _DECK)

    def _bubble(self, cell: float, radius: int, paint: Paint | None = None) -> list[Shape]:
        """A share of each cell of an installation, or else a radius round the keel."""
        hexes = self.unit.hexes
        if self.unit.kind in INSTALLATIONS:
            return [self._shape(Figure.POLYGON, Ink.ZONE, outline(h, cell), paint) for h in hexes]
        keel = [self.bow, centre(hexes[-1])] if len(hexes) > 1 else [self.bow]
        return [
            self._shape(Figure.CIRCLE, Ink.ZONE, keel, paint, round(radius * PIXEL * self._scale))
        ]

    def _plating(self, points: list[Point]) -> Shape:
        if self.unit.status is UnitStatus.DRIFTING:
            return self._shape(Figure.POLYGON, Ink.WRECK, points, _ADRIFT)
        return self._shape(Figure.POLYGON, Ink.PIECE, points)

    def _mirrored(self, side: _Pixels) -> list[Point]:
        both = [*side, *[(x, -y) for x, y in reversed(side) if y]]
        return placed(both, self.bow, degrees(self.unit.facing), self._scale)

    @property
    def _scale(self) -> float:
        return 0.7 if self.nudge else 1

    def _shape(
        self,
        figure: Figure,
        ink: Ink,
        points: list[Point],
        paint: Paint | None = None,
        size: int = 0,
    ) -> Shape:
        return Shape(figure, ink, points, size, None, self.unit.seat, self.unit.id, paint)
