"""Pictures of a state, for programs that know no rules: terminals, reports and browsers."""

from collections.abc import Sequence
from enum import StrEnum
from math import hypot

from attrs import frozen

from fleetlog.engine.base.text import Text

__all__ = [
    "Axes",
    "Backdrop",
    "Card",
    "Fact",
    "Figure",
    "Footnote",
    "Grid",
    "Ink",
    "Paint",
    "Picture",
    "Piece",
    "Shape",
    "Sketch",
    "Span",
    "Tone",
    "Trace",
]


@frozen
class Span:
    """A run of characters in a `Sketch`, all in one colour: a seat's, faint, or plain."""

    text: str
    seat: str | None = None
    faint: bool = False


Sketch = Sequence[Sequence[Span]]
"""A drawing of the board for a terminal: lines of `Span`s, at most about 100 columns wide."""


class Figure(StrEnum):
    """The geometric kind of a `Shape`, which says what its points mean."""

    POLYGON = "polygon"
    LINE = "line"
    CIRCLE = "circle"
    """One point, and `size` is the radius. With two points it is stretched between them."""
    LABEL = "label"
    """One point, its centre, and `size` is the letters' height.

    In `Ink.CAPTION` it is a name, which is hidden if it would overlap another. In `Ink.PIECE` or
    `Ink.ALERT` it is drawn on a coloured badge, and badges at the same point form a row.
    """


class Ink(StrEnum):
    """What a `Shape` stands for. The program that draws it picks the colours."""

    GROUND = "ground"
    TERRAIN = "terrain"
    ZONE = "zone"
    """A see-through area, such as a range."""
    PIECE = "piece"
    WRECK = "wreck"
    DETAIL = "detail"
    """Drawn on top of a piece."""
    ALERT = "alert"
    CAPTION = "caption"


@frozen(cache_hash=True)
class Paint:
    """Exact colours for a `Shape` on the app's dark board, in place of those of its `Ink`.

    A colour is "#rrggbb", "#rrggbbaa", "seat" for that of the shape's seat, or "" for none. `width`
    and `dash` are in units of one 52nd of the picture's `cell`.
    """

    fill: str = ""
    stroke: str = ""
    width: float = 1
    dash: tuple[float, ...] = ()
    fill_opacity: float = 1
    stroke_opacity: float = 1
    shading: tuple[str, ...] = ()
    """Fills it like a ball, with these colours from its lit side to its dark one."""
    glow: str = ""
    clipped: bool = False
    """It is cut off at the edge of the ground."""


@frozen
class Shape:
    """One polygon, line, circle or label in a `Picture`. `subject` is the id of its piece."""

    figure: Figure
    ink: Ink
    points: Sequence[tuple[int, int]]
    size: int = 0
    text: Text | None = None
    seat: str | None = None
    subject: str | None = None
    paint: Paint | None = None

    @property
    def path(self) -> str:
        """Its outline as SVG path data. A label has none.

        >>> Shape(Figure.POLYGON, Ink.PIECE, [(0, 0), (4, 0), (0, 3)]).path
        'M0 0 4 0 0 3z'
        """
        if self.figure == Figure.LABEL:
            return ""
        if self.figure == Figure.CIRCLE:
            return _capsule(self.points[0], self.points[-1], self.size)
        line = "M" + " ".join([f"{x} {y}" for x, y in self.points])
        return line if self.figure == Figure.LINE else f"{line}z"


def _capsule(start: tuple[int, int], end: tuple[int, int], radius: int) -> str:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    arc = f"a{radius} {radius} 0 0 0"
    if not (length := hypot(dx, dy)):
        return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"
    sx, sy = round(dy * radius / length, 2), round(-dx * radius / length, 2)
    across, back = f"{-2 * sx} {-2 * sy}", f"{2 * sx} {2 * sy}"
    return f"M{x} {y}m{sx} {sy}{arc} {across}l{dx} {dy}{arc} {back}z"


class Tone(StrEnum):
    """How a `Fact` is emphasised."""

    PLAIN = "plain"
    GOOD = "good"
    INFO = "info"
    WARN = "warn"
    BAD = "bad"
    SPENT = "spent"
    """Struck out, like a weapon that has fired."""


@frozen
class Fact:
    """A few words on a `Card`, such as a status, and how they are emphasised."""

    text: Text
    tone: Tone = Tone.PLAIN


@frozen(kw_only=True)
class Card:
    """The description of a `Piece` that a tap on it shows. `stats` are names with their values."""

    kind: Text | None = None
    badges: Sequence[Fact] = ()
    stats: Sequence[tuple[Text, str]] = ()
    lines: Sequence[Fact] = ()
    lost: bool = False


@frozen
class Piece:
    """The details of one unit in a `Picture`. Its shapes, if any, have its `id` as `subject`."""

    id: str
    seat: str | None = None
    card: Card | None = None
    at: tuple[int, int] | None = None
    """The point that it turns about. A piece without one is listed, but cannot be tapped."""
    facing: int = 0
    """In degrees, clockwise from east."""
    outline: Sequence[Shape] = ()
    """The area to tap, highlighted when it is selected. By default, a circle round its shapes."""
    group: str | None = None
    """The id of one of the picture's `groups`."""


@frozen
class Footnote:
    """A line of text under the board, about `subject`.

    `progress` adds a bar, and is the amount done and the total.
    """

    subject: str
    text: Text
    seat: str | None = None
    progress: tuple[int, int] | None = None


@frozen
class Grid:
    """A `Picture`'s grid lines, given as one tile at the origin that repeats over the ground."""

    width: int
    height: int
    lines: Sequence[Shape]


@frozen
class Axes:
    """The coordinates that sentences use, for the app to write on a `Picture`'s ground.

    The place [a, b] is at `a * first + b * second`. With `every`, both are multiples of it.
    """

    first: tuple[int, int]
    second: tuple[int, int]
    every: int = 1


class Backdrop(StrEnum):
    """The background of a `Picture`, behind its ground."""

    PLAIN = "plain"
    STARS = "stars"


@frozen
class Picture:
    """A drawing of the board: shapes from back to front, in a box whose y grows downwards.

    Only the box and the shapes are required. A shape in `Ink.PIECE` with a subject can be tapped.
    """

    left: int
    top: int
    width: int
    height: int
    shapes: Sequence[Shape]
    pieces: Sequence[Piece] = ()
    """In the order in which the app lists them, which is also from back to front."""
    groups: Sequence[Piece] = ()
    """Squadrons and the like, under which their pieces are listed. Only their cards are shown."""
    notes: Sequence[Footnote] = ()
    legend: Sequence[tuple[Text, Sequence[Shape]]] = ()
    """Each symbol's meaning, and a sample of it that is centred on (0, 0) and half a cell wide."""
    cell: int = 0
    """The width that a finger should be able to tap, such as a hex's. The default is a twelfth of
    the picture."""
    spot: Shape | None = None
    """The outline of a place to tap, centred on (0, 0). By default, a circle one cell wide."""
    grid: Grid | None = None
    backdrop: Backdrop = Backdrop.PLAIN
    bounds: tuple[int, int, int, int] | None = None
    """The left, top, width and height of the whole board, if the box is only a part of it."""
    schematic: bool = False
    """Whether the positions mean nothing, so that a screen should list the pieces instead."""
    axes: Axes | None = None


@frozen
class Trace:
    """A line drawn over a `Picture`, to show a move or a shot."""

    start: tuple[int, int]
    end: tuple[int, int]
    shot: bool = False
