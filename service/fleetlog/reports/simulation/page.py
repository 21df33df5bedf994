"""Fills the page's template."""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from fleetlog.engine import Language
from fleetlog.engine.ruleset import Survival
from fleetlog.reports.templating import seat_colours, templates_of
from fleetlog.simulation import Tally, words

__all__ = ["render_simulation"]

_MOST_BARS = 16


def render_simulation(tally: Tally, language: Language) -> str:
    """The page, for a simulation in which some game was finished."""
    bins = _bins(tally.scores)
    histograms = {side: _histogram(scores, bins) for side, scores in tally.scores.items()}
    return (
        templates_of(__package__, language)
        .get_template("simulation.html")
        .render(
            words=words,
            tally=tally,
            colours=seat_colours(tally.matchup.sides),
            survivals=list(Survival),
            bins=bins,
            histograms=histograms,
            tallest=max(map(max, histograms.values())),
        )
    )


def _bins(scores: Mapping[str, Counter[int]]) -> range:
    """Where each bar starts. All sides share them, so that their plots can be compared.

    >>> _bins({"red": Counter([0, 390]), "blue": Counter([780])})
    range(0, 781, 50)
    """
    least, most = min(map(min, scores.values())), max(map(max, scores.values()))
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if most // step - least // step < _MOST_BARS)
    return range(least // step * step, most + 1, step)


def _histogram(scores: Counter[int], bins: range) -> list[int]:
    games = [0] * len(bins)
    for score, times in scores.items():
        games[(score - bins.start) // bins.step] += times
    return games
