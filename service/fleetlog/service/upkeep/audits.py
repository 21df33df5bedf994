"""Exports and audits of stored games. The store may be live, and open only to read."""

from collections.abc import Iterator
from tempfile import SpooledTemporaryFile

from fleetlog.engine import Audit, Code, Reason, audit
from fleetlog.engine.export import Progress, export_chunks
from fleetlog.engine.malformed import shortened
from fleetlog.engine.proof import Record
from fleetlog.engine.ruleset import RuleSets
from fleetlog.engine.vault import commitment_to
from fleetlog.service import reasons
from fleetlog.service.keys import present_signer
from fleetlog.store import Damaged, Store, StoreError

__all__ = ["audit_stored", "stored_export"]

_BYTES_IN_MEMORY = 2**22

_SECRET_LOST = Reason(
    "The store has lost a dice secret of this game, so the game cannot be finished.",
    "В хранилище нет одного из секретов кубиков этой игры, поэтому завершить её нельзя.",
    code=Code.INVALID,
)


def stored_export(store: Store, game_id: str, progress: Progress | None = None) -> Iterator[bytes]:
    """A game's export as of now, a piece at a time, signed with the store's present key."""
    row = store.game(game_id)
    if row is None:
        raise reasons.NO_SUCH_GAME(game=shortened(game_id))
    head = row.head

    def records() -> Iterator[Record]:
        for record in store.records(game_id, 0, head.seq + 1):
            yield record
            if progress:
                progress(record.seq + 1, head.seq + 1)

    return export_chunks(records(), present_signer(store).sign(game_id, head.seq, head.hash))


def audit_stored(
    store: Store, game_id: str, rulesets: RuleSets, progress: Progress | None = None
) -> Audit:
    """The audit of a game's export, and a check that the store has its sealed dice secrets."""
    with SpooledTemporaryFile(_BYTES_IN_MEMORY) as export:
        try:
            for chunk in stored_export(store, game_id):
                export.write(chunk)
        except (Damaged, StoreError) as fault:
            # If the store as a whole has gone, that is no flaw of this game.
            store.ping()
            return Audit(flaw=fault)
        findings = audit(export, rulesets, progress=progress)
    held = map(commitment_to, store.secrets(game_id))
    if findings.game and set(findings.game.cup.sealed).difference(held):
        return Audit(flaw=_SECRET_LOST())
    return findings
