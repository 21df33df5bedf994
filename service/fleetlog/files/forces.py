"""Force files, which players download, edit and upload."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path, PureWindowsPath

import tomli_w
from attrs import evolve, frozen

from fleetlog.engine import Limits, Refusal, inside
from fleetlog.engine.base import Json, malformed
from fleetlog.engine.forces import (
    NAME_LENGTH,
    as_force,
    replace_forces,
    rules_of,
    tidied,
    with_forces,
)
from fleetlog.engine.ruleset import RuleSets
from fleetlog.files.army_lists import is_army_list, parse_file, read_army_list
from fleetlog.files.disk import read_bytes
from fleetlog.files.scripts import Script

__all__ = ["ForceFile", "force_file_name", "force_text", "read_force_file", "with_force_files"]


@frozen
class ForceFile:
    """A force document, and its reader's notes. A note is a `Refusal` that is not raised."""

    force: Json
    notes: Sequence[Refusal] = ()


def read_force_file(
    data: bytes,
    rulesets: RuleSets,
    limits: Limits,
    *,
    ruleset: str | None = None,
    file_name: str = "",
) -> ForceFile:
    """The force in some TOML or JSON, or in an army list. One with no name takes the file's."""
    tree, notes = parse_file(data, limits), tuple[Refusal, ...]()
    if is_army_list(tree):
        army_list = read_army_list(tree)
        tree, notes = army_list.force, army_list.notes
    force = as_force(tree, rulesets, limits, ruleset)
    # A Windows path splits at either kind of slash.
    name = force["name"] or PureWindowsPath(file_name).stem[:NAME_LENGTH]
    return ForceFile(force | {"name": name}, notes)


def force_text(force: Json) -> str:
    """A force document as TOML."""
    return tomli_w.dumps(tidied(force))


def force_file_name(force: Json) -> str:
    """A name for its file that every system takes."""
    words = re.findall(r"\w+", str(force["name"]))
    return f"{'-'.join(words)[:60] or 'force'}.{force['ruleset']}.toml"


def with_force_files(
    script: Script,
    folder: Path,
    files: Mapping[str, Path],
    rulesets: RuleSets,
    limits: Limits,
    tell: Callable[[Refusal], None] = lambda note: None,
) -> Script:
    """The script with its forces joined in, and with those in `files` for some seats' own.

    Under the script's `forces`, a text is the path of a file, from `folder`. `tell` hears notes.
    """

    def read(seat: str, path: Path) -> Json:
        with inside("forces", malformed.shortened(seat)):
            found = read_force_file(read_bytes(path, limits), rulesets, limits)
        for note in found.notes:
            tell(note)
        return found.force

    scenario, written = script.scenario, script.scenario.get("forces")
    if isinstance(written, dict) and rules_of(scenario, rulesets).forces:
        named = {seat: folder / each for seat, each in written.items() if isinstance(each, str)}
        forces = {seat: read(seat, path) for seat, path in named.items() if seat not in files}
        scenario = scenario | {"forces": written | forces}
    if files:
        forces = {seat: read(seat, path) for seat, path in files.items()}
        scenario = replace_forces(scenario, forces, rulesets, limits)
    return evolve(script, scenario=with_forces(scenario, rulesets, limits))
