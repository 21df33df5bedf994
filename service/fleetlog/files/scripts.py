"""Scripts: a scenario, and the steps that are played on it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from attrs import frozen

from fleetlog.engine import AtLeast, AtMost, Id, Limits, Role, inside
from fleetlog.engine.base import JUDGE_ACTS_FOR, Json, invalid, malformed
from fleetlog.engine.codec import REQUEST_BYTES, Codec, parse_document
from fleetlog.engine.commands import MOST_SECONDS
from fleetlog.files.disk import read_bytes
from fleetlog.files.text import decode_text

__all__ = ["Script", "ScriptStep", "parse_script", "read_script", "read_step"]


_Seconds = Annotated[int, AtLeast(0), AtMost(MOST_SECONDS)]

OTHER_RULESET = invalid(
    "This game is played by the {ruleset} rules.",
    "Эта игра идёт по правилам {ruleset}.",
    id="script.other_ruleset",
)
_ONE_COMMAND = invalid(
    "A step takes one command, but this one has: {found}.",
    "В шаге должна быть одна команда, а здесь: {found}.",
    id="script.one_command",
)
_NO_COMMAND = invalid(
    "A step needs a command: one of {names}.",
    "В шаге нужна команда: одна из {names}.",
    id="script.no_command",
)


@frozen
class Script:
    """A game written as a file: a scenario, and the steps to play on it.

    The steps are not checked until they are played.
    """

    scenario: Json
    steps: Sequence[object]


@frozen
class ScriptStep:
    """Who sends which command, with which faces, and how many seconds `after` the step before."""

    by: str
    acting_for: str | None
    command: Json
    dice: tuple[int, ...]
    after: int = 0


def read_script(path: Path, limits: Limits) -> Script:
    """Reads a script from a JSON or TOML file, and works out the file's encoding."""
    return parse_script(decode_text(read_bytes(path, limits)), limits)


def parse_script(text: str, limits: Limits) -> Script:
    """Parses a script from JSON or TOML text."""
    scenario = parse_document(text.removeprefix("\ufeff"), limits)
    if type(scenario) is not dict:
        raise malformed.expected(malformed.TABLE, scenario)
    steps = scenario.pop("steps", [])
    if type(steps) is not list:
        raise malformed.expected(malformed.LIST, steps).at("steps")
    compact = json.dumps(scenario, ensure_ascii=False, separators=(",", ":"), default=str)
    with inside("scenario"):
        limits.check(REQUEST_BYTES, len(compact.encode(errors="surrogatepass")))
    return Script(scenario, steps)


def read_step(data: object, codec: Codec) -> ScriptStep:
    """Checks a step's own keys. Its command's fields are checked when it is played."""
    if type(data) is not dict:
        raise malformed.expected(malformed.TABLE, data)
    # A tournament's log has no clock, and a rule set that has a command called `after` keeps it.
    is_timed = codec.rules.seats[-1] > 0 and "after" not in codec.commands
    own = ("by", "as", "dice", "after") if is_timed else ("by", "as", "dice")
    command = {key: value for key, value in data.items() if key not in own}
    malformed.check_keys(command, (*own, *codec.commands))
    if not command:
        raise _NO_COMMAND(names=list(codec.commands))
    if len(command) > 1:
        raise _ONE_COMMAND(found=list(command))
    with inside("by"):
        if "by" not in data:
            raise malformed.MISSING()
        by = codec.read(data["by"], Id)
    with inside("as"):
        acting_for = None if data.get("as") is None else codec.read(data["as"], Id)
        if acting_for is not None and by != Role.JUDGE:
            raise JUDGE_ACTS_FOR()
    with inside("dice"):
        dice = codec.read(data.get("dice", []), tuple[int, ...])
    with inside("after"):
        after = codec.read(data.get("after", 0), _Seconds) if is_timed else 0
    return ScriptStep(by, acting_for, command, dice, after)
