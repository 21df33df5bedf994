"""The map before the game, and what a tap on it means."""

from collections.abc import Iterator, Sequence
from math import dist

from attrs import evolve as changed

from fleetlog.engine import Figure, Ink, Paint, Picture, Shape
from fleetlog.rules.space.chapters.deployment import start
from fleetlog.rules.space.drawing import picture as drawing
from fleetlog.rules.space.drawing.layout import PITCH, ROW, Point, centre, outline
from fleetlog.rules.space.forces.force import Force, Place
from fleetlog.rules.space.forces.zones import hexes_of, zone
from fleetlog.rules.space.hexes import CENTRE, Hex
from fleetlog.rules.space.scenario import Setup

_ZONE = Paint("seat", fill_opacity=0.22)


def picture(table: Setup, seats: Sequence[str], sides: Sequence[int]) -> Picture:
    """The zones lie just above the ground. Of a wide map, the box shows them and the bodies."""
    drawn = drawing.picture(start(table, seats))
    zones = [(seats[side], at) for side in sides for at in zone(table.options.radius, side)]
    tint = [Shape(Figure.POLYGON, Ink.ZONE, outline(at), seat=s, paint=_ZONE) for s, at in zones]
    drawn = changed(drawn, shapes=[drawn.shapes[0], *tint, *drawn.shapes[1:]])
    if drawn.bounds is None:
        return drawn
    shown = [at for _, at in zones]
    if len(sides) > 1:
        shown += [at for body in table.bodies for at in body.entry]
    xs, ys = zip(*map(centre, shown), strict=True)
    left, top = min(xs) - PITCH, min(ys) - PITCH
    width, height = max(xs) + PITCH - left, max(ys) + PITCH - top
    return changed(drawn, left=left, top=top, width=width, height=height)


def hex_at(point: Point) -> Hex:
    """The hex that holds a point of the picture.

    >>> hex_at(centre(Hex(3, -2)))
    Hex(q=3, r=-2)
    """
    r = round(point[1] / ROW)
    near = Hex(round(point[0] / PITCH - r / 2), r)
    return min([near, *near.neighbours()], key=lambda at: dist(centre(at), point))


def moved(force: Force, name: str, place: Place, point: Point) -> Iterator[Place]:
    """With its bow in the tapped hex, or failing that, with any other part of it there."""
    unit, tapped = next(unit for unit in force.units if unit.id == name), hex_at(point)
    for part in hexes_of(unit, Place(CENTRE, place.facing)):
        yield Place(Hex(tapped.q - part.q, tapped.r - part.r), place.facing)
