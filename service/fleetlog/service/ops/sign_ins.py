"""Failed sign-ins, in the server's log."""

import asyncio
import logging
from collections import Counter

from fleetlog.engine import Code, Refusal

__all__ = ["FailedSignIns"]

log = logging.getLogger(__name__)

_SECONDS = 60
_LINES = 50
_LINES_FOR_ONE_ADDRESS = 5


class FailedSignIns:
    """Logs the first few of each minute and counts the rest, so that nobody can fill the disk."""

    def __init__(self) -> None:
        self._logged: Counter[str] = Counter()
        self._unlogged = 0

    def note(self, address: str, refusal: Refusal) -> None:
        """Takes the refusal of a token. Nothing that the caller wrote goes in the log."""
        if refusal.code is not Code.UNAUTHENTICATED:
            return
        if not self._logged:
            asyncio.get_running_loop().call_later(_SECONDS, self.sum_up)
        if self._logged[address] < _LINES_FOR_ONE_ADDRESS and self._logged.total() < _LINES:
            self._logged[address] += 1
            log.warning("failed sign-in from %s: %s", address, refusal.id)
        else:
            self._unlogged += 1

    def sum_up(self) -> None:
        """Ends the minute."""
        if self._unlogged:
            log.warning("failed sign-ins in the last minute, not listed above: %d", self._unlogged)
        self._logged.clear()
        self._unlogged = 0
