"""The table as a picture. Referee mode, with no positions, is a roster."""

from collections.abc import Iterator

from fleetlog.engine import Figure, Ink, Picture, Shape, Text, verbatim
from fleetlog.rules.squadrons.chapters import break_tests
from fleetlog.rules.squadrons.drawing.captions import model_caption
from fleetlog.rules.squadrons.state import Model, Squadron, State
from fleetlog.rules.squadrons.words import sentences

_Spot = tuple[int, int]

_RADIUS, _LETTERS, _MARGIN = 70, 70, 300
_CELL_WIDTH, _CELL_HEIGHT, _CELLS_IN_ROW = 600, 420, 6


def picture(state: State) -> Picture:
    """Units are hundredths of an inch."""
    return _roster(state) if state.refereed else _board(state)


def _board(state: State) -> Picture:
    width, height = state.options.table
    shapes = [_ground(width, height)]
    for squadron in state.squadrons.values():
        if leader := break_tests.command_model(state, squadron):
            shapes.append(_circle(leader, Ink.ZONE, leader.at, state.options.command_range))
    for model in sorted(state.models.values(), key=lambda model: not model.is_lost):
        shapes += _piece(state, model, model.at)
    for squadron in state.squadrons.values():
        if (first := next(state.survivors(squadron), None)) and (marker := _marker(squadron)):
            spot = (first.at.x, first.at.y - 2 * _RADIUS)
            shapes.append(_label(squadron, Ink.ALERT, spot, marker))
    shapes.sort(key=lambda shape: shape.figure is Figure.LABEL)  # no piece hides a name
    return Picture(-_MARGIN, -_MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN, shapes)


def _roster(state: State) -> Picture:
    shapes: list[Shape] = []
    top = 0
    for seat in state.seats:
        for squadron in state.fleet(seat):
            x, y = _CELL_WIDTH, top + _CELL_HEIGHT // 2
            shapes.append(_label(squadron, Ink.CAPTION, (x, y - _LETTERS), verbatim(squadron.id)))
            if marker := _marker(squadron):
                shapes.append(_label(squadron, Ink.ALERT, (x, y + _LETTERS // 2), marker))
            for place, model in enumerate(state.members(squadron)):
                row, column = divmod(place, _CELLS_IN_ROW)
                spot = (x + (column + 1) * _CELL_WIDTH, y + row * _CELL_HEIGHT - _LETTERS)
                shapes += _piece(state, model, spot)
            top += -(-len(squadron.models) // _CELLS_IN_ROW) * _CELL_HEIGHT
    longest = max(len(squadron.models) for squadron in state.squadrons.values())
    width = (min(longest, _CELLS_IN_ROW) + 2) * _CELL_WIDTH
    return Picture(0, 0, width, top, [_ground(width, top), *shapes])


def _ground(width: int, height: int) -> Shape:
    return Shape(Figure.POLYGON, Ink.GROUND, [(0, 0), (width, 0), (width, height), (0, height)])


def _circle(model: Model, ink: Ink, spot: _Spot, radius: int) -> Shape:
    return Shape(Figure.CIRCLE, ink, [spot], radius, seat=model.seat, subject=model.id)


def _label(about: Model | Squadron, ink: Ink, spot: _Spot, text: Text) -> Shape:
    return Shape(Figure.LABEL, ink, [spot], _LETTERS, text, about.seat, about.id)


def _marker(squadron: Squadron) -> Text | None:
    if squadron.broken:
        return sentences.BROKEN_MARKER
    return sentences.OWES_TEST_MARKER if squadron.owes_test else None


def _piece(state: State, model: Model, spot: _Spot) -> Iterator[Shape]:
    radius = 2 * _RADIUS // 3 if model.profile.attached else _RADIUS
    yield _circle(model, Ink.WRECK if model.is_lost else Ink.PIECE, spot, radius)
    if state.commodores.get(model.seat) == model.id:
        yield _label(model, Ink.DETAIL, spot, verbatim("★"))
    if state.refereed or not model.is_lost:
        x, y = spot
        yield _label(
            model, Ink.CAPTION, (x, y + _RADIUS + _LETTERS), verbatim(model_caption(state, model))
        )
