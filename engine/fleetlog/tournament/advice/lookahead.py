"""How many more rounds can be paired with no repeat: no rematch, and no second bye (T6)."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from fleetlog.tournament.state import Tournament

Meeting = frozenset[str | None]
"""Two players, or a player and None for a bye."""

LARGEST_FIELD = 64
"""A larger field would need dozens of rounds to run short of new opponents."""
_STEPS = 300_000


def meetings(tables: Iterable[Iterable[str]], *byes: str | None) -> list[Meeting]:
    """A round's tables and its byes."""
    return [*map(frozenset, tables), *(frozenset((bye, None)) for bye in byes if bye is not None)]


def past_meetings(state: Tournament) -> set[Meeting]:
    """Those of every round so far."""
    return {
        meeting
        for round in state.rounds
        for meeting in meetings((table.players for table in round.tables), *round.all_byes)
    }


class _OutOfSteps(Exception):
    pass


class Lookahead:
    """Searches the rounds to come, if everyone stays. All its searches share one budget of steps.

    A player is a bit, and `unmet[i]` has the bits of those whom player `i` has yet to meet.
    """

    def __init__(self, state: Tournament) -> None:
        active = state.active
        self._places: list[str | None] = [*active, *[None] * (len(active) % 2)]
        self._past = past_meetings(state)
        self._steps = _STEPS

    def clean_rounds(self, wanted: int, after: Iterable[Meeting] = ()) -> int:
        """How many of `wanted` rounds can follow these meetings with no repeat.

        What the search cannot settle counts as possible, so that it never raises a false alarm.
        """
        most = min(wanted, len(self._places) - 1)
        if len(self._places) > LARGEST_FIELD:
            return most
        met = self._past.union(after)
        unmet = [
            sum(1 << n for n, other in enumerate(self._places) if _is_new(one, other, met))
            for one in self._places
        ]
        most = min(most, *(each.bit_count() for each in unmet))
        with suppress(_OutOfSteps):
            while not self._can_pair(unmet, most):
                most -= 1
        return most

    def _can_pair(self, unmet: list[int], rounds: int) -> bool:
        # By Dirac's theorem, a round can be paired while everyone has half the field left to meet.
        if not rounds or min(map(int.bit_count, unmet)) - (rounds - 1) >= len(unmet) // 2:
            return True
        if _has_odd_group(unmet):
            return False
        everyone = (1 << len(unmet)) - 1
        return any(self._can_pair(left, rounds - 1) for left in self._rounds(unmet, everyone))

    def _rounds(self, unmet: list[int], waiting: int) -> Iterator[list[int]]:
        """For each way to pair those who are waiting, who would be left to meet."""
        if not waiting:
            yield unmet
            return
        self._steps -= waiting.bit_count()
        if self._steps < 0:
            raise _OutOfSteps
        one = min(_bits(waiting), key=lambda n: (unmet[n] & waiting).bit_count())
        for other in _bits(unmet[one] & waiting):
            left = unmet.copy()
            left[one] ^= 1 << other
            left[other] ^= 1 << one
            yield from self._rounds(left, waiting ^ (1 << one) ^ (1 << other))


def _is_new(one: str | None, other: str | None, met: set[Meeting]) -> bool:
    return one != other and frozenset((one, other)) not in met


def _has_odd_group(unmet: list[int]) -> bool:
    """Whether an odd number of players have only each other left to meet."""
    waiting = (1 << len(unmet)) - 1
    while waiting:
        group, grown = 0, waiting & -waiting
        while grown != group:
            group, newcomers = grown, grown ^ group
            for n in _bits(newcomers):
                grown |= unmet[n]
        if group.bit_count() % 2:
            return True
        waiting ^= group
    return False


def _bits(mask: int) -> list[int]:
    return [n for n in range(mask.bit_length()) if mask >> n & 1]
