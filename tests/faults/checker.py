"""Holds the logs against the clients' records. Each complaint starts with its kind."""

from collections import defaultdict
from io import BytesIO

from fleetlog.archive.audit import audit_archive
from fleetlog.catalog import RULESETS
from fleetlog.engine import Export, Refusal, audit
from fleetlog.tournament.events import GameCited
from tests.faults.ledger import LAST

FULL_PLAY = (
    "refusals",
    "finished space games",
    "finished squadrons games",
    "finished tournaments",
    "undos",
    "redos",
)


def complaints(ledger, exports, archives, faults):
    """All that is wrong with a run, given all that is stored, by id, and the faults' names."""
    yield from ledger.troubles
    at_cups = {game for cup in ledger.cups.values() for game in cup.winners}
    for game in exports.keys() - {*ledger.games, *ledger.cups, *at_cups}:
        yield f"stray game: no client was told of {game}"
    for cup, record in ledger.cups.items():
        for kind, details in _check_cup(record, exports.get(cup), archives.get(cup), ledger.key):
            yield f"{kind}: tournament {cup}, {details}"
    for game, record in ledger.games.items():
        for kind, details in _check_game(record, exports.get(game), ledger.key):
            yield f"{kind}: game {game}, {details}"
    for name in faults:
        if not ledger.strikes[name]:
            yield f"idle run: {name} never struck"
    for name in FULL_PLAY:
        if not ledger.counts[name]:
            yield f"idle run: there were no {name}"


def _check_game(record, data, key):
    hashes, entries = [], []
    if data is not None:
        findings = audit(data, RULESETS, key=key, receipts=list(record.receipts))
        if not findings.ok:
            yield "failed audit", findings.flaw
        try:
            export = Export(data, RULESETS)
        except Refusal:
            return
        for stored in export.records(0, export.head + 1):
            hashes.append(stored.hash)
            entries.append(export.codec.decode(stored.data))
    yield from _check_commands(record, entries)
    yield from _check_receipts(record.receipts, hashes, key)
    last = next((entry.seq for entry in entries if entry.id == LAST), len(entries) - 1)
    for view in record.views:
        yield from _check_view(view, hashes[: last + 1])


def _check_cup(record, log, archive, key):
    if archive is None:
        yield "lost command", "its creation was acknowledged"
        return
    audited = audit_archive(BytesIO(archive), RULESETS, key=key)
    if not audited.findings.ok:
        yield "failed audit", audited.findings.flaw
        return
    if audited.names.players != record.names:
        yield "wrong names", audited.names.players
    events = (event for step in Export(log, RULESETS).steps() for event in step.entry.events)
    cited = [event.citation for event in events if isinstance(event, GameCited)]
    if sorted((each.game, each.outcome.winner) for each in cited) != sorted(record.winners.items()):
        yield "wrong results", f"{len(cited)} are logged for {len(record.winners)} games"


def _check_commands(record, entries):
    places = defaultdict(list)
    for entry in entries:
        places[entry.id].append(entry.seq)
        if entry.id not in record.sent or record.sent[entry.id] not in (None, entry.command):
            yield "stray entry", f"no client sent entry {entry.seq}"
    for command_id, seqs in places.items():
        if len(seqs) > 1:
            yield "doubled command", f"{command_id} is entries {seqs}"
    for command_id, receipt in record.answers:
        seqs = places[command_id]
        if receipt is None and seqs:
            yield "refused command kept", f"{command_id} is entry {seqs[0]}"
        elif receipt is not None and receipt.seq not in seqs:
            yield "lost command", f"{command_id} was acknowledged as entry {receipt.seq}"
    for command_id in record.sent.keys() - {answer.id for answer in record.answers}:
        yield "unanswered command", command_id


def _check_receipts(receipts, hashes, key):
    for receipt in sorted(receipts, key=lambda receipt: receipt.seq):
        if hashes[receipt.seq : receipt.seq + 1] != [receipt.hash]:
            yield "receipt for a lost entry", f"entry {receipt.seq}"
        if receipt.key_id != key:
            yield "receipt under another key", f"entry {receipt.seq}"


def _check_view(view, hashes):
    for due, receipt in enumerate(view):
        if receipt.seq != due:
            yield "broken watch", f"entry {receipt.seq} came where {due} was due"
            return
    if [receipt.hash for receipt in view] != hashes:
        yield "wrong watch", f"the {len(view)} entries shown are not the log's {len(hashes)}"


def figures(ledger):
    """The run's counts, by name."""
    records = ledger.games.values()
    answers = [answer for record in records for answer in set(record.answers)]
    return {
        "games": len(records),
        "commands acknowledged": sum(answer.receipt is not None for answer in answers),
        "watchers": sum(len(record.views) for record in records),
        "entries shown to watchers": sum(len(view) for record in records for view in record.views),
        **{name: ledger.counts[name] for name in FULL_PLAY},
        "faults": ledger.strikes.total(),
        **{f"fault {name}": count for name, count in sorted(ledger.strikes.items())},
        **{
            name: count
            for name, count in sorted(ledger.counts.items())
            if name.startswith(("moves through", "retries")) and "(" not in name
        },
    }
