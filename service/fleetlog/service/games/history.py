"""One game's log, as it is in the store. Everything here blocks."""

import logging
import os
from collections.abc import Iterable, Iterator

from attrs import define

from fleetlog.engine import Actor, Entry, Game
from fleetlog.engine.base import digest
from fleetlog.engine.codec import Codec, codec_for
from fleetlog.engine.events import DiceCommitted, GameFinished
from fleetlog.engine.play import Step, Vault
from fleetlog.engine.record import GENESIS, Record, Timeline, deserves_snapshot, next_hash, rules_of
from fleetlog.engine.ruleset import RuleSets
from fleetlog.service.games.snapshots import Snapshots, packed
from fleetlog.service.games.standings import Standing
from fleetlog.service.node.shares import with_checkpoints
from fleetlog.store import Damaged, Head, Store, Stored
from fleetlog.store.damage import BAD_SECRET
from fleetlog.store.lists import seat_bits

__all__ = ["History", "Logged", "command_key", "to_stored"]

log = logging.getLogger(__name__)

CHECKED_ON_OPENING = 1_024
"""The latest entries, which is all of most games. Any other is checked when it is read."""


@define(eq=False)
class Logged:
    """A stored entry and the game after it."""

    record: Record
    entry: Entry
    game: Game


def command_key(actor: Actor, command_id: str) -> bytes:
    """Stands for a command's id in the store. Each credential has ids of its own."""
    return digest("command", actor.credential, command_id)[:16]


def to_stored(step: Step, before: Head | None, vault: Vault | None) -> tuple[Stored, Head]:
    """A step as the store takes it, with any new secret that `vault` made for it."""
    entry, game = step
    codec = codec_for(game.rules)
    data = codec.encode(entry)
    record = Record(entry.seq, data, next_hash(before.hash if before else GENESIS, data))
    commitments = [event.commitment for event in entry.events if isinstance(event, DiceCommitted)]
    secrets = [bytes.fromhex(vault.reveal(commitment)) for commitment in commitments if vault]
    stored = Stored(record, command_key(entry.actor, entry.id), secrets, snapshot_of(step))
    return stored, head_after(record, step, before)


def snapshot_of(step: Step) -> bytes | None:
    """The game after a step as the store keeps it, if that step deserves a snapshot."""
    if step.entry.seq == 0 or not deserves_snapshot(step.entry):
        return None
    return packed(step.game)


def head_after(record: Record, step: Step, before: Head | None) -> Head:
    """The head of a log that ends with this record."""
    entry, game = step
    standing = Standing.of(game, _ended(entry, before) if game.result else None)
    return Head(
        seq=record.seq,
        hash=record.hash,
        size=len(record.data) + (before.size if before else 0),
        updated=entry.time,
        turn=game.rules.turn(game.state),
        finished=game.result is not None,
        disputes=len(game.disputes),
        awaited=seat_bits(game.terms.seats, (*standing.to_act, *standing.to_answer)),
        standing=standing.pack(),
    )


def _ended(entry: Entry, before: Head | None) -> int | None:
    """When a finished game ended. With no head before it, only the entry itself can tell."""
    is_end = any(isinstance(event, GameFinished) for event in entry.events)
    if is_end or (before and not before.finished):
        return entry.time
    return Standing.unpack(before.standing).ended if before and before.standing else None


class History:
    """Reads any part of a game, from the nearest snapshot. It keeps nothing in memory."""

    def __init__(self, store: Store, game_id: str, rulesets: RuleSets) -> None:
        self._store = store
        self._id = game_id
        first = next(self.records(0, 1))
        self.scenario_bytes = len(first.data)
        self.rules = rules_of(first, rulesets)
        self.codec: Codec = codec_for(self.rules)
        self._snapshots = Snapshots(store, game_id, self.rules)

    def prepare(self, head: Head) -> None:
        """Before a game is served: refuses it if it is damaged, and remakes stale snapshots."""
        try:
            for _ in self._store.log(self._id, head, max(0, head.seq + 1 - CHECKED_ON_OPENING)):
                pass
        except Damaged as damage:
            log.error("%s", damage)
            raise
        steps = Timeline(self.rules, self.records).steps(0, head.seq + 1)
        self._snapshots.remake_if_stale(head.seq, (step.game for step in steps))

    def records(self, start: int, stop: int) -> Iterator[Record]:
        """The stored entries from `start` up to `stop`."""
        return with_checkpoints(self._store.records(self._id, start, stop))

    def timeline(self) -> Timeline:
        """A reader that remembers what it folds, for one piece of work."""
        return Timeline(self.rules, self.records, self._snapshots.nearest)

    def at(self, seq: int) -> Game:
        """The game after an entry."""
        return self.timeline().at(seq)

    def logged(self, start: int, stop: int) -> Iterator[Logged]:
        """The entries from `start` up to `stop`, each with the game after it."""
        timeline = self.timeline()
        game = timeline.at(start - 1) if 0 < start < stop else None
        for record in self.records(start, stop):
            entry, game = timeline.advance(game, record)
            yield Logged(record, entry, game)

    def find(self, actor: Actor, command_id: str) -> Logged | None:
        """The entry that a credential made under this id, once it is safe to acknowledge."""
        seq = self._store.find(self._id, command_key(actor, command_id))
        if seq is None:
            return None
        self._store.confirm()
        return next(self.logged(seq, seq + 1))

    def vault(self) -> Vault:
        """The game's dice secrets."""
        return _StoredVault(self._id, self._store.secrets(self._id))


class _StoredVault(Vault):
    """A game that has lost a secret can be read and forked. Only what needs the secret fails."""

    def __init__(self, game_id: str, secrets: Iterable[bytes]) -> None:
        super().__init__(os.urandom, secrets)
        self._id = game_id

    def _secret(self, commitment: str) -> bytes:
        try:
            return super()._secret(commitment)
        except KeyError:
            raise Damaged(BAD_SECRET(game=self._id)) from None
