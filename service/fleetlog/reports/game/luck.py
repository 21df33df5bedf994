"""A seat's dice against a fair die's."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from math import exp, lgamma, log

from attrs import frozen

__all__ = ["Luck"]

_TAIL = 0.025


@frozen
class Luck:
    """How often each face came up for one seat, on dice of one size.

    >>> luck = Luck("red", [10, 10, 10, 10, 10, 10])
    >>> luck.expected, luck.usual, luck.mean
    (10.0, (5, 16), 350)
    """

    seat: str
    counts: Sequence[int]

    @property
    def sides(self) -> int:
        """The size of the dice."""
        return len(self.counts)

    @property
    def rolled(self) -> int:
        """How many dice there were."""
        return sum(self.counts)

    @property
    def mean(self) -> int:
        """The average face, in hundredths."""
        total = sum(face * count for face, count in enumerate(self.counts, 1))
        return round(100 * total / self.rolled)

    @property
    def fair_mean(self) -> int:
        """A fair die's, in hundredths."""
        return 50 * (self.sides + 1)

    @property
    def expected(self) -> float:
        """How often a fair die shows each face, on average."""
        return self.rolled / self.sides

    @cached_property
    def usual(self) -> tuple[int, int]:
        """The least and the most times that a fair die shows one face, 19 times in 20 or more."""
        at_most = list(accumulate(map(self._chance_of, range(self.rolled + 1))))
        least = next(count for count, chance in enumerate(at_most) if chance > _TAIL)
        most = next(count for count, chance in enumerate(at_most) if chance >= 1 - _TAIL)
        return least, most

    def _chance_of(self, count: int) -> float:
        """The binomial chance, in logarithms, since a long game's terms would overflow."""
        if self.sides == 1:
            return float(count == self.rolled)
        others = self.rolled - count
        ways = lgamma(self.rolled + 1) - lgamma(count + 1) - lgamma(others + 1)
        return exp(ways + others * log(self.sides - 1) - self.rolled * log(self.sides))
