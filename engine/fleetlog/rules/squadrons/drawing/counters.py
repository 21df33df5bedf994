"""The shapes of a model, in hundredths of an inch."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, sin, tau

from attrs import evolve as changed

from fleetlog.engine import Figure, Ink, Paint, Shape, verbatim
from fleetlog.rules.squadrons.state import Model
from fleetlog.rules.squadrons.view import View

Point = tuple[int, int]

CELL, LETTERS = 290, 72
STAR = [
    (round(reach * sin(tau * corner / 10)), round(-reach * cos(tau * corner / 10)))
    for corner, reach in enumerate([52, 23] * 5)
]
FLAG = [(-28, 44), (-28, -44), (44, -17), (-17, 6), (-17, 44)]

_PIXEL = CELL / 52
_MOST_PIPS = 12
_CORNERS_IN_RING = 24

_SPENT = Paint("seat", "#070b1a", 1.5, fill_opacity=0.55)
_EMBLEM = Paint("#10151f")
_WRECK = Paint("seat", fill_opacity=0.4)
_CROSS = [(0, -12), (28, -40), (40, -28), (12, 0), (40, 28), (28, 40)]
"""Half of it. The other half is the same, upside down."""


def counter(seen: View, model: Model, at: Point) -> list[Shape]:
    """From back to front."""
    shapes = [_wreck(at)] if model.is_lost else _in_play(seen, model, at)
    return [changed(shape, seat=model.seat, subject=model.id) for shape in shapes]


def halo(model: Model) -> Shape:
    """The outline that takes a tap."""
    return Shape(Figure.CIRCLE, Ink.ZONE, [model.at], _radius(model) + 61)


def name(model: Model, at: Point) -> Shape:
    """Its id, below it."""
    below, text = [(at[0], at[1] + 160)], verbatim(model.id)
    return Shape(Figure.LABEL, Ink.CAPTION, below, LETTERS, text, model.seat, model.id)


def hull_ring(at: Point, radius: int, hull: int, full: int) -> Iterator[Shape]:
    """A dash for each point of hull, clockwise from the top, and lit while the model has it."""
    pips = min(full, _MOST_PIPS)
    lit, pip = ceil(hull * pips / full) / pips, tau * radius / _PIXEL / pips
    dash = (round(0.84 * pip, 2), round(0.155 * pip, 2)) if pips > 1 else ()
    for start, end, ink, colour in (
        (0, lit, Ink.DETAIL, "#f1e6d0"),
        (lit, 1, Ink.GROUND, "#070b1a99"),
    ):
        if steps := ceil((end - start) * _CORNERS_IN_RING):
            angles = (tau * (start + (end - start) * step / steps) for step in range(steps + 1))
            arc = [(round(radius * sin(angle)), round(-radius * cos(angle))) for angle in angles]
            yield Shape(Figure.LINE, ink, _moved(arc, at), paint=Paint("", colour, 3.5, dash))


def emblem(outline: Sequence[Point], at: Point) -> Shape:
    """The `STAR` of a Commodore, or the `FLAG` of a command model."""
    return Shape(Figure.POLYGON, Ink.DETAIL, _moved(outline, at), paint=_EMBLEM)


def alarm(at: Point) -> Shape:
    """The tag of a model that is out of command."""
    return Shape(Figure.LABEL, Ink.ALERT, [at], 56, verbatim("!"))


def _in_play(seen: View, model: Model, at: Point) -> Iterator[Shape]:
    squadron, radius = seen.squadrons[model.squadron], _radius(model)
    if model.full_hull:
        yield from hull_ring(at, radius + 25, model.hull, model.full_hull)
    paint = _SPENT if squadron.activated and model.squadron != seen.active_squadron else None
    if squadron.broken:
        paint = changed(paint or Paint("seat"), stroke="#ffffff", width=2, dash=(3, 3))
    yield Shape(Figure.CIRCLE, Ink.PIECE, [at], radius, paint=paint)
    commodore = seen.commodores.get(model.seat)
    if commodore and commodore.model == model.id:
        yield emblem(STAR, at)
    elif model.id == squadron.command_model:
        yield emblem(FLAG, at)
    if model.id in squadron.out_of_command:
        yield alarm((at[0] + radius + 22, at[1] - radius - 11))


def _wreck(at: Point) -> Shape:
    cross = [*_CROSS, *[(-x, -y) for x, y in _CROSS]]
    return Shape(Figure.POLYGON, Ink.WRECK, _moved(cross, at), paint=_WRECK)


def _radius(model: Model) -> int:
    return 50 if model.profile.attached else 72


def _moved(points: Sequence[Point], to: Point) -> list[Point]:
    return [(to[0] + x, to[1] + y) for x, y in points]
