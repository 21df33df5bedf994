"""Pictures of a state, for programs that know no rules: terminals, reports and browsers."""

from collections.abc import Sequence
from enum import StrEnum
from math import hypot

from attrs import frozen

from fleetlog.engine.base.text import Text

__all__ = [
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
    """Characters in one colour: a seat's, faint, or plain."""

    text: str
    seat: str | None = None
    faint: bool = False


Sketch = Sequence[Sequence[Span]]
"""Lines for a terminal, at most about 100 columns wide."""


class Figure(StrEnum):
    """What a shape's points mean."""

    POLYGON = "polygon"
    LINE = "line"
    CIRCLE = "circle"
    """One point, and `size` is the radius. With two points it is stretched between them."""
    LABEL = "label"
    """One point, its centre, and `size` is the letters' height.

    A caption is a name, which gives way in a crowd. A label in the ink of a piece or an alert is
    a tag on a coloured pill, and tags at the same point stand in a row.
    """


class Ink(StrEnum):
    """What a shape stands for. Whoever draws it picks the colours."""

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
    """A shape's own look on the app's dark board, in place of its ink's.

    A colour is "#rrggbb", "#rrggbbaa", "seat" for that of the shape's seat, or "" for none.
    `width` and `dash` are in pixels, 52 to the picture's `cell`.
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
    """One figure. `subject` is the id of the piece that it belongs to."""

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
    """How a fact stands out."""

    PLAIN = "plain"
    GOOD = "good"
    INFO = "info"
    WARN = "warn"
    BAD = "bad"
    SPENT = "spent"
    """Struck out, like a weapon that has fired."""


@frozen
class Fact:
    """A few words on a card."""

    text: Text
    tone: Tone = Tone.PLAIN


@frozen(kw_only=True)
class Card:
    """A piece in words. `stats` are names with their values."""

    kind: Text | None = None
    badges: Sequence[Fact] = ()
    stats: Sequence[tuple[Text, str]] = ()
    lines: Sequence[Fact] = ()
    lost: bool = False


@frozen
class Piece:
    """More about the `subject` of some shapes, or about a unit that has none."""

    id: str
    seat: str | None = None
    card: Card | None = None
    at: tuple[int, int] | None = None
    """The point that it turns about. A piece without one is listed, but cannot be tapped."""
    facing: int = 0
    """In degrees, clockwise from east."""
    outline: Sequence[Shape] = ()
    """What takes a tap, and is lit when it is picked. By default, a circle round its shapes."""
    group: str | None = None
    """The id of one of the picture's `groups`."""


@frozen
class Footnote:
    """What the shapes cannot show about `subject`. `progress` is how much is done, of how much."""

    subject: str
    text: Text
    seat: str | None = None
    progress: tuple[int, int] | None = None


@frozen
class Grid:
    """Lines in a tile at the origin, which is repeated all over the ground."""

    width: int
    height: int
    lines: Sequence[Shape]


class Backdrop(StrEnum):
    """What lies behind the ground."""

    PLAIN = "plain"
    STARS = "stars"


@frozen
class Picture:
    """Shapes from back to front, in a box whose y grows downwards.

    Nothing else is needed for a board: the shapes in `Ink.PIECE` that have a subject can be tapped.
    """

    left: int
    top: int
    width: int
    height: int
    shapes: Sequence[Shape]
    pieces: Sequence[Piece] = ()
    """In the order of a roster, which is also from back to front."""
    groups: Sequence[Piece] = ()
    """Squadrons and the like, under which a roster lists their pieces. Only their cards show."""
    notes: Sequence[Footnote] = ()
    legend: Sequence[tuple[Text, Sequence[Shape]]] = ()
    """Each sign's meaning, and a sample about the origin that is half a cell wide."""
    cell: int = 0
    """The width that a finger should be able to tap, such as a hex's. The default is a twelfth of
    the picture."""
    spot: Shape | None = None
    """The outline of a place to tap, about the origin. By default, a circle one cell wide."""
    grid: Grid | None = None
    backdrop: Backdrop = Backdrop.PLAIN
    bounds: tuple[int, int, int, int] | None = None
    """The left, top, width and height of the whole board, if the box is only a part of it."""
    schematic: bool = False
    """The places mean nothing, so a screen lists the pieces instead."""


@frozen
class Trace:
    """A move or a shot, drawn over the picture."""

    start: tuple[int, int]
    end: tuple[int, int]
    shot: bool = False
