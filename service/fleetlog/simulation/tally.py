"""What a simulation's games add up to."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from attrs import define, field

from fleetlog.engine.ruleset import Condition, Survival
from fleetlog.simulation import reasons
from fleetlog.simulation.estimates import Rate, Spread
from fleetlog.simulation.matchup import Matchup, Outcome

__all__ = ["EVEN_UP_TO", "Balance", "Tally", "UnitTally", "Verdict"]

EVEN_UP_TO = 0.6
"""The largest share of the games that the stronger side may take in an even scenario."""
_HOPELESS_AFTER = 10


class Balance(StrEnum):
    """What the games show. Until there are enough of them, it is unclear."""

    EVEN = "even"
    SLIGHT_EDGE = "slight_edge"
    UNEVEN = "uneven"
    UNCLEAR = "unclear"


class Verdict(NamedTuple):
    """The balance, and the side that it favours, if it is sure to favour one."""

    balance: Balance
    favourite: str | None = None


@define
class UnitTally:
    """How one unit fared in the games that were finished."""

    start: Condition
    ends: Counter[Survival] = field(factory=Counter)
    _health: int = 0

    def add(self, survival: Survival, health: int) -> None:
        """Counts the end of one game."""
        self.ends[survival] += 1
        self._health += health if survival is Survival.SURVIVED else 0

    def share(self, survival: Survival) -> float:
        """Of the games, how many it ended so."""
        return self.ends[survival] / self.ends.total()

    @property
    def health(self) -> float | None:
        """The share of its health that it had left when it survived, on average."""
        full = (self.start.health or 0) * self.ends[Survival.SURVIVED]
        return self._health / full if full else None


class Tally:
    """Add the outcomes in the order of their numbers. It does not grow with the games."""

    def __init__(self, matchup: Matchup) -> None:
        self.matchup = matchup
        self.games = self.draws = self.unfinished = 0
        self.wins = dict.fromkeys(matchup.sides, 0)
        self.wins_by_seat = dict.fromkeys(matchup.sides, 0)
        """Whichever force sat there."""
        self.scores = {side: Counter[int]() for side in matchup.sides}
        """How many games ended with each score."""
        self.units = [UnitTally(unit) for unit in matchup.units]
        self.first_unfinished: int | None = None
        self._wins_by_lead: dict[str, dict[int, int]] = {side: {} for side in matchup.sides}
        self._leads = {side: Counter[int]() for side in matchup.sides}

    def add(self, outcome: Outcome) -> None:
        """Counts a game. If none of the first few was finished, refuses to go on."""
        self.games += 1
        if (result := outcome.result) is None:
            self.unfinished += 1
            self.first_unfinished = self.first_unfinished or outcome.number
            if self.games == _HOPELESS_AFTER:
                self.check_any_finished()
            return
        for side, score in result.scores.items():
            self.scores[side][score] += 1
        for unit, fate in zip(self.units, outcome.units, strict=True):
            unit.add(*fate)
        if result.winner is None or outcome.winning_seat is None:
            self.draws += 1
            return
        self.wins[result.winner] += 1
        self.wins_by_seat[outcome.winning_seat] += 1
        others = (score for side, score in result.scores.items() if side != result.winner)
        lead = result.scores[result.winner] - max(others)
        self._leads[result.winner][lead] += 1
        self._wins_by_lead[result.winner].setdefault(lead, outcome.number)

    def check_any_finished(self) -> None:
        """Refuses a simulation that has nothing to report."""
        if self.games == self.unfinished:
            raise reasons.NEVER_ENDS(most=self.matchup.settings.most_commands)

    def rate(self, count: int) -> Rate:
        """That many games, as a share of all."""
        return Rate.of(count, self.games)

    def units_by_side(self) -> list[UnitTally]:
        """Those that start with no side come last."""
        places = {side: place for place, side in enumerate(self.wins)}
        return sorted(self.units, key=lambda unit: places.get(unit.start.seat or "", len(places)))

    def spreads(self) -> dict[str, Spread]:
        """Each side's scores, once a game has been finished."""
        return {side: Spread.of(scores) for side, scores in self.scores.items() if scores}

    def typical_wins(self) -> dict[str, int]:
        """For each side that has won, the number of a game that it won by its median lead."""
        return {
            side: self._wins_by_lead[side][Spread.of(leads).median]
            for side, leads in self._leads.items()
            if leads
        }

    def verdict(self) -> Verdict:
        """Compares the sides that won most and least. A draw counts as half a win for each."""
        leader, *_, last = sorted(self.wins, key=lambda side: -self.wins[side])
        games = self.wins[leader] + self.wins[last] + self.draws
        rate = Rate.of(self.wins[leader] + self.draws / 2, games)
        is_close = rate.high <= EVEN_UP_TO
        if rate.low > 0.5:
            return Verdict(Balance.SLIGHT_EDGE if is_close else Balance.UNEVEN, leader)
        return Verdict(Balance.EVEN if is_close else Balance.UNCLEAR)
