"""Places on the table, and the tape measure."""

from math import isqrt
from typing import Annotated, NamedTuple

from fleetlog.engine import NUMBER, AtLeast, Hundredths

Inches = Annotated[Hundredths, AtLeast(0), NUMBER]


def inches(whole: int) -> Hundredths:
    """A whole number of inches, as the state holds it."""
    return Hundredths(100 * whole)


class Point(NamedTuple):
    """A position on the table, in hundredths of an inch from its corner."""

    x: Annotated[Hundredths, NUMBER]
    y: Annotated[Hundredths, NUMBER]


class Table(NamedTuple):
    """The playing area, from `[0, 0]`."""

    width: Inches
    height: Inches

    def holds(self, point: Point) -> bool:
        """The edge is on the table."""
        return 0 <= point.x <= self.width and 0 <= point.y <= self.height


def distance(a: Point, b: Point) -> Hundredths:
    """Rounded up, so it is within a range exactly when the true distance is (H3).

    >>> distance(Point(0, 0), Point(800, 0)), distance(Point(0, 0), Point(800, 1))
    (800, 801)
    """
    square = (a.x - b.x) ** 2 + (a.y - b.y) ** 2
    return Hundredths(isqrt(square - 1) + 1 if square else 0)
