"""The audit: plays a whole export again, and checks every outcome and every die."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import IO

import attrs

from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.base.values import Limits
from fleetlog.engine.commands import Create
from fleetlog.engine.events import DiceCommitted, DiceRevealed
from fleetlog.engine.model.entry import Entry
from fleetlog.engine.model.game import Game
from fleetlog.engine.play.decide import Step, create, decide
from fleetlog.engine.play.scenario import check_scenario
from fleetlog.engine.play.sentences import tell
from fleetlog.engine.play.vault import commitment_to, die
from fleetlog.engine.record import flaws
from fleetlog.engine.record.chain import Receipt
from fleetlog.engine.record.export import Export, Progress
from fleetlog.engine.record.findings import Audit, Tally
from fleetlog.engine.record.flaws import BadEntry, blaming
from fleetlog.engine.ruleset.definition import RuleSets

__all__ = ["audit"]


def audit(
    source: bytes | IO[bytes] | Export,
    rulesets: RuleSets,
    *,
    key: str | None = None,
    receipts: Sequence[Receipt] = (),
    progress: Progress | None = None,
) -> Audit:
    """Checks an export's hashes, signature and dice, and plays every command again under the rules.

    It returns what the export proves, or the first thing wrong with it, and no input makes it
    raise. `key` is the key that must have signed it, as its id or its public key in hex. `receipts`
    are ones that players kept, which the export must agree with.
    """
    try:
        export = source if isinstance(source, Export) else Export(source, rulesets)
        signer = export.receipt
        if key is not None and key.lower() not in (signer.key_id, signer.public_key.hex()):
            raise flaws.OTHER_KEY(found=signer.key_id)
        tally = Tally(signer, pinned=key is not None, receipts=receipts)
        secrets = dict(_revealed(export))
        for step in _played_again(export, secrets):
            tally.count(step, revealed=secrets.keys())
            if progress:
                progress(step.entry.seq + 1, export.head + 1)
        for receipt in sorted(receipts, key=lambda receipt: receipt.seq):
            _check_receipt(export, receipt)
    except Refusal as flaw:
        return Audit(flaw=flaw)
    return tally.findings()


def _revealed(export: Export) -> Iterator[tuple[str, bytes]]:
    """Looks ahead for the true secrets, so that a false die is caught in its own entry.

    A bad entry is passed over here, and blamed in its turn, since an earlier one may be bad too.
    """
    for record in export.records(0, export.head + 1):
        if b"dice_revealed" not in record.data:
            continue
        with suppress(BadEntry), blaming(record.seq):
            for event in export.codec.decode(record.data).events:
                if isinstance(event, DiceRevealed):
                    secret = bytes.fromhex(event.secret)
                    yield commitment_to(secret), secret


def _played_again(export: Export, secrets: Mapping[str, bytes]) -> Iterator[Step]:
    game: Game | None = None
    committed: set[str] = set()
    for record in export.records(0, export.head + 1):
        with blaming(record.seq, export.rules):
            logged = export.codec.decode(record.data)
            step = _decided_again(export, game, logged, _Witness(logged, secrets, committed))
            if step.entry != logged:
                raise _difference(step, logged)
        game = export.timeline.keep(step).game
        yield step


def _decided_again(export: Export, game: Game | None, logged: Entry, witness: "_Witness") -> Step:
    try:
        if game is not None:
            step = decide(game, logged.request, export.timeline.at, witness)
        elif isinstance(logged.command, Create):
            check_scenario(export.rules, logged.command, Limits(relaxed=True))
            step = create(export.rules, logged.game, logged.request, witness)
        else:
            raise flaws.NO_SCENARIO()
    except Refusal as refusal:
        cause = flaws.NOT_ALLOWED(cause=refusal.text)
        cause.rule = refusal.rule
        raise witness.flaw or cause from None
    if witness.flaw:
        raise witness.flaw
    return step


class _Witness:
    """Answers the kernel from one logged entry, and notes the first answer that is false."""

    def __init__(self, logged: Entry, secrets: Mapping[str, bytes], committed: set[str]) -> None:
        self._logged = logged
        self._faces = (face for roll in logged.rolls for face in roll.faces)
        self._secrets = secrets
        self._committed = committed
        self.flaw: Refusal | None = None

    def commit(self) -> str:
        found = (e.commitment for e in self._logged.events if isinstance(e, DiceCommitted))
        commitment = next(found, "?")
        if commitment in self._committed:
            self.flaw = flaws.SECRET_REUSED()
        self._committed.add(commitment)
        return commitment

    def reveal(self, commitment: str) -> str:
        if commitment in self._secrets:
            return self._secrets[commitment].hex()
        if any(isinstance(event, DiceRevealed) for event in self._logged.events):
            self.flaw = flaws.WRONG_SECRET()
        return "?"

    def face(self, game: Game, number: int, sides: int) -> int:
        logged = next(self._faces, 0)
        secret = self._secrets.get(game.cup.commitment or "")
        if secret is None:
            # An impossible face becomes a 1, and the entries then differ.
            return logged if 1 <= logged <= sides else 1
        true = die(secret, game.terms.id, game.cup.salts, number, sides)
        if logged and logged != true and self.flaw is None:
            self.flaw = flaws.WRONG_DIE(number=number, logged=logged, true=true)
        return true


def _difference(ruled: Step, logged: Entry) -> Refusal:
    rules = ruled.game.rules
    for events in zip_longest(ruled.entry.events, logged.events):
        ours, theirs = (flaws.NOTHING if e is None else tell(rules, e) for e in events)
        if str(ours) != str(theirs):
            return flaws.OTHER_EVENTS(ruled=ours, logged=theirs)
    names = attrs.fields_dict(Entry)
    part = next(name for name in names if getattr(ruled.entry, name) != getattr(logged, name))
    return flaws.OTHER_DETAILS(part=part)


def _check_receipt(export: Export, receipt: Receipt) -> None:
    if not receipt.is_signed():
        raise flaws.FALSE_RECEIPT(seq=receipt.seq)
    if receipt.game != export.receipt.game:
        raise flaws.OTHER_GAME(game=receipt.game)
    if receipt.seq > export.head:
        raise flaws.ENDS_BEFORE_RECEIPT(seq=receipt.seq, key=receipt.key_id)
    (record,) = export.records(receipt.seq, receipt.seq + 1)
    if record.hash != receipt.hash:
        raise BadEntry(receipt.seq, flaws.CONTRADICTS_RECEIPT(key=receipt.key_id))
