"""Where a force may start, and where it starts if its player does not say."""

from collections.abc import Iterator, Mapping, Sequence
from math import isqrt

from attrs import evolve as changed

from fleetlog.engine import Figure, Hundredths, Ink, Paint, Picture, Shape
from fleetlog.rules.squadrons.drawing import picture as drawing
from fleetlog.rules.squadrons.forces import reasons
from fleetlog.rules.squadrons.forces.force import Force, ForceSquadron, Place
from fleetlog.rules.squadrons.scenario import Mode, Setup
from fleetlog.rules.squadrons.state import start
from fleetlog.rules.squadrons.table import Point, Table

_SPACING, _SNAP = 300, 25
"""Between models that are deployed automatically, and between the places that a tap can mean."""
_ZONE = Paint("seat", fill_opacity=0.28, clipped=True)


def zone(table: Table, side: int) -> tuple[int, int]:
    """The least and the most x: the left third for the first seat, and the right for the second."""
    depth = table.width // 3
    return (table.width - depth, table.width) if side else (0, depth)


def deploy(table: Setup, side: int, force: Force, given: Mapping[str, Place]) -> dict[str, Place]:
    """Nothing has a place on a real table. Models have no size, so any force fits."""
    if table.options.mode is Mode.REFEREE:
        return {}
    size = table.options.table
    left, right = zone(size, side)
    for model, place in given.items():
        if not (left <= place.at.x <= right and size.holds(place.at)):
            raise reasons.OUTSIDE_ZONE(model=model).at(model)
    places = {}
    for model, x, y in _formation(force, right - left, size.height, table.options.command_range):
        at = (size.width - x, size.height - y) if side else (x, y)
        places[model] = given.get(model, Place(Point(*map(Hundredths, at))))
    return places


def _formation(force: Force, depth: int, length: int, reach: int) -> Iterator[tuple[str, int, int]]:
    """The first seat's zone is cut into a plot for each squadron, in ranks from the front."""
    count = len(force.squadrons)
    ranks = min(count, max(1, isqrt(count * depth // max(length, 1))))
    files = -(-count // ranks)
    plot_depth, plot_length = depth // ranks, length // files
    for place, squadron in enumerate(force.squadrons):
        rank, file = divmod(place, files)
        offsets = _around_the_leader(squadron)
        rings = max(max(abs(dx), abs(dy)) for dx, dy in offsets.values())
        # A corner of the square is under one and a half times as far as its side (B8).
        fits = min(plot_depth, plot_length) // (2 * rings + 1), 2 * reach // (3 * rings or 1)
        step = min(_SPACING, *fits)
        x = depth - rank * plot_depth - min(plot_depth // 2, (rings + 1) * _SPACING)
        y = file * plot_length + plot_length // 2
        yield from ((model, x + dx * step, y + dy * step) for model, (dx, dy) in offsets.items())


def _around_the_leader(squadron: ForceSquadron) -> dict[str, tuple[int, int]]:
    """Steps from the command model: beside it first, then behind, and then in front."""
    models = sorted(squadron.models, key=lambda model: model.attached)
    span = range(-(rings := (isqrt(len(models) - 1) + 1) // 2), rings + 1)
    square = sorted(
        ((dx, dy) for dx in span for dy in span),
        key=lambda at: (max(map(abs, at)), abs(at[0]), at[0], abs(at[1]), at[1]),
    )
    return {model.id: at for model, at in zip(models, square, strict=False)}


def moved(force: Force, model: str, place: Place, point: tuple[int, int]) -> list[Place]:
    """The tapped point, to the nearest quarter of an inch."""
    return [Place(Point(*(Hundredths(_SNAP * round(each / _SNAP)) for each in point)))]


def opposite(table: Setup, place: Place) -> Place:
    """Half a turn about the centre of the table."""
    (width, height), (x, y) = table.options.table, place.at
    return Place(Point(Hundredths(width - x), Hundredths(height - y)))


def picture(table: Setup, seats: Sequence[str], sides: Sequence[int]) -> Picture | None:
    """The zones lie just above the ground. A lone zone fills the view, so its models are large."""
    if table.options.mode is Mode.REFEREE:
        return None
    drawn, size, tint = drawing.picture(start(table, seats)), table.options.table, []
    for side in sides:
        left, right = zone(size, side)
        corners = [(left, 0), (right, 0), (right, size.height), (left, size.height)]
        tint.append(Shape(Figure.POLYGON, Ink.ZONE, corners, seat=seats[side], paint=_ZONE))
    drawn = changed(drawn, shapes=[drawn.shapes[0], *tint, *drawn.shapes[1:]])
    if len(sides) != 1:
        return drawn
    left, right = zone(size, *sides)
    return changed(
        drawn,
        left=drawn.left + left,
        width=drawn.width - size.width + right - left,
        bounds=(drawn.left, drawn.top, drawn.width, drawn.height),
    )
