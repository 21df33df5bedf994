"""A node's owners."""

import time
from weakref import WeakValueDictionary

from fleetlog.engine import Limits
from fleetlog.service.node.limits import STORE_RATE
from fleetlog.service.node.shares.allowance import Clock
from fleetlog.service.node.shares.owner import Owner
from fleetlog.service.node.shares.processor import Demand

__all__ = ["Owners"]

_ALWAYS_KEPT = 1_024


class Owners:
    """It remembers an owner for as long as they have a call open, or an allowance to refill."""

    def __init__(self, limits: Limits, clock: Clock = time.monotonic) -> None:
        self._limits = limits
        self._clock = clock
        self._demand = Demand()
        self._known: WeakValueDictionary[tuple[str, str], Owner] = WeakValueDictionary()
        self._kept: set[Owner] = set()
        self._sweep_at = _ALWAYS_KEPT
        # The disk is the admin's own.
        lifted = Limits({**limits.settings, STORE_RATE.name: STORE_RATE.ceiling})
        self.admin = Owner(lifted, self._demand, clock, is_address=False)

    def __len__(self) -> int:
        return len(self._known)

    def of_token(self, credential: str) -> Owner:
        """The owner of the calls that are made with a token."""
        return self._find("token", credential)

    def of_address(self, address: str) -> Owner:
        """The owner of the calls that come from there with no token."""
        return self._find("address", address)

    def of_pages(self, address: str) -> Owner:
        """Pages come with no token, and must not wait behind their address's calls."""
        return self._find("pages", address)

    def of_bots(self, manager: str) -> Owner:
        """The bots in all of one organiser's games share one owner."""
        return self._find("bots", manager)

    def _find(self, kind: str, name: str) -> Owner:
        owner = self._known.get((kind, name))
        if owner is None:
            owner = Owner(self._limits, self._demand, self._clock, is_address=kind != "token")
            self._known[kind, name] = owner
        if len(self._kept) > self._sweep_at:
            self._kept = {kept for kept in self._kept if kept.calls.held or not kept.owes_nothing}
            self._sweep_at = _ALWAYS_KEPT + 2 * len(self._kept)
        self._kept.add(owner)
        return owner
