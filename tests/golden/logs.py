"""Golden logs: each is an export, and the game as it was after every entry.

To add one for a new kind of event, command or correction, play a game that has it, and run
`python -m tests.golden.logs NAME EXPORT`. From Python, call `record(name, match.export())`.
"""

import json
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_LZMA, ZipFile

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export, audit

FOLDER = Path(__file__).with_name("logs")
NAMES = sorted(path.stem for path in FOLDER.glob("*.zip"))


class GoldenLog(NamedTuple):
    data: bytes
    games: list[dict]
    """What `described` gave after each entry, when the log was recorded."""

    def export(self):
        return Export(self.data, RULESETS)


@cache
def golden_log(name):
    with ZipFile(FOLDER / f"{name}.zip") as files:
        return GoldenLog(files.read("log.fleetlog"), json.loads(files.read("games.json")))


def described(codec, game):
    """The rule set's state, and what the kernel keeps around it, in JSON's types."""
    return {
        "state": codec.state_json(game),
        "to_act": list(game.to_act),
        "may_salt": list(game.may_salt),
        "paused": game.paused,
        "proposal": codec.json(game.proposal),
        "disputes": [codec.json(dispute) for dispute in game.disputes],
        "result": codec.json(game.result),
        "clock": codec.json(game.clock),
    }


def as_known(now, then):
    """`now`, without the keys that a later release has added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_known(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_known, now, then))
    return now


def record(name, data):
    """Keeps an export as a new golden log. It never replaces one."""
    if flaw := audit(data, RULESETS).flaw:
        raise flaw
    export = Export(data, RULESETS)
    games = [described(export.codec, step.game) for step in export.steps()]
    with ZipFile(FOLDER / f"{name}.zip", "x", ZIP_LZMA) as files:
        files.writestr("log.fleetlog", data)
        files.writestr("games.json", json.dumps(games, ensure_ascii=False, separators=(",", ":")))


if __name__ == "__main__":
    _, new_name, export_path = sys.argv
    record(new_name, Path(export_path).read_bytes())
