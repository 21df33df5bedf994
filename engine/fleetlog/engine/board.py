"""Pictures of a state, for programs that know no rules: terminals, reports and browsers."""

from collections.abc import Sequence
from enum import StrEnum

from attrs import frozen

from fleetlog.engine.text import Text

__all__ = ["Figure", "Ink", "Picture", "Shape", "Sketch", "Span"]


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
    """One point, and `size` is the radius."""
    LABEL = "label"
    """One point, its centre, and `size` is the letters' height."""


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


@frozen
class Shape:
    """One figure. `subject` is the id of the unit that it belongs to."""

    figure: Figure
    ink: Ink
    points: Sequence[tuple[int, int]]
    size: int = 0
    text: Text | None = None
    seat: str | None = None
    subject: str | None = None


@frozen
class Picture:
    """Shapes from back to front, in a box whose y grows downwards."""

    left: int
    top: int
    width: int
    height: int
    shapes: Sequence[Shape]
