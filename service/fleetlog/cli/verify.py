"""`fleetlog verify`."""

import re
from io import BufferedReader
from pathlib import Path
from typing import IO

import attrs
import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.options import FILE, speaks
from fleetlog.cli.story import TOURNAMENT
from fleetlog.cli.terminal import Terminal
from fleetlog.engine import Audit, Receipt, Text, audit
from fleetlog.engine.codec import codec_for
from fleetlog.engine.sentences import tell_result
from fleetlog.engine.values import Json
from fleetlog.files import read_receipt
from fleetlog.files.disk import opened

__all__ = ["audit_json", "is_zip", "key_option", "show_audit", "verify"]

_ZIP = b"PK\x03\x04"

_AUDITING = Text("Auditing", "Проверка")
_PASSED = Text("The audit of game {game} passes.", "Игра {game} прошла проверку.")
_EVENT_PASSED = Text("The audit of tournament {game} passes.", "Турнир {game} прошёл проверку.")
_GAMES_ABSENT = Text(
    "The results: only the event's archive has the games that they may cite.",
    "Результаты: партии, на которые они могут ссылаться, есть только в архиве турнира.",
)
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


key_option = click.option(
    "--key", metavar="KEY", callback=_read_key, help="The server's key or fingerprint."
)


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@key_option
@click.option("--receipt", "receipts", type=FILE, multiple=True, help="A player's receipt file.")
@speaks()
def verify(out: Terminal, path: Path, key: str | None, receipts: tuple[Path, ...]) -> None:
    """Audit an export, or a tournament's archive with every game in it.

    Says what is proven and what is not, or names the first bad entry.
    """
    kept = [read_receipt(receipt) for receipt in receipts]
    with opened(path) as stream:
        check = _verify_archive if is_zip(stream) else _verify_export
        if not check(out, stream, key, kept).ok:
            raise SystemExit(1)


def is_zip(stream: IO[bytes]) -> bool:
    """Whether a file that was just opened is an archive, and not one export."""
    return isinstance(stream, BufferedReader) and stream.peek().startswith(_ZIP)


def _verify_export(out: Terminal, stream: IO[bytes], key: str | None, kept: list[Receipt]) -> Audit:
    with out.progress(_AUDITING) as progress:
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
    from fleetlog.cli.tournament_story import show_event
    from fleetlog.files.archive import standings_json
    from fleetlog.files.archive_audit import audit_archive

    with out.progress(_AUDITING) as progress:
        event = audit_archive(stream, RULESETS, key=key, receipts=kept, progress=progress)
    findings, log = event.findings, event.findings.game
    if out.as_json:
        more = {"games": event.games, "standings": standings_json(log.state)} if log else {}
        out.json(audit_json(out, findings) | more)
    else:
        show_audit(out, findings)
        if log:
            show_event(out, log, event.names)
    return findings


def show_audit(out: Terminal, findings: Audit, *, brief: bool = False) -> None:
    """The verdict, for people."""
    if findings.flaw is not None:
        out.say(_FAILED, fg="red", bold=True)
        out.say(findings.flaw.message(out.language))
    if (game := findings.game) is None:
        return
    is_event, result = game.rules.name == TOURNAMENT, game.result
    out.say(
        (_EVENT_PASSED if is_event else _PASSED).fill(game=game.terms.id), fg="green", bold=True
    )
    if not is_event:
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
