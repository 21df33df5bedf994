"""What the clients know of a run. The checker takes nobody else's word."""

import threading
from collections import Counter, defaultdict
from typing import NamedTuple

from attrs import Factory, define, field

from fleetlog.engine import Receipt

LAST = "last"
"""The id of the note that ends play in a game, up to which each watcher must read."""


class Answer(NamedTuple):
    """The end of a command's retries: a receipt, or None for a refusal."""

    id: str
    receipt: Receipt | None


@define
class GameRecord:
    sent: dict = Factory(dict)
    """Each command, by its id. The scenario is None."""
    answers: list = Factory(list)
    receipts: set = Factory(set)
    """From replies, reads and watches alike."""
    views: list = Factory(list)
    """For each watcher, the receipts of the entries that it was shown, as they came."""


@define
class CupRecord:
    names: dict
    winners: dict = Factory(dict)
    """By the id of each game whose end was acknowledged."""


@define
class Ledger:
    key: str = ""
    """The fingerprint of the signing key, from before the first fault."""
    games: dict = Factory(lambda: defaultdict(GameRecord))
    cups: dict = Factory(dict)
    counts: Counter = Factory(Counter)
    strikes: Counter = Factory(Counter)
    """The faults whose effect was seen, by name."""
    troubles: list = Factory(list)
    """Complaints that were plain at once, such as an error that no fault excuses."""
    _lock: threading.Lock = field(factory=threading.Lock, init=False)

    def count(self, *names):
        with self._lock:
            self.counts.update(names)

    def keep(self, sent):
        """Keeps a receipt from the wire."""
        receipt = Receipt(sent.game, sent.seq, sent.hash, sent.public_key, sent.signature)
        with self._lock:
            self.games[sent.game].receipts.add(receipt)
        return receipt
