"""`fleetlog force`."""

from collections.abc import Sequence
from pathlib import Path

import click

from fleetlog.catalog import RULESETS
from fleetlog.cli.inputs.commodore import ask_for_commodore, commodore_option, with_commodore
from fleetlog.cli.inputs.options import FILE, limit_option, speaks
from fleetlog.cli.inputs.questions import can_ask
from fleetlog.cli.output.forces import force_json, show_force, show_notes
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Limits, Refusal, Text
from fleetlog.engine.base import Json, invalid
from fleetlog.engine.forces import ForceCheck, check_force
from fleetlog.files.disk import read_bytes, saving
from fleetlog.files.forces import force_text, read_force_file

__all__ = ["force"]

_SAVED = Text("The force is saved in {path}.", "Флот сохранён в {path}.")
_OVER_THE_LIST = invalid(
    "That would replace the file that is being read. Choose another name.",
    "Так исходный файл был бы заменён. Выберите другое имя.",
    id="cli.over_the_force",
)
_SAID_BY_A_LIST = "squadrons.real_table_only"


@click.command()
@click.argument("path", metavar="FILE", type=FILE)
@commodore_option
@click.option("--out", "target", type=FILE, help="Save it as a TOML force, to correct or keep.")
@limit_option
@speaks()
def force(
    out: Terminal, path: Path, commodore: str | None, target: Path | None, limits: Limits
) -> None:
    """Read a force or an army list (.ros, .rosz or JSON), and change nothing."""
    if target is not None and target.resolve() == path.resolve():
        raise _OVER_THE_LIST().at("--out")
    found = read_force_file(read_bytes(path, limits), RULESETS, limits, file_name=path.name)
    check = _checked(out, found.force, limits)
    if commodore is not None:
        check = _checked(out, with_commodore(check.document, commodore), limits)
    if not out.as_json:
        show_force(out, check)
        show_notes(out, _notes(found.notes, check))
    if target is not None:
        asks = commodore is None and can_ask(out)
        document = ask_for_commodore(out, check.document) if asks else check.document
        with saving(target) as stream:
            stream.write(force_text(document).encode())
    if out.as_json:
        named = {key: check.document.get(key) for key in ("ruleset", "name", "commodore")}
        notes = [
            {"id": note.id, "message": note.text.render(out.language)}
            for note in _notes(found.notes, check)
        ]
        out.json(force_json(check) | named | {"notes": notes})
    elif target is not None:
        out.say(_SAVED.fill(path=target))


def _checked(out: Terminal, document: Json, limits: Limits) -> ForceCheck:
    """A person is told of every problem, of which the last is the refusal."""
    check = check_force(document, RULESETS, limits)
    if check.problems and not out.as_json:
        *earlier, last = check.problems
        for problem in earlier:
            out.say(problem.message(out.language), err=True, fg="red")
        raise last
    check.require()
    return check


def _notes(read: Sequence[Refusal], check: ForceCheck) -> list[Refusal]:
    return [*read, *(each for each in check.warnings if not (read and each.id == _SAID_BY_A_LIST))]
