"""Each writer's share of one game's log. Snapshots count, with the entry that caused them."""

from collections import Counter

from fleetlog.engine import Actor, Game, Limits, Role, commands
from fleetlog.engine.play import is_action
from fleetlog.service.games.history import History
from fleetlog.service.node import reasons
from fleetlog.service.node.limits import LOG_BYTES, OPEN_DISPUTES
from fleetlog.store import Head, Store, Stored
from fleetlog.store.counts import snapshot_sizes

__all__ = ["LogShares", "stored_size"]

_TOURNAMENT_SHARES = 16
_ANSWERS = (commands.Accept, commands.Decline, commands.Concede)


def stored_size(stored: Stored) -> int:
    """What an entry adds to the store."""
    return len(stored.record.data) + len(stored.snapshot or b"")


class LogShares:
    """Who wrote what is read only once the log is so long that someone could be past a share."""

    def __init__(self, seats: int, limits: Limits) -> None:
        self._limits = limits
        # The judges together count as one more seat.
        self._share = self._players_room // (seats + 1 if seats else _TOURNAMENT_SHARES)
        self._seq = -1
        self._snapshots = 0
        self._written: Counter[str] | None = None

    @property
    def _players_room(self) -> int:
        """Judges have the last sixteenth to themselves."""
        return self._limits[LOG_BYTES] - self._limits[LOG_BYTES] // 16

    def is_behind(self, head: Head) -> bool:
        """Whether `catch_up` must come before `check`."""
        return self._seq < head.seq or self.needs_writers(head)

    def needs_writers(self, head: Head) -> bool:
        """Whether catching up means reading the whole log."""
        return self._written is None and head.size + self._snapshots >= self._share // 2

    def catch_up(self, store: Store, history: History, game: Game, head: Head) -> None:
        """Counts what the store has gained since. Blocks."""
        start, stop = self._seq + 1, head.seq + 1
        if recount := self.needs_writers(head):
            start = 0
        sizes = snapshot_sizes(store, game.terms.id, start, stop)
        if recount or self._written is not None:
            written = Counter(self._written)
            for record in history.records(max(start, game.terms.root + 1), stop):
                actor = history.codec.decode(record.data).actor
                written[_writer(actor)] += len(record.data) + sizes.get(record.seq, 0)
            self._written = written
        self._snapshots = (self._snapshots if start else 0) + sum(sizes.values())
        self._seq = head.seq

    def add(self, actor: Actor, stored: Stored) -> None:
        """Counts an entry that this node has just committed."""
        if stored.record.seq == self._seq + 1:
            self._seq += 1
            self._snapshots += len(stored.snapshot or b"")
            if self._written is not None:
                self._written[_writer(actor)] += stored_size(stored)

    def check(self, game: Game, head: Head, actor: Actor, command: object) -> None:
        """Talk has half of a share, so whoever spends it can still play. A judge can always end."""
        if actor.is_judging and isinstance(command, commands.Finish) and not head.finished:
            return
        most = self._limits[LOG_BYTES]
        if head.size + self._snapshots >= (most if actor.is_judging else self._players_room):
            raise reasons.LOG_FULL(most=most)
        if self._written and actor.role not in (Role.ADMIN, Role.ORGANISER):
            plays = is_action(command) or isinstance(command, _ANSWERS)
            share = self._share if plays else self._share // 2
            if self._written[_writer(actor)] >= share:
                raise reasons.LOG_SHARE_SPENT(most=share)
        if isinstance(command, commands.Dispute):
            own = sum(dispute.seat == actor.seat for dispute in game.disputes)
            if own >= self._limits[OPEN_DISPUTES]:
                raise reasons.TOO_MANY_DISPUTES(most=self._limits[OPEN_DISPUTES])


def _writer(actor: Actor) -> str:
    """A seat keeps its share when it gets a new token."""
    return f"judge {actor.credential}" if actor.is_judging else f"seat {actor.seat}"
