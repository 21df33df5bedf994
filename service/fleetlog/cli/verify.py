"""`fleetlog verify`."""

import re
from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.options import FILE, speaks
from fleetlog.cli.terminal import Terminal
from fleetlog.engine import Audit, Text, audit
from fleetlog.engine.codec import codec_for
from fleetlog.engine.sentences import tell_result
from fleetlog.engine.values import Json
from fleetlog.files import read_receipt
from fleetlog.files.disk import opened

__all__ = ["audit_json", "show_audit", "verify"]

_AUDITING = Text("Auditing", "Проверка")
_PASSED = Text("The audit of game {game} passes.", "Игра {game} прошла проверку.")
_FAILED = Text("The audit fails.", "Проверка не пройдена.")
_UNFINISHED = Text("The game is not over.", "Игра не окончена.")
_PROVEN = Text("Proven", "Доказано")
_NOT_PROVEN = Text("Not proven", "Не доказано")


def _read_key(_: click.Context, __: click.Parameter, key: str | None) -> str | None:
    """People copy a fingerprint from a slip, where it is printed in groups."""
    digits = key and re.sub(r"[\s:-]", "", key)
    if digits is not None and not re.fullmatch(r"(?:[0-9a-fA-F]{32}){1,2}", digits):
        raise click.BadParameter("expected a fingerprint (32 hex digits) or a public key (64).")
    return digits


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@click.option("--key", metavar="KEY", callback=_read_key, help="The server's key or fingerprint.")
@click.option("--receipt", "receipts", type=FILE, multiple=True, help="A player's receipt file.")
@speaks()
def verify(out: Terminal, path: Path, key: str | None, receipts: tuple[Path, ...]) -> None:
    """Audit an export: say what is proven and what is not, or name the first bad entry."""
    kept = [read_receipt(receipt) for receipt in receipts]
    with opened(path) as stream, out.progress(_AUDITING) as progress:
        findings = audit(stream, RULESETS, key=key, receipts=kept, progress=progress)
    if out.as_json:
        out.json(audit_json(out, findings))
    else:
        show_audit(out, findings)
    if not findings.ok:
        raise SystemExit(1)


def show_audit(out: Terminal, findings: Audit, *, brief: bool = False) -> None:
    """The verdict, for people."""
    if findings.flaw is not None:
        out.say(_FAILED, fg="red", bold=True)
        out.say(findings.flaw.message(out.language))
    if (game := findings.game) is None:
        return
    out.say(_PASSED.fill(game=game.terms.id), fg="green", bold=True)
    result = game.result
    out.say(tell_result(result.winner, list(result.scores.items())) if result else _UNFINISHED)
    if brief:
        return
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
        return {"ok": False, "entry": findings.bad_entry, "message": message}
    return {
        "ok": True,
        "game": game.terms.id,
        "seq": game.seq,
        "hash": receipt.hash.hex(),
        "key_id": receipt.key_id,
        "public_key": receipt.public_key.hex(),
        "result": codec_for(game.rules).json(game.result),
        "unsalted": list(findings.unsalted),
        "proven": [text.render(out.language) for text in findings.proven],
        "not_proven": [text.render(out.language) for text in findings.not_proven],
    }
