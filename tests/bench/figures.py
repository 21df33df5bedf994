"""One measured row of the table."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """Fleetlog's figure beside another. The target bounds their ratio."""

    measure: str
    unit: str
    fleetlog: float
    against: str
    other: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def ratio(self):
        return self.fleetlog / self.other

    @property
    def met(self):
        if self.at_least is not None:
            return self.ratio >= self.at_least
        return None if self.at_most is None else self.ratio <= self.at_most

    def cells(self):
        target = f"≥ {self.at_least}" if self.at_least else self.at_most and f"≤ {self.at_most}"
        return (
            f"{self.measure} ({self.unit})",
            _rounded(self.fleetlog),
            f"{_rounded(self.other)} {self.against}",
            f"{self.ratio:.2f}",
            target or "",
            {True: "met", False: "missed", None: ""}[self.met],
        )


def _rounded(number):
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def in_turns(*contenders, rounds=5):
    """Each contender's median. They take turns, since a shared machine's speed drifts."""
    results = [[contender() for contender in contenders] for _ in range(rounds)]
    return [statistics.median(figures) for figures in zip(*results, strict=True)]
