"""One measured row of the table."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """Fleetlog's figure, beside another if there is one to compare it with."""

    measure: str
    unit: str
    fleetlog: float
    against: str | None = None
    other: float | None = None

    @property
    def ratio(self):
        return None if self.other is None else self.fleetlog / self.other

    def cells(self):
        ours = f"{self.measure} ({self.unit})", _rounded(self.fleetlog)
        if self.other is None:
            return *ours, "", ""
        return *ours, f"{_rounded(self.other)} {self.against}", f"{self.ratio:.2f}"


def _rounded(number):
    rounded = float(f"{number:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def in_turns(*contenders, rounds=5):
    """Each contender's median. They take turns, since a shared machine's speed drifts."""
    results = [[contender() for contender in contenders] for _ in range(rounds)]
    return [statistics.median(figures) for figures in zip(*results, strict=True)]
