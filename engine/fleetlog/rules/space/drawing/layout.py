"""Where hexes and units are in the picture. Hexes stand on a point, and direction 0 is east."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, pi, sin

from fleetlog.engine import Spot
from fleetlog.rules.space.hexes import DIRECTIONS, Hex
from fleetlog.rules.space.state import Unit

Point = tuple[int, int]

PIXEL = 4
"""Sizes are written in pixels. The picture's units are finer, so that turned hulls stay true."""
PITCH, ROW = 52 * PIXEL, 45 * PIXEL
"""The distance between hexes' centres, along a row and between rows."""
_CORNERS = ((26, -15), (0, -30), (-26, -15), (-26, 15), (0, 30), (26, 15))
"""Each lies between its own direction and the next."""


def centre(at: Hex) -> Point:
    """The middle of a hex."""
    return PITCH * at.q + PITCH // 2 * at.r, ROW * at.r


def middle(hexes: Sequence[Hex]) -> Point:
    """The middle of several."""
    xs, ys = zip(*map(centre, hexes), strict=True)
    return sum(xs) // len(xs), sum(ys) // len(ys)


def degrees(facing: int) -> int:
    """Facings count anticlockwise, and the picture's angles clockwise."""
    return -60 * facing % 360


def placed(
    pixels: Iterable[tuple[float, float]], origin: Point, angle: float = 0, scale: float = 1
) -> list[Point]:
    """A drawing about the origin, turned by `angle` degrees and put in the picture."""
    x, y = origin
    c, s = PIXEL * scale * cos(angle * pi / 180), PIXEL * scale * sin(angle * pi / 180)
    return [(x + round(dx * c - dy * s), y + round(dx * s + dy * c)) for dx, dy in pixels]


def outline(at: Hex, scale: float = 1) -> list[Point]:
    """A hex's corners."""
    return placed(_CORNERS, centre(at), scale=scale)


def map_outline(radius: int) -> list[Point]:
    """The outer corners of the map's outermost hexes."""
    return [
        corner
        for side, (q, r) in enumerate(DIRECTIONS)
        for step in range(radius + 1)
        for corner in placed(
            (_CORNERS[side - 1], _CORNERS[side]),
            centre(Hex(q * radius, r * radius).step((side + 2) % 6, step)),
        )
    ]


@lru_cache(maxsize=2**14)
def spot(at: Hex, facing: int | None = None) -> Spot:
    """A hex to tap, with the facing that a unit would have in it."""
    return Spot(centre(at), f"[{at.q}, {at.r}]", None if facing is None else degrees(facing))


def crowded(units: Sequence[Unit]) -> dict[str, Point]:
    """Small units may share a hex with anything, and are then spread round it by these steps."""
    crowds = defaultdict(list)
    for unit in units:
        for at in unit.hexes:
            crowds[at].append(unit)
    nudges = {}
    for crowd in crowds.values():
        small = [unit for unit in crowd if not unit.is_large] if len(crowd) > 1 else []
        for place, unit in enumerate(small):
            (nudges[unit.id],) = placed([(15, 0)], (0, 0), 360 * place / len(small) - 135)
    return nudges
