"""All on the map that is not a unit: the hexes, planets, asteroids and debris."""

from collections.abc import Iterator
from math import dist

from fleetlog.engine import Figure, Grid, Ink, Paint, Shape, verbatim
from fleetlog.rules.space.chapters.chart import planetary_hexes
from fleetlog.rules.space.drawing import captions
from fleetlog.rules.space.drawing.hulls import FLAME
from fleetlog.rules.space.drawing.layout import (
    PITCH,
    PIXEL,
    ROW,
    Point,
    centre,
    degrees,
    map_outline,
    middle,
    outline,
    placed,
)
from fleetlog.rules.space.hexes import CENTRE, DIRECTIONS, Hex
from fleetlog.rules.space.kinds import BodyKind
from fleetlog.rules.space.state import Body, State

_OUT_OF_SIGHT = 64
"""In hexes, which is the default limit on a move."""
_ROCK = [(-20, -6), (-11, -18), (4, -20), (17, -12), (21, 3), (12, 17), (-5, 19), (-18, 10)]
_SHARDS = (
    [(-13, -7), (-6, -12), (-4, -5)],
    [(4, -12), (13, -9), (10, -4), (5, -6)],
    [(-9, 5), (-1, 2), (1, 10), (-5, 12)],
    [(8, 4), (14, 7), (8, 12)],
)

PLANETARY = Paint("#35c2b02b")
_COMPASS = Paint("#dfe9ff")
_MAP = Paint("#101a38a0", "#6f86c9a0", 1.5)
_ENTRY_ZONE = Paint("#0b1430", "seat", 1.5, (5, 3))
_AIR = Paint("#8fe6ff55", glow="#6fe6f2")
_PLANET = Paint(shading=("#a6f0dc", "#2f9bb0", "#1c5c80", "#0d2550"))
_STONE, _CRATER, _DEBRIS = Paint("#8d8478", "#c3b9aa"), Paint("#625a51"), Paint("#8a93a6")

GRID = Grid(
    PITCH,
    2 * ROW,
    [
        Shape(Figure.POLYGON, Ink.GROUND, outline(Hex(q, r)), paint=Paint(stroke="#2b3964"))
        for q, r in ((0, 0), (1, 0), (0, 1), (-1, 2), (0, 2))
    ],
)


def scenery(state: State) -> Iterator[Shape]:
    """From back to front."""
    radius, bodies = state.options.radius, state.bodies.values()
    yield Shape(Figure.POLYGON, Ink.GROUND, _edge(state), paint=_MAP)
    for at in sorted({at for body in bodies for at in planetary_hexes(body)}):
        if at.distance(CENTRE) <= radius:
            yield Shape(Figure.POLYGON, Ink.ZONE, outline(at), paint=PLANETARY)
    for body in bodies:
        yield from _body(state, body)
    for place, at in enumerate(state.debris):
        # Tokens that share a hex are turned differently, so that each shows.
        yield from debris(centre(at), 77 * place)


def _edge(state: State) -> list[Point]:
    """An edge that is far out of sight needs no more than its six corners."""
    radius = state.options.radius
    if all(at.distance(CENTRE) + _OUT_OF_SIGHT < radius for at in captions.action(state)):
        return [centre(CENTRE.step(side, radius + 1)) for side in range(6)]
    return map_outline(radius)


def compass(left: int, top: int, width: int) -> Iterator[Shape]:
    """The number of each facing, in a box's top left corner. It grows with the box, to be read."""
    scale = width / PITCH / 9
    (hub,) = placed([(38, 36)], (left, top), scale=scale)
    for facing in range(len(DIRECTIONS)):
        *spoke, end = placed([(0, 0), (15, 0), (25, 0)], hub, degrees(facing), scale)
        yield Shape(Figure.LINE, Ink.GROUND, spoke)
        number, size = verbatim(str(facing)), round(15 * PIXEL * scale)
        yield Shape(Figure.LABEL, Ink.GROUND, [end], size, number, paint=_COMPASS)


def debris(at: Point, angle: int = 0) -> list[Shape]:
    """One token."""
    shards = (placed(shard, at, angle) for shard in _SHARDS)
    return [Shape(Figure.POLYGON, Ink.WRECK, shard, paint=_DEBRIS) for shard in shards]


def _body(state: State, body: Body) -> Iterator[Shape]:
    def terrain(figure: Figure, points: list[Point], paint: Paint, radius: int = 0) -> Shape:
        return Shape(figure, Ink.TERRAIN, points, radius * PIXEL, seat=body.owner, paint=paint)

    for at in body.entry:
        yield terrain(Figure.POLYGON, outline(at, 0.95), _ENTRY_ZONE)
    mean = middle(body.entry)
    heart = min(map(centre, body.entry), key=lambda point: dist(point, mean))
    radius = 34 if len(body.entry) > 1 else 21
    if body.kind is BodyKind.PLANET:
        yield terrain(Figure.CIRCLE, [heart], _AIR, radius + 3)
        yield terrain(Figure.CIRCLE, [heart], _PLANET, radius)
    else:
        yield terrain(Figure.POLYGON, placed(_ROCK, heart), _STONE)
        for crater in placed([(-7, -6), (7, 5)], heart):
            yield terrain(Figure.CIRCLE, [crater], _CRATER, 4)
    yield from _descents(state, body, heart)
    below = placed([(0, radius + 12)], heart)
    yield Shape(
        Figure.LABEL, Ink.CAPTION, below, 13 * PIXEL, verbatim(body.id), body.owner, body.id
    )


def _descents(state: State, body: Body, heart: Point) -> Iterator[Shape]:
    """A transport in the atmosphere nears the middle of the planet as it flies."""
    flights = [(unit, flight) for unit, flight in state.flights.items() if flight.body == body.id]
    for place, (unit, flight) in enumerate(flights):
        angle = 50 * place - 20
        (at,) = placed([(30 * flight.covered / (body.atmosphere or 1) - 40, 0)], heart, angle)
        flame = placed([(-4, -3), (-20, 0), (-4, 3)], at, angle)
        hull = placed([(9, 0), (-7, -7), (-3, 0), (-7, 7)], at, angle)
        yield Shape(Figure.POLYGON, Ink.TERRAIN, flame, paint=FLAME)
        yield Shape(Figure.POLYGON, Ink.PIECE, hull, seat=state.units[unit].seat)
