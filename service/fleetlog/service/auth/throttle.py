"""The limit on a token's commands a second."""

import time
from collections.abc import Callable

from fleetlog.service.node import reasons

__all__ = ["Throttle"]


class Throttle:
    """Counts commands in whole seconds, so it remembers only the tokens of the last one."""

    def __init__(self, rate: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._began = clock()
        self._counts: dict[str, int] = {}

    def admit(self, credential: str) -> None:
        """Counts a command, or refuses it."""
        if (moment := self._clock()) - self._began >= 1:
            self._began, self._counts = moment, {}
        count = self._counts[credential] = self._counts.get(credential, 0) + 1
        if count > self._rate:
            raise reasons.TOO_FAST(most=self._rate)
