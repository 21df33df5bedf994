"""The table as a picture, in hundredths of an inch. In referee mode the models stand in rows."""

from collections.abc import Iterator

from attrs import evolve as changed

from fleetlog.engine import Axes, Figure, Grid, Ink, Paint, Picture, Piece, Shape, Text, verbatim
from fleetlog.rules.squadrons.drawing import cards, counters
from fleetlog.rules.squadrons.drawing.counters import CELL, LETTERS, Point
from fleetlog.rules.squadrons.state import Model, Squadron, State
from fleetlog.rules.squadrons.view import View, view
from fleetlog.rules.squadrons.words import sentences

_MARGIN, _SQUARE = 200, 600
_CORNER = ((0, 56), (4, 35), (16, 16), (35, 4), (56, 0))
"""The table's top left corner, which is rounded."""
_COLUMN, _ROW, _MODELS_IN_ROW = 600, 420, 6

_AXES = Axes((100, 0), (0, 100), every=_SQUARE // 100)
_RANGE = Paint("seat", "seat", 1, (6, 6), fill_opacity=0.06, stroke_opacity=0.45, clipped=True)
_ACTIVE_RANGE = changed(_RANGE, width=1.5, fill_opacity=0.14, stroke_opacity=0.9)
_TETHER = Paint(stroke="#f5b544", dash=(3, 4))
_BROKEN = Paint("#d92d3c", "#ffffff")
_GRID = Grid(
    _SQUARE,
    _SQUARE,
    [
        Shape(
            Figure.LINE,
            Ink.GROUND,
            [(_SQUARE, 0), (0, 0), (0, _SQUARE)],
            paint=Paint(stroke="#ffffff1c", width=2),
        )
    ],
)


def picture(state: State) -> Picture:
    """Models are its pieces, and squadrons its groups."""
    seen = view(state)
    return changed(
        _rows(state, seen) if state.refereed else _table(state, seen),
        pieces=[_piece(state, seen, model) for model in state.models.values()],
        groups=[
            Piece(name, squadron.seat, cards.squadron_card(seen, name))
            for name, squadron in state.squadrons.items()
        ],
    )


def _piece(state: State, seen: View, model: Model) -> Piece:
    card = cards.model_card(seen, model.id)
    if state.refereed or model.is_lost:
        return Piece(model.id, model.seat, card, group=model.squadron)
    outline = [counters.halo(model)]
    return Piece(model.id, model.seat, card, model.at, outline=outline, group=model.squadron)


def _table(state: State, seen: View) -> Picture:
    width, height = state.options.table
    ruler = Shape(Figure.LABEL, Ink.GROUND, [(_SQUARE // 2, LETTERS)], 66, verbatim("← 6″ →"))
    shapes = [_ground(width, height), ruler]
    for squadron in state.squadrons.values():
        shapes += _command(state, seen, squadron)
    for model in sorted(state.models.values(), key=lambda model: not model.is_lost):
        shapes += counters.counter(seen, model, model.at)
    shapes += [counters.name(m, m.at) for m in state.models.values() if not m.is_lost]
    for squadron in state.squadrons.values():
        if first := next(state.survivors(squadron), None):
            shapes += _marker(squadron, (first.at.x, first.at.y - 160))
    box = (-_MARGIN, -_MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN)
    return Picture(*box, shapes, legend=list(_legend(seen)), cell=CELL, grid=_GRID, axes=_AXES)


def _rows(state: State, seen: View) -> Picture:
    shapes: list[Shape] = []
    top = 0
    for seat in state.seats:
        for squadron in state.fleet(seat):
            x, y = _COLUMN, top + _ROW // 2 - LETTERS
            name = verbatim(squadron.id)
            shapes.append(
                Shape(Figure.LABEL, Ink.CAPTION, [(x, y)], LETTERS, name, seat, squadron.id)
            )
            shapes += _marker(squadron, (x, y + LETTERS * 3 // 2))
            for place, model in enumerate(state.members(squadron)):
                row, column = divmod(place, _MODELS_IN_ROW)
                at = (x + (column + 1) * _COLUMN, y + row * _ROW)
                shapes += [*counters.counter(seen, model, at), counters.name(model, at)]
            top += -(-len(squadron.models) // _MODELS_IN_ROW) * _ROW
    longest = max(len(squadron.models) for squadron in state.squadrons.values())
    width = (min(longest, _MODELS_IN_ROW) + 2) * _COLUMN
    return Picture(0, 0, width, top, [_ground(width, top), *shapes], cell=CELL, schematic=True)


def _ground(width: int, height: int) -> Shape:
    corner = [(min(x, width // 2), min(y, height // 2)) for x, y in _CORNER]
    top = [*corner, *[(width - x, y) for x, y in reversed(corner)]]
    return Shape(Figure.POLYGON, Ink.GROUND, [*top, *[(width - x, height - y) for x, y in top]])


def _command(state: State, seen: View, squadron: Squadron) -> Iterator[Shape]:
    """The command range, and a line to each model that is outside it."""
    command = seen.squadrons[squadron.id]
    if command.command_model:
        centre, radius = state.models[command.command_model].at, state.options.command_range
        paint = _ACTIVE_RANGE if squadron.id == seen.active_squadron else _RANGE
        yield Shape(Figure.CIRCLE, Ink.ZONE, [centre], radius, seat=squadron.seat, paint=paint)
        for stray in command.out_of_command:
            line = [centre, state.models[stray].at]
            yield Shape(Figure.LINE, Ink.TERRAIN, line, seat=squadron.seat, paint=_TETHER)


def _marker(squadron: Squadron, at: Point) -> Iterator[Shape]:
    if squadron.broken or squadron.owes_test:
        text = sentences.BROKEN_MARKER if squadron.broken else sentences.OWES_TEST_MARKER
        paint = _BROKEN if squadron.broken else None
        yield Shape(Figure.LABEL, Ink.ALERT, [at], 64, text, squadron.seat, squadron.id, paint)


def _legend(seen: View) -> Iterator[tuple[Text, list[Shape]]]:
    origin = (0, 0)
    disc = Shape(Figure.CIRCLE, Ink.PIECE, [origin], 66)
    yield cards.HULL, list(counters.hull_ring(origin, 50, hull=3, full=4))
    yield Text("Command range", "Дальность команд"), [changed(disc, ink=Ink.ZONE, size=60)]
    yield cards.COMMAND_MODEL, [disc, counters.emblem(counters.FLAG, origin)]
    if seen.commodores:
        yield cards.COMMODORE, [disc, counters.emblem(counters.STAR, origin)]
    if any(squadron.out_of_command for squadron in seen.squadrons.values()):
        yield cards.OUT_OF_COMMAND, [changed(counters.alarm(origin), size=110)]
