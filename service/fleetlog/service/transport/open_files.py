"""The system's limit on open files, which every connection counts against."""

import logging
import os
import sys
import time
from contextlib import suppress

__all__ = ["OpenFiles", "raise_limit"]

log = logging.getLogger(__name__)

_ENOUGH = 2**20
_QUIET_SECONDS = 60
"""Between two warnings in the log."""

if sys.platform == "win32":

    def raise_limit() -> None:
        """Windows has no such limit on sockets."""

    def _limit() -> int:
        return sys.maxsize

else:
    import resource

    def raise_limit() -> None:
        """Raises this process's soft limit as far as the system lets it."""
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _ENOUGH if hard == resource.RLIM_INFINITY else min(hard, _ENOUGH)
        # macOS calls its hard limit infinite, and refuses anything above a ceiling of its own.
        while wanted > _limit():
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            wanted //= 2

    def _limit() -> int:
        soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        return sys.maxsize if soft == resource.RLIM_INFINITY else soft


class OpenFiles:
    """How near the process is to its limit.

    A new file gets the lowest free number, so its number says how many are open at least.
    """

    def __init__(self) -> None:
        self._next_warning = 0.0

    def are_scarce(self, newest: int) -> bool:
        """Whether three quarters are in use, given the number of a file that was just opened."""
        return newest >= _limit() * 3 // 4

    def are_spent(self, newest: int) -> bool:
        """Whether only the last eighth is left, which is for the store and for saying no."""
        limit = _limit()
        if newest < limit * 7 // 8:
            return False
        if time.monotonic() >= self._next_warning:
            self._next_warning = time.monotonic() + _QUIET_SECONDS
            log.error(
                "too many open files: the limit is %s, so new connections get 503. "
                "Raise the hard limit (ulimit -n, or LimitNOFILE under systemd) and restart",
                limit,
            )
        return True

    def have_room(self) -> bool:
        """Whether a new connection would be served."""
        try:
            newest = os.open(os.devnull, os.O_RDONLY)
        except OSError:
            newest = _limit()
        else:
            os.close(newest)
        return not self.are_spent(newest)
