"""An amount that is spent, and comes back at a steady rate."""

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

    def spend(self, amount: float) -> None:
        """Any thread may. Two at once can lose one's amount, which is not worth a lock."""
        moment = self._clock()
        self._spent = self._owed(moment) + amount, moment

    def _owed(self, moment: float) -> float:
        amount, since = self._spent
        return max(0.0, amount - max(0.0, moment - since) * self._rate)
