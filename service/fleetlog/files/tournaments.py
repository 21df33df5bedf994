"""Army lists and force files, wherever a tournament takes a force."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from attrs import frozen

from fleetlog.engine import Limits, Refusal, inside
from fleetlog.engine.base import Json
from fleetlog.files.army_lists import is_army_list, parse_file, parse_text, read_army_list
from fleetlog.files.disk import read_bytes

__all__ = ["ForceReader", "unnamed"]

_WRITTEN_OUT = re.compile(r"[=<{]")


@frozen
class ForceReader:
    """Turns each `force` into a table of keys. Given a script's `folder`, one may be a file's path.

    `tell` hears what the reader of an army list has to say.
    """

    limits: Limits
    folder: Path | None = None
    tell: Callable[[Refusal], None] = lambda note: None

    def fields(self, fields: Json) -> Json:
        """A scenario, or a command's fields."""
        fields = dict(fields)
        if fields.get("force") is not None:
            with inside("force"):
                fields["force"] = self._force(fields["force"])
        if isinstance(players := fields.get("players"), list):
            fields["players"] = players = list(players)
            for place, player in enumerate(players):
                if isinstance(player, dict):
                    with inside("players", place):
                        players[place] = self.fields(player)
        return fields

    def command(self, command: Json) -> Json:
        """`{tag: {fields}}`, or a script's step."""
        for tag in ("set_force", "replace_force", "add_players"):
            if isinstance(command.get(tag), dict):
                with inside(tag):
                    command = command | {tag: self.fields(command[tag])}
        return command

    def _force(self, written: Any) -> Any:
        if isinstance(written, str):
            if self.folder and written.isprintable() and not _WRITTEN_OUT.search(written):
                written = parse_file(read_bytes(self.folder / written, self.limits), self.limits)
            else:
                written = parse_text(written, self.limits)
        if not is_army_list(written):
            return written
        army_list = read_army_list(written)
        for note in army_list.notes:
            self.tell(note)
        return unnamed(army_list.force)


def unnamed(force: Json) -> Json:
    """A list is often named after its owner, and a name in a log could never be erased."""
    return force | {"name": ""}
