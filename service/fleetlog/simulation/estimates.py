"""The statistics of a simulation."""

from collections import Counter
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

__all__ = ["Rate", "Spread"]

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A share of some games, and its 95% confidence interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: float, games: int) -> "Rate":
        """By Wilson's interval, which holds even for a side that wins every game.

        >>> [round(each, 4) for each in Rate.of(81, 263)]
        [0.308, 0.2553, 0.3662]
        """
        if not games:
            return cls(0, 0, 1)
        share, weight = count / games, games + _Z**2
        middle = (count + _Z**2 / 2) / weight
        reach = _Z * sqrt(count * (1 - share) + _Z**2 / 4) / weight
        return cls(share, middle - reach if count else 0, middle + reach if count < games else 1)


class Spread(NamedTuple):
    """How a score varied. The middle half of the games lie between the quartiles."""

    mean: float
    least: int
    lower_quartile: int
    median: int
    upper_quartile: int
    most: int

    @classmethod
    def of(cls, games_by_score: Counter[int]) -> "Spread":
        """Each figure but the mean is a score that some game had.

        >>> Spread.of(Counter([0, 10, 10, 30, 100]))
        Spread(mean=30.0, least=0, lower_quartile=10, median=10, upper_quartile=30, most=100)
        """
        scores = sorted(games_by_score.elements())
        return cls(fmean(scores), *(scores[round(n * (len(scores) - 1) / 4)] for n in range(5)))
