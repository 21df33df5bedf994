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
_STEPS_AWAY = (0.6, 1.7, 2.8)
"""In letters' heights from the edge of its piece: where else a name may go, above or below."""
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
    """Moves names off each other, off tags and off pieces. Those of the `subjects` choose first.

    A tag stays where it is, since nothing else says whose it is.
    """
    labels = list(_joined(filter(_floats, picture.shapes)))
    shapes = [shape for shape in picture.shapes if not _floats(shape)]
    bodies = [(shape.subject, _box_of(shape)) for shape in shapes if shape.ink is Ink.PIECE]
    taken, owners = [box for _, box in bodies], {name: box for name, box in bodies if name}
    if len(labels) + len(taken) > _MOST_SHAPES:
        return changed(picture, shapes=[*shapes, *labels])
    for label in sorted(labels, key=lambda s: (s.ink is Ink.CAPTION, s.subject not in subjects)):
        size = min(max(label.size, picture.height // _LINES_TO_A_BOARD), 2 * label.size)
        x, y = label.points[0]
        width = _LETTER_WIDTH * size * len(label.text.render(language) if label.text else "")
        boxes = [_Box(x, y, width, size)]
        if label.ink is Ink.CAPTION:
            boxes += _around(owners.get(label.subject or "", boxes[0]), width, size)
        taken.append(min(boxes, key=lambda box: sum(map(box.overlaps, taken))))
        shapes.append(changed(label, size=size, points=[(int(taken[-1].x), int(taken[-1].y))]))
    return changed(picture, shapes=shapes)


def _around(piece: _Box, width: float, size: int) -> Iterator[_Box]:
    """Places for a name, nearest first."""
    for step in _STEPS_AWAY:
        for side in (1, -1):
            yield _Box(piece.x, piece.y + side * (piece.height / 2 + step * size), width, size)


def _box_of(shape: Shape) -> _Box:
    xs, ys = zip(*shape.points, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    x, y = min(xs) + width / 2, min(ys) + height / 2
    return _Box(x, y, width + 2 * shape.size, height + 2 * shape.size)


def _joined(labels: Iterable[Shape]) -> Iterator[Shape]:
    """Paper has no coloured pills, so tags that stand in a row become one label."""
    for _, run in groupby(labels, key=lambda label: (label.points[0], label.ink)):
        first, *others = run
        for other in others:
            first = changed(first, text=_ROW.fill(left=first.text or "", right=other.text or ""))
        yield first


def _floats(shape: Shape) -> bool:
    return shape.figure is Figure.LABEL and shape.ink not in (Ink.DETAIL, Ink.GROUND)
