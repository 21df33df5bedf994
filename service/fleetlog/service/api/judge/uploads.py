"""An uploaded export, audited and read. Nothing of it is kept."""

import logging
import time
from collections.abc import Sequence

from fleetlog.engine import Audit, Code, Export, Language, Reason, Receipt, Refusal, inside
from fleetlog.engine.base import invalid
from fleetlog.engine.codec import codec_for
from fleetlog.engine.commands import Create
from fleetlog.engine.record import Progress
from fleetlog.files.receipts import parse_key, parse_receipt
from fleetlog.files.text import decode_text
from fleetlog.inquiry import Log, audited_log
from fleetlog.service.api import views
from fleetlog.service.api.judge.answers import working_view
from fleetlog.service.api.judge.searches import search
from fleetlog.service.api.pages import PAGE_BYTES
from fleetlog.service.api.refusals import refusal_view
from fleetlog.service.app import Application
from fleetlog.service.node import Node
from fleetlog.service.node.shares import checkpoint
from fleetlog.v1 import game_pb2
from fleetlog.v1 import judge_service_pb2 as pb

__all__ = ["NOT_A_KEY", "open_export", "read_receipts"]

_logger = logging.getLogger(__name__)

_MOST_RECEIPTS = 16
_MOST_SECONDS = 20

_TOO_MANY_RECEIPTS = invalid(
    "Send at most {most:receipt|receipts}.",
    "Можно приложить не больше {most:квитанции|квитанций|квитанций}.",
    id="server.too_many_receipts",
)
NOT_A_KEY = invalid(
    "This is not one key."
    " A fingerprint has 32 digits and letters from a to f, and a public key 64.",
    "Это не ключ, или ключей несколько."
    " В отпечатке 32 шестнадцатеричные цифры, в открытом ключе 64.",
    id="audit.not_a_key",
)
_TOO_SLOW = Reason(
    "This file takes too long to audit here. Check it with “fleetlog verify”.",
    "Проверка этого файла на сервере слишком долгая. Проверьте его командой «fleetlog verify».",
    code=Code.LIMIT,
    id="server.too_slow",
)


_TOO_LARGE = Reason(
    "This game is too large to audit here. {cause} Check it with “fleetlog verify”.",
    "Эта игра слишком велика для проверки на сервере. {cause}"
    " Проверьте её командой «fleetlog verify».",
    code=Code.LIMIT,
    id="server.too_large_to_audit",
)


class _OutOfTime(Exception):
    """Not a `Refusal`, which the audit would take for a flaw in the file."""


def open_export(
    app: Application, request: pb.OpenExportRequest, language: Language
) -> pb.OpenExportResponse:
    """Every page is audited first, so that only a sound log is ever folded. Blocks."""
    receipts = read_receipts(request.receipts)
    key = parse_key(request.key) if request.HasField("key") else None
    if key is None and request.HasField("key"):
        unchecked = Audit(flaw=NOT_A_KEY().at("key"))
        return pb.OpenExportResponse(audit=_audit_view(unchecked, language))
    _check_scenario(request.export, app.node)
    try:
        findings, log = audited_log(
            request.export, app.node.rulesets, key=key, receipts=receipts, progress=_timer()
        )
    except _OutOfTime:
        raise _TOO_SLOW() from None
    if obstacle := findings.obstacle:
        if obstacle.fault is not None:
            _logger.error("the rule set %s has failed", obstacle.ruleset, exc_info=obstacle.fault)
        raise obstacle
    reply = pb.OpenExportResponse(audit=_audit_view(findings, language))
    if log is not None:
        entries, next_seq = search(app, log, request, language)
        for found in entries:
            # This server's signature must never go out under an entry that it did not make.
            found.entry.ClearField("receipt")
        reply.MergeFrom(pb.OpenExportResponse(game=_game(log), entries=entries, next_seq=next_seq))
        if request.explain:
            _add_workings(reply, log, language)
    return reply


def _check_scenario(data: bytes, node: Node) -> None:
    """An audit allows any limit's highest setting, and the first state is made in one step."""
    try:
        export = Export(data, node.rulesets)
        command = export.codec.decode(next(export.records(0, 1)).data).command
    except Refusal:
        return  # The audit says what is wrong.
    try:
        codec_for(export.rules, node.limits).read(export.codec.json(command), Create)
    except Refusal as refusal:
        if refusal.id == "input.over_limit":
            raise _TOO_LARGE(cause=refusal.text) from None


def _add_workings(reply: pb.OpenExportResponse, log: Log, language: Language) -> None:
    """Ends the page sooner if they grow too large."""
    size = 0
    for place, found in enumerate(reply.entries):
        if size > PAGE_BYTES:
            reply.next_seq = found.entry.seq
            del reply.entries[place:]
            return
        checkpoint()
        reply.workings.append(working_view(log.entry(found.entry.seq), language))
        size += reply.workings[-1].ByteSize()


def read_receipts(files: Sequence[bytes]) -> list[Receipt]:
    """The receipts in a request's field of that name."""
    if len(files) > _MOST_RECEIPTS:
        raise _TOO_MANY_RECEIPTS(most=_MOST_RECEIPTS).at("receipts")
    receipts = []
    for place, data in enumerate(files):
        with inside("receipts", place):
            receipts.append(parse_receipt(decode_text(data)))
    return receipts


def _timer() -> Progress:
    deadline = time.thread_time() + _MOST_SECONDS

    def check(done: int, total: int) -> None:
        checkpoint()
        if time.thread_time() > deadline:
            raise _OutOfTime

    return check


def _audit_view(findings: Audit, language: Language) -> pb.OpenExportResponse.Audit:
    return pb.OpenExportResponse.Audit(
        ok=findings.ok,
        flaw=refusal_view(findings.flaw, language) if findings.flaw else None,
        bad_entry=findings.bad_entry,
        proven=[text.render(language) for text in findings.proven],
        warning=findings.warning.render(language) if findings.warning else "",
        not_proven=[text.render(language) for text in findings.not_proven],
        receipt=views.receipt_view(findings.receipt) if findings.receipt else None,
    )


def _game(log: Log) -> game_pb2.Game:
    last = log.entry(log.head)
    game, terms = last.after, last.after.terms
    return game_pb2.Game(
        id=terms.id,
        ruleset=game.rules.name,
        title=terms.title,
        seats=terms.seats,
        created=views.timestamp(log.entry(terms.root).entry.time),
        updated=views.timestamp(last.entry.time),
        seq=game.seq,
        turn=game.rules.turn(game.state),
        finished=game.result is not None,
        open_disputes=len(game.disputes),
        parent=terms.parent,
    )
