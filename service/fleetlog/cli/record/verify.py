"""`fleetlog verify`."""

import os
import re
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from typing import IO

import attrs
import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.output.story import TOURNAMENT
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.tombstones import show_tombstone
from fleetlog.cli.output.words import AUDITING
from fleetlog.engine import Audit, Export, Limits, Receipt, Refusal, Text, audit, inside
from fleetlog.engine.base import Json
from fleetlog.engine.codec import codec_for
from fleetlog.engine.play import tell_result
from fleetlog.engine.record import MAGIC, TombstoneAudit, audit_tombstone
from fleetlog.files import read_receipt
from fleetlog.files.disk import opened, read_bytes
from fleetlog.files.receipts import parse_key, parse_tombstone, tombstone_json
from fleetlog.files.text import decode_text

__all__ = ["audit_json", "is_zip", "kept_receipt", "key_option", "show_audit", "verify"]

_ZIP = b"PK\x03\x04"
_TOMBSTONE_BYTES = 2**16

_PASSED = Text("The audit of game {game} passes.", "Игра {game} прошла проверку.")
_TOURNAMENT_PASSED = Text(
    "The audit of tournament {game} passes.", "Турнир {game} прошёл проверку."
)
_TOMBSTONE_PASSED = Text("The tombstone passes its audit.", "Справка об удалении прошла проверку.")
_GAMES_ABSENT = Text(
    "The results: only the tournament's archive has the games that they may cite.",
    "Результаты: партии, на которые они могут ссылаться, есть только в архиве турнира.",
)
_FAILED = Text("The audit fails.", "Проверка не пройдена.")
_NOT_AUDITED = Text(
    "This cannot be audited here, for want of a working rule set.",
    "Здесь это проверить нельзя: нет работающего набора правил.",
)
_UNFINISHED = Text("The game is not over.", "Игра не окончена.")
_HOW_TO_ADD = Text(
    "To add a receipt: fleetlog verify FILE --receipt RECEIPT",
    "Приложить квитанцию: fleetlog verify ФАЙЛ --receipt КВИТАНЦИЯ",
)
_PROVEN = Text("Proven", "Доказано")
_NOT_PROVEN = Text("Not proven", "Не доказано")


