"""An amount that is spent, and comes back at a steady rate."""

import math
from collections.abc import Callable

__all__ = ["Allowance", "Clock"]

Clock = Callable[[], float]


class Allowance:
    """It holds up to `most`, and fills from nothing in that many `seconds`. It can be overdrawn.

    >>> forks = Allowance(2, seconds=60, clock=lambda: 0)
    >>> forks.spend(3)
    >>> forks.left
    -1.0
    """

    def __init__(self, most: float, seconds: float, clock: Clock) -> None:
        self.most = most
        self._rate = most / seconds
        self._clock = clock
        self._spent = 0.0, clock()

    @property
    def left(self) -> float:
        """What can be spent now."""
        return self.most - self._owed(self._clock())

    @property
    def is_full(self) -> bool:
        """Whether all that was spent has come back."""
        return self.left == self.most

    def spend(self, amount: float, floor: float = -math.inf) -> None:
        """What would take it below `floor` is forgiven.

        Any thread may spend. Two at once can lose one's amount, which is not worth a lock.
        """
        moment = self._clock()
        owed = self._owed(moment)
        if (room := self.most - floor - owed) > 0:
            self._spent = owed + (amount if amount < room else room), moment

    def _owed(self, moment: float) -> float:
        """A command asks this a dozen times, and `max` would double its cost."""
        owed, since = self._spent
        if moment > since:
            owed -= (moment - since) * self._rate
        return owed if owed > 0 else 0.0
