"""Axial hexes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from operator import sub
from typing import Annotated, NamedTuple

from fleetlog.engine import AtLeast, AtMost

DIRECTIONS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))

Facing = Annotated[int, AtLeast(0), AtMost(5)]


class Hex(NamedTuple):
    """A hex, in axial coordinates. Directions 0 to 5 are [1,0] [1,-1] [0,-1] [-1,0] [-1,1] [0,1].

    >>> Hex(0, 0).step(1, 2), Hex(2, -2).distance(Hex(0, 1))
    (Hex(q=2, r=-2), 3)
    """

    q: int
    r: int

    def step(self, direction: int, hexes: int = 1) -> "Hex":
        """The hex that many away in a direction."""
        dq, dr = DIRECTIONS[direction]
        return _hex((self.q + dq * hexes, self.r + dr * hexes))

    def distance(self, other: "Hex") -> int:
        """How many steps apart two hexes are."""
        dq, dr = self.q - other.q, self.r - other.r
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def neighbours(self) -> list["Hex"]:
        """The six hexes beside this one, by direction."""
        return [_hex((self.q + dq, self.r + dr)) for dq, dr in DIRECTIONS]


CENTRE = Hex(0, 0)

_hex = partial(tuple.__new__, Hex)
"""Makes a hex from a pair in half the time that `Hex` takes."""


def line(bow: Hex, facing: int, segments: int) -> tuple[Hex, ...]:
    """A ship's hexes: its bow, and the rest behind it."""
    (q, r), (dq, dr) = bow, DIRECTIONS[facing]
    hexes = [bow]
    for back in range(1, segments):
        hexes.append(_hex((q - dq * back, r - dr * back)))
    return tuple(hexes)


def gap(these: Sequence[Hex], those: Sequence[Hex]) -> int:
    """The distance between two shapes' nearest hexes."""
    return (
        min([abs(q - a) + abs(r - b) + abs(q + r - a - b) for q, r in these for a, b in those]) // 2
    )


def rings(shape: Iterable[Hex]) -> Iterator[list[Hex]]:
    """The hexes 1 away from a shape, then 2, and so on for ever, each ring by q and then r."""
    inner, edge = set[Hex](), set(shape)
    while True:
        inner, edge = edge, {near for at in edge for near in at.neighbours()} - edge - inner
        yield sorted(edge)


class Bounds(NamedTuple):
    """The least and the most of a shape's q, of its r, and of their sum."""

    lows: tuple[int, ...]
    highs: tuple[int, ...]

    @classmethod
    def of(cls, shape: Sequence[Hex]) -> "Bounds":
        """The smallest bounds that hold the shape."""
        axes = list(zip(*[(q, r, q + r) for q, r in shape], strict=True))
        return cls(tuple(map(min, axes)), tuple(map(max, axes)))

    def gap(self, other: "Bounds") -> int:
        """A quick `gap`: exact for two lines, and never too great for any shapes."""
        return max(0, *map(sub, self.lows, other.highs), *map(sub, other.lows, self.highs))
