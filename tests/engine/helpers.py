"""What the kernel's tests share."""

import random
from contextlib import contextmanager

import msgpack
import pytest

from fleetlog.engine import Actor, Export, Refusal, Role, Signer
from fleetlog.engine.codec import codec_for
from fleetlog.engine.commands import Concede, Note, Salt, Undo
from fleetlog.engine.model import Request
from fleetlog.engine.play import Vault, decide
from fleetlog.engine.record import GENESIS, Record, Timeline, export_chunks, next_hash
from tests.support.toy import RULESETS, Run, Walk, race

SIGNER = Signer(bytes(range(32)))
ADMIN = Actor("admin", Role.ADMIN)


def judge_for(seat):
    return Actor("judge", Role.JUDGE, seat)


def scores(match):
    return tuple(match.game.state.scores.values())


def kinds(entry):
    return [type(event) for event in entry.events]


def is_from(refusal, reason):
    """Whether a refusal, or the cause that it wraps, was made by this `Reason`."""
    cause = refusal.text.values.get("cause", refusal.text)
    return reason.en in (refusal.text.en, cause.en)


@contextmanager
def refused(reason, field=None):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert is_from(caught.value, reason), caught.value
    assert field is None or caught.value.field == field


def secret_of(seed, nth=0):
    """The dice secrets of `race(seed=seed)`, which draws its game's id first."""
    luck = random.Random(seed)
    luck.randbytes(6)
    return [luck.randbytes(32) for _ in range(nth + 1)][-1]


def played(*, finished=True):
    """Entries 1 and 2 salt, 3 and 6 roll, 5 undoes 4, 7 is a note, and 8 concedes."""
    match = race()
    match.play("red", Salt("pepper"))
    match.play("blue", Salt("соль"))
    match.play("red", Run(2))
    match.play("blue", Walk(2))
    match.play("blue", Undo(3))
    match.play("blue", Run(3))
    match.play("red", Note("cocked die?", 6))
    if finished:
        match.play("red", Concede())
    return match


def entries_of(log):
    """The entries as plain data, for a forger to change."""
    return [msgpack.unpackb(record.data) for record in log.records]


def signed_again(entries, game, signer=SIGNER):
    """An export of any entries, with a true chain and signature, as a lying server could make."""
    records, previous = [], GENESIS
    for seq, entry in enumerate(entries):
        data = entry if isinstance(entry, bytes) else msgpack.packb(entry)
        previous = next_hash(previous, data)
        records.append(Record(seq, data, previous))
    return b"".join(export_chunks(records, signer.sign(game, len(records) - 1, previous)))


def receipt_at(log, seq):
    return SIGNER.sign(log.game.terms.id, seq, log.records[seq].hash)


class Host:
    """Carries on a match's log from entry `seq` as a server would, host commands included."""

    def __init__(self, match, seq=None, *, secrets=(), seed=99):
        self.game = match.timeline.at(match.game.seq if seq is None else seq)
        self.records = match.records[: self.game.seq + 1]
        self._timeline = Timeline(self.game.rules, lambda start, stop: self.records[start:stop])
        self._vault = Vault(random.Random(seed).randbytes, secrets)

    def play(self, by, command):
        actor = Actor(by, Role.SEAT, by) if isinstance(by, str) else by
        request = Request(actor, command, f"host-{len(self.records)}", time=0)
        entry, self.game = decide(self.game, request, self._timeline.at, self._vault)
        data = codec_for(self.game.rules).encode(entry)
        self.records.append(Record(entry.seq, data, next_hash(self.records[-1].hash, data)))
        return entry

    def export(self):
        data = b"".join(export_chunks(self.records, receipt_at(self, self.game.seq)))
        assert Export(data, RULESETS).at() == self.game
        return data
