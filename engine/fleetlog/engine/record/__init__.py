"""The log as evidence: its hash chain, its export and its audit."""

from fleetlog.engine.record.chain import GENESIS, Record, key_id_of, next_hash
from fleetlog.engine.record.export import MAGIC, Progress, export_chunks
from fleetlog.engine.record.flaws import OTHER_GAME, blaming
from fleetlog.engine.record.timeline import Read, Timeline, deserves_snapshot, rules_of
from fleetlog.engine.record.tombstone import Tombstone, TombstoneAudit, audit_tombstone

__all__ = [
    "GENESIS",
    "MAGIC",
    "OTHER_GAME",
    "Progress",
    "Read",
    "Record",
    "Timeline",
    "Tombstone",
    "TombstoneAudit",
    "audit_tombstone",
    "blaming",
    "deserves_snapshot",
    "export_chunks",
    "key_id_of",
    "next_hash",
    "rules_of",
]