def _read_key(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    if given is None:
        return None
    key = parse_key(given)
    if key is None:
        with suppress(Refusal):
            key = parse_key(decode_text(read_bytes(Path(given), Limits())))
    if key is None:
        raise click.BadParameter(
            "expected a fingerprint (32 hex digits), a public key (64, or base64),"
            " or a file that holds only one of those."
        )
    return key


def kept_receipt(path: Path) -> Receipt:
    """The receipt in a receipt file, or the one that ends an export which a player kept."""
    # A pipe can be read only once, so it is not looked into.
    if os.path.isfile(path):  # noqa: PTH113
        with opened(path) as stream, inside(path.name):
            if _starts_with(stream, MAGIC):
                return Export(stream, RULESETS).receipt
    return read_receipt(path)


key_option = click.option(
    "--key", metavar="KEY", callback=_read_key, help="The server's key or fingerprint, or its file."
)


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@key_option
@click.option(
    "--receipt", "receipts", type=FILE, multiple=True, help="A player's receipt, or their export."
)
@speaks()
def verify(out: Terminal, path: Path, key: str | None, receipts: tuple[Path, ...]) -> None:
    """Audit an export, or a tournament's archive with every game in it.

    Says what is proven and what is not, or names the first bad entry. It also checks a deleted
    game's tombstone.
    """
    kept = [kept_receipt(receipt) for receipt in receipts]
    with opened(path) as stream:
        check = _verify_archive if is_zip(stream) else _verify_export
        findings = (_verify_tombstone if _is_tombstone(stream) else check)(out, stream, key, kept)
    if findings.flaw is not None:
        out.traceback(findings.flaw)
        raise SystemExit(1)


def is_zip(stream: IO[bytes]) -> bool:
    """Whether a file that was just opened is an archive, and not one export."""
    return _starts_with(stream, _ZIP)


def _starts_with(stream: IO[bytes], mark: bytes) -> bool:
    return isinstance(stream, BufferedReader) and stream.peek().startswith(mark)


def _is_tombstone(stream: IO[bytes]) -> bool:
    """Dropping the zeros reads it in UTF-16 too."""
    start = stream.peek().replace(b"\0", b"") if isinstance(stream, BufferedReader) else b""
    return bool(re.match(rb'\W*\{\s*"tombstone"', start))


def _verify_tombstone(
    out: Terminal, stream: IO[bytes], key: str | None, kept: list[Receipt]
) -> TombstoneAudit:
    tombstone = parse_tombstone(decode_text(stream.read(_TOMBSTONE_BYTES)))
    findings = audit_tombstone(tombstone, key=key, receipts=kept)
    flaw, fields = findings.flaw, tombstone_json(tombstone)
    if out.as_json and flaw:
        out.json({"ok": False, "message": flaw.message(out.language)})
    elif out.as_json:
        out.json({"ok": True, "tombstone": fields, **_proofs_json(out, findings)})
    elif flaw:
        out.say(_FAILED, fg="red", bold=True)
        out.say(flaw.message(out.language))
    else:
        out.say(_TOMBSTONE_PASSED, fg="green", bold=True)
        show_tombstone(out, tombstone)
        _show_proofs(out, findings)
    return findings


def _verify_export(out: Terminal, stream: IO[bytes], key: str | None, kept: list[Receipt]) -> Audit:
    with out.progress(AUDITING) as progress:
        findings = audit(stream, RULESETS, key=key, receipts=kept, progress=progress)
    if findings.game and findings.game.rules.name == TOURNAMENT:
        findings = attrs.evolve(findings, not_proven=[*findings.not_proven, _GAMES_ABSENT])
    if out.as_json:
        out.json(audit_json(out, findings))
    else:
        show_audit(out, findings)
    return findings


def _verify_archive(
    out: Terminal, stream: IO[bytes], key: str | None, kept: list[Receipt]
) -> Audit:
    from fleetlog.archive.audit import audit_archive
    from fleetlog.archive.format import standings_json
    from fleetlog.cli.output.tournament_story import show_tournament

    with out.progress(AUDITING) as progress:
        archive = audit_archive(stream, RULESETS, key=key, receipts=kept, progress=progress)
    findings, log = archive.findings, archive.findings.game
    if out.as_json:
        more = {"games": archive.games, "standings": standings_json(log.state)} if log else {}
        out.json(audit_json(out, findings) | more)
    else:
        show_audit(out, findings)
        if log:
            show_tournament(out, log, archive.names)
    return findings


def show_audit(out: Terminal, findings: Audit, *, brief: bool = False) -> None:
    """The verdict, for people."""
    if findings.flaw is not None:
        verdict, colour = (_NOT_AUDITED, "yellow") if findings.obstacle else (_FAILED, "red")
        out.say(verdict, fg=colour, bold=True)
        out.say(findings.flaw.message(out.language))
    if (game := findings.game) is None:
        return
    is_tournament, result = game.rules.name == TOURNAMENT, game.result
    out.say(
        (_TOURNAMENT_PASSED if is_tournament else _PASSED).fill(game=game.terms.id),
        fg="green",
        bold=True,
    )
    if not is_tournament:
        out.say(tell_result(result) if result else _UNFINISHED)
    if findings.warning:
        out.say(findings.warning, fg="yellow")
        out.say(_HOW_TO_ADD, dim=True)
    if not brief:
        _show_proofs(out, findings)


def _show_proofs(out: Terminal, findings: Audit | TombstoneAudit) -> None:
    for heading, mark, colour, texts in (
        (_PROVEN, "+", "green", findings.proven),
        (_NOT_PROVEN, "?", "yellow", findings.not_proven),
    ):
        out.heading(heading)
        for text in texts:
            out.line(out.words(f"  {mark} ", fg=colour), out.words(text))


def audit_json(out: Terminal, findings: Audit) -> Json:
    """The verdict, for programs."""
    game, receipt = findings.game, findings.receipt
    if game is None or receipt is None:
        assert findings.flaw is not None
        message = findings.flaw.message(out.language)
        lacking = {"ruleset": findings.obstacle.ruleset} if findings.obstacle else {}
        return {"ok": False, "entry": findings.bad_entry, "message": message, **lacking}
    return {
        "ok": True,
        "game": game.terms.id,
        "seq": game.seq,
        "hash": receipt.hash.hex(),
        "key_id": receipt.key_id,
        "public_key": receipt.public_key.hex(),
        "result": codec_for(game.rules).json(game.result),
        "unsalted": list(findings.unsalted),
        **_proofs_json(out, findings),
        **({"warning": findings.warning.render(out.language)} if findings.warning else {}),
    }


def _proofs_json(out: Terminal, findings: Audit | TombstoneAudit) -> Json:
    return {
        "proven": [text.render(out.language) for text in findings.proven],
        "not_proven": [text.render(out.language) for text in findings.not_proven],
    }
