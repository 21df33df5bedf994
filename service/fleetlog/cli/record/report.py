"""`fleetlog report`."""

from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.options import FILE, speaks
from fleetlog.cli.output.terminal import Terminal
from fleetlog.cli.output.words import AUDITING
from fleetlog.cli.record.verify import kept_receipt, show_audit, verify
from fleetlog.engine import Text
from fleetlog.engine.base import invalid
from fleetlog.files.disk import opened, saving
from fleetlog.inquiry import audited_log

__all__ = ["report"]

_SAVED = Text("The report is in {path}.", "Отчёт сохранён в {path}.")
_OVER_THE_PROOF = invalid(
    "The report would replace the export or a receipt. Choose another name.",
    "Отчёт заменил бы файл экспорта или квитанцию. Выберите другое имя.",
    id="cli.over_the_proof",
)


@click.command(params=[flag for flag in verify.params if flag.name in ("key", "receipts")])
@click.argument("path", metavar="FILE", type=FILE)
@click.option("--out", "page", type=FILE, metavar="PAGE.html", required=True, help="The page.")
@speaks(json=False)
def report(
    out: Terminal, path: Path, page: Path, key: str | None, receipts: tuple[Path, ...]
) -> None:
    """Write the judge's report of an export: one page that needs nothing else, and prints.

    If the audit fails, the page says so and shows no more, and the exit status is 1.
    """
    from fleetlog.reports.game import render_report

    kept = [kept_receipt(receipt) for receipt in receipts]
    with opened(path) as source:
        if page.resolve() in [proof.resolve() for proof in (path, *receipts)]:
            raise _OVER_THE_PROOF().at("--out")
        with out.progress(AUDITING) as progress:
            findings, log = audited_log(source, RULESETS, key=key, receipts=kept, progress=progress)
        if findings.obstacle:
            raise findings.obstacle
        with saving(page) as stream:
            stream.writelines(
                piece.encode() for piece in render_report(findings, log, out.language)
            )
    show_audit(out, findings, brief=True)
    out.say(_SAVED.fill(path=page))
    if not findings.ok:
        raise SystemExit(1)
