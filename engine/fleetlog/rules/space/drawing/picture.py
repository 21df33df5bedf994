"""The map as shapes, for reports and browsers. Hexes have a point at the top."""

from collections.abc import Iterator

from fleetlog.engine import Figure, Ink, Picture, Shape, verbatim
from fleetlog.rules.space.chapters.chart import Chart, planetary_hexes
from fleetlog.rules.space.drawing import captions
from fleetlog.rules.space.hexes import DIRECTIONS, Hex
from fleetlog.rules.space.kinds import INSTALLATIONS, UnitStatus
from fleetlog.rules.space.state import State, Unit

Point = tuple[int, int]

_WIDTH, _ROW = 104, 90
"""The distance between hexes' centres, along a row and between rows."""
_CORNERS = ((0, -60), (52, -30), (52, 30), (0, 60), (-52, 30), (-52, -30))
_MARGIN = 2
_MOST_HEXES = 2_000
"""A wider view shows the map's outline instead of its hexes."""
_MOST_NOTES = 12


def picture(state: State) -> Picture:
    """The action and a little around it, with notes underneath."""
    xs, ys = zip(*map(_centre, captions.action(state)), strict=True)
    left, top = min(xs) - _MARGIN * _WIDTH, min(ys) - _MARGIN * _ROW
    right, bottom = max(xs) + _MARGIN * _WIDTH, max(ys) + _MARGIN * _ROW
    shapes = list(_terrain(state, range(left, right + 1), range(top, bottom + 1)))
    shapes += [Shape(Figure.CIRCLE, Ink.WRECK, [_centre(at)], 14) for at in sorted({*state.debris})]
    units = sorted(state.on_map(), key=lambda unit: not unit.is_large)
    shapes += [shape for unit in units for shape in _unit(state, unit)]
    shapes += [shape for unit in units for shape in _labels(unit)]

    width = right - left + _WIDTH
    size, bottom = width // 40, bottom + _ROW // 2
    for text, seat in [(captions.heading(state), None), *captions.notes(state)[:_MOST_NOTES]]:
        bottom += size * 3 // 2
        shapes.append(
            Shape(Figure.LABEL, Ink.CAPTION, [((left + right) // 2, bottom)], size, text, seat)
        )
    top -= _ROW
    return Picture(left - _WIDTH // 2, top, width, bottom + size - top, shapes)


def _terrain(state: State, xs: range, ys: range) -> Iterator[Shape]:
    chart = Chart(state)
    if len(xs) * len(ys) > _MOST_HEXES * _WIDTH * _ROW:
        corners = [_centre(Hex(q * chart.radius, r * chart.radius)) for q, r in DIRECTIONS]
        yield Shape(Figure.POLYGON, Ink.GROUND, corners)
    else:
        for r in range(ys[0] // _ROW, ys[-1] // _ROW + 1):
            for q in range(xs[0] // _WIDTH - r // 2 - 1, xs[-1] // _WIDTH - r // 2 + 1):
                if chart.has(at := Hex(q, r)) and _centre(at)[0] in xs:
                    yield Shape(Figure.POLYGON, Ink.GROUND, _outline(at))
    planetary = {at for body in state.bodies.values() for at in planetary_hexes(body)}
    for at in sorted(planetary - chart.entry):
        x, y = _centre(at)
        if chart.has(at) and x in xs and y in ys:
            yield Shape(Figure.POLYGON, Ink.ZONE, _outline(at))
    for body in state.bodies.values():
        for at in body.entry:
            yield Shape(Figure.POLYGON, Ink.TERRAIN, _outline(at), seat=body.owner, subject=body.id)
        name = verbatim(body.id)
        yield Shape(
            Figure.LABEL, Ink.CAPTION, [_centre(body.entry[0])], 26, name, body.owner, body.id
        )


def _unit(state: State, unit: Unit) -> Iterator[Shape]:
    def shape(figure: Figure, ink: Ink, points: list[Point], size: int = 0) -> Shape:
        return Shape(figure, ink, points, size, seat=unit.seat, subject=unit.id)

    ink = Ink.WRECK if unit.status is UnitStatus.DRIFTING else Ink.PIECE
    if unit.kind in INSTALLATIONS:
        if unit.shield:
            yield shape(Figure.CIRCLE, Ink.ZONE, [_centre(unit.bow)], 62)
        for at in unit.hexes:
            yield shape(Figure.POLYGON, ink, _outline(at, percent=80))
    else:
        if unit.shield:
            yield shape(Figure.POLYGON, Ink.ZONE, _hull(unit, 56 if unit.is_large else 40))
        yield shape(Figure.POLYGON, ink, _hull(unit, 44 if unit.is_large else 28))
    if boarding := state.boardings.get(unit.id):
        for party in boarding.parties:
            points = [_centre(party.at), _centre(min(unit.hexes, key=party.at.distance))]
            yield Shape(Figure.LINE, Ink.ALERT, points, seat=boarding.seat, subject=party.shuttle)
        yield shape(Figure.CIRCLE, Ink.ALERT, [_centre(unit.hexes[-1])], 18)


def _labels(unit: Unit) -> Iterator[Shape]:
    """Its name above its middle, and its armour and shield below."""
    x, y = _centre(unit.hexes[len(unit.hexes) // 2])
    for dy, text in ((-42, verbatim(unit.id)), (42, captions.health(unit))):
        yield Shape(Figure.LABEL, Ink.CAPTION, [(x, y + dy)], 22, text, unit.seat, unit.id)


def _hull(unit: Unit, size: int) -> list[Point]:
    """An outline that points along the facing, and reaches `size` past the bow's centre."""
    dx, dy = _centre(Hex(*DIRECTIONS[unit.facing]))

    def point(at: Hex, ahead: int, aside: int) -> Point:
        x, y = _centre(at)
        return x + (dx * ahead - dy * aside) // _WIDTH, y + (dy * ahead + dx * aside) // _WIDTH

    bow, stern, beam = unit.bow, unit.hexes[-1], size * 3 // 5
    side = [(bow, -size // 4), (stern, -size * 3 // 4)]
    port = [point(at, ahead, -beam) for at, ahead in side]
    starboard = [point(at, ahead, beam) for at, ahead in reversed(side)]
    return [point(bow, size, 0), *port, *starboard]


def _centre(at: Hex) -> Point:
    return _WIDTH * at.q + _WIDTH // 2 * at.r, _ROW * at.r


def _outline(at: Hex, percent: int = 100) -> list[Point]:
    x, y = _centre(at)
    return [(x + dx * percent // 100, y + dy * percent // 100) for dx, dy in _CORNERS]
