"""What the commands share: their language, their refusals, and their common flags."""

import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Language, Limits, Refusal, Text
from fleetlog.engine.base import Json

__all__ = ["FILE", "Command", "StepRefusal", "limit_option", "speaks"]

Command = Callable[..., None]


class _File(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(value)
        # Windows' shells leave this to the program.
        at_home = sys.platform == "win32" and path.parts[:1] == ("~",)
        return super().convert(path.expanduser() if at_home else value, param, ctx)


FILE = _File(path_type=Path, readable=False)
"""Unchecked, since a file that cannot be read is a refusal and not wrong usage."""

_AT_STEP = Text("Step {step} is refused.", "Шаг {step} отклонён.")
_IN_SCENARIO = Text("The scenario is refused.", "Сценарий отклонён.")
_RULE = Text("Rule {rule} [{marks}].", "Правило {rule} [{marks}].")


class StepRefusal(Exception):
    """A script was refused at one of its steps. Step 0 is the scenario."""

    def __init__(self, step: int, refusal: Refusal) -> None:
        self.step = step
        self.refusal = refusal
        self.left: Json = {}
        """For `--json`: what the steps before it have left on a server."""


def speaks(*, json: bool = True) -> Callable[[Command], Command]:
    """Gives a command `--lang` and `--json`, as its `out`, and reports its refusals."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(lang: str, as_json: bool = False, **arguments: Any) -> None:
            out = Terminal(Language(lang), as_json)
            try:
                command(out=out, **arguments)
            except Refusal as refusal:
                _report(out, refusal, step=None)
            except StepRefusal as refused:
                _report(out, refused.refusal, refused.step, **refused.left)
            except (Exception, SystemExit) as fault:
                from fleetlog.catalog.installed import blamed_on_rules

                if crash := blamed_on_rules(fault):
                    _report(out, crash, step=None)
                raise

        languages = click.Choice([language.value for language in Language])
        spoken = click.option(
            "--lang", type=languages, default="en", envvar="FLEETLOG_LANG", help="The language."
        )(run)
        if not json:
            return spoken
        return click.option("--json", "as_json", is_flag=True, help="Print JSON.")(spoken)

    return decorate


def _report(out: Terminal, refusal: Refusal, step: int | None, **more: object) -> None:
    out.traceback(refusal)
    message = refusal.message(out.language)
    if out.as_json:
        refused: Json = {} if step is None else {"step": step}
        refused |= {"code": refusal.code, "id": refusal.id}
        refused |= {"rule": refusal.rule, "marks": refusal.marks}
        out.json({"refused": refused | {"field": refusal.field, "message": message}, **more})
    else:
        if step is not None:
            out.say(_AT_STEP.fill(step=step) if step else _IN_SCENARIO, err=True, bold=True)
        out.say(message, err=True, fg="red")
        if refusal.rule:
            out.say(_RULE.fill(rule=refusal.rule, marks=refusal.marks), err=True, dim=True)
    raise SystemExit(1)


def _read_limits(_: click.Context, __: click.Parameter, settings: tuple[str, ...]) -> Limits:
    if not settings:
        return Limits()
    from fleetlog.catalog import RULESETS
    from fleetlog.service.node.limits import known_limits

    known, values = known_limits(RULESETS), {}
    for setting in settings:
        name, _equals, value = setting.partition("=")
        if name not in known:
            raise click.BadParameter(f"{name!r} is not one of: {', '.join(known)}.")
        if not (value.isdecimal() and len(value) < 20 and 1 <= int(value) <= known[name].ceiling):
            raise click.BadParameter(
                f"{name} takes a whole number from 1 to {known[name].ceiling}."
            )
        values[name] = int(value)
    return Limits(values)


limit_option = click.option(
    "--limit",
    "limits",
    multiple=True,
    metavar="NAME=N",
    envvar="FLEETLOG_LIMITS",
    callback=_read_limits,
    help="Set a limit, as in units=4000. May be repeated.",
)
