"""A game's snapshots, as the store keeps them. Everything here blocks."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from attrs import frozen

from fleetlog.engine import Game, Refusal
from fleetlog.engine.codec import codec_for
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.service.games.fingerprint import fingerprint
from fleetlog.store import Store, StoreError

__all__ = ["Snapshots", "packed"]

_REMADE_AT_ONCE = 32


def packed(game: Game) -> bytes:
    """A snapshot, behind the fingerprint of the code that made it."""
    return fingerprint(game.rules) + zlib.compress(codec_for(game.rules).freeze(game), 1)


@frozen
class Snapshots:
    """One that is damaged is passed over. So is one that other code made, as it may be stale."""

    _store: Store
    _id: str
    _rules: AnyRuleSet

    def nearest(self, seq: int) -> Game | None:
        """The game in the latest snapshot at or before `seq`, if that one is of use."""
        if data := self._usable(seq):
            with suppress(zlib.error, Refusal):
                return codec_for(self._rules).thaw(zlib.decompress(data))
        return None

    def remake_if_stale(self, head: int, games: Iterable[Game]) -> None:
        """If the latest is of no use, replaces them all from `games`, one after each entry."""
        if self._usable(head):
            return
        # A full disk must not keep a game from being read.
        with suppress(StoreError):
            if seqs := self._store.snapshot_seqs(self._id):
                remade = ((game.seq, packed(game)) for game in games if game.seq in seqs)
                while some := dict(islice(remade, _REMADE_AT_ONCE)):
                    self._store.replace_snapshots(self._id, some)

    def _usable(self, seq: int) -> bytes | None:
        data, ours = self._store.snapshot(self._id, seq), fingerprint(self._rules)
        return data.removeprefix(ours) if data and data.startswith(ours) else None
