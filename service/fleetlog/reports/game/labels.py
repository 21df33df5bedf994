"""Keeps a board's labels large and apart, since paper cannot be zoomed or hovered over."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from attrs import evolve as changed

from fleetlog.engine import Figure, Ink, Language, Picture, Shape, Text

__all__ = ["legible"]

_LETTER_WIDTH = 0.6
"""Of its height, on average."""
_LINES_TO_A_BOARD = 42
"""Letters any smaller would print at under 7 points."""
_SHIFTS = (0, 1, -3, -1, -4, 2, 3, -5)
"""In lines, best first. Three lines up is just above a piece whose label was below it."""
_MOST_SHAPES = 400
"""Every label is checked against all the others."""
_ROW = Text("{left}/{right}", "{left}/{right}")


class _Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def overlaps(self, other: "_Box") -> bool:
        return (
            2 * abs(self.x - other.x) < self.width + other.width
            and 2 * abs(self.y - other.y) < self.height + other.height
        )


def legible(picture: Picture, subjects: Collection[str], language: Language) -> Picture:
    """Moves labels off each other and off round pieces. Those of the `subjects` choose first."""
    labels = list(_joined(filter(_is_movable, picture.shapes)))
    taken = [
        _Box(*shape.points[0], 2 * shape.size, 2 * shape.size)
        for shape in picture.shapes
        if shape.figure is Figure.CIRCLE and shape.ink is Ink.PIECE
    ]
    shapes = [shape for shape in picture.shapes if not _is_movable(shape)]
    if len(labels) + len(taken) > _MOST_SHAPES:
        return changed(picture, shapes=[*shapes, *labels])
    for label in sorted(labels, key=lambda s: (s.subject not in subjects, s.ink is Ink.ALERT)):
        size = min(max(label.size, picture.height // _LINES_TO_A_BOARD), 2 * label.size)
        (x, y), line = label.points[0], size * 11 // 10
        width = _LETTER_WIDTH * size * len(label.text.render(language) if label.text else "")
        boxes = [_Box(x, y + shift * line, width, size) for shift in _SHIFTS]
        taken.append(min(boxes, key=lambda box: sum(map(box.overlaps, taken))))
        shapes.append(changed(label, size=size, points=[(x, int(taken[-1].y))]))
    return changed(picture, shapes=shapes)


def _joined(labels: Iterable[Shape]) -> Iterator[Shape]:
    """Paper has no coloured pills, so tags that stand in a row become one label."""
    for _, run in groupby(labels, key=lambda label: (label.points[0], label.ink)):
        first, *others = run
        for other in others:
            first = changed(first, text=_ROW.fill(left=first.text or "", right=other.text or ""))
        yield first


def _is_movable(shape: Shape) -> bool:
    return shape.figure is Figure.LABEL and shape.ink not in (Ink.DETAIL, Ink.GROUND)
