"""`fleetlog log`, `explain`, `compare` and `what-if`: offline on a file, or on a server's game."""

from collections.abc import Iterable, Sequence

import click

from fleetlog import inquiry
from fleetlog.cli.inputs.fields import SEQ, correct_option, fields_from, read_faces
from fleetlog.cli.inputs.options import speaks
from fleetlog.cli.inputs.remote import ID, Remote, server_options
from fleetlog.cli.inputs.sources import open_log
from fleetlog.cli.output import answers
from fleetlog.cli.output.story import tell_entry
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Game, Text, tell
from fleetlog.engine.base import Json
from fleetlog.engine.play import rule_of
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.inquiry import (
    MARKS,
    Change,
    Filter,
    Glossary,
    LogEntry,
    WhatIf,
    percent,
    ratio,
    tell_annotations,
)

__all__ = ["compare", "explain", "log", "what_if"]

_TURN = Text("Turn {turn}", "Ход {turn}")
_NONE_FITS = Text("No entry fits.", "Подходящих записей нет.")
_RULES = Text("Rules", "Правила")
_DICE = Text("Dice", "Кубики")
_MODIFIERS = Text("Modifiers", "Модификаторы")
_CHANGED = Text("What changed", "Что изменилось")
_SAME = Text("Nothing differs.", "Различий нет.")
_REALLY = Text("What happened", "Что произошло")
_INSTEAD = Text("What would have happened", "Что произошло бы")
_AGAINST = Text("How it would differ", "Чем это отличается")
_SPARE = Text("Not used: {faces:spaced}.", "Не понадобились: {faces:spaced}.")
_TOO_FEW = Text("These faces are not enough. {throw}", "Этих значений мало. {throw}")
_POSSIBLE = Text(
    "{chance} ({percent}), as with {faces:spaced}:",
    "{chance} ({percent}), например, если выпадет {faces:spaced}:",
)
_UNCOUNTED = Text(
    "The rest, {chance} ({percent}), are too many to count. Give the faces with --dice.",
    "Остальных исходов, {chance} ({percent}), слишком много. Задайте значения через --dice.",
)

_source_argument = click.argument("source", metavar="FILE|GAME", type=ID)


@click.command()
@_source_argument
@click.option("--turn", type=SEQ, metavar="N", help="Only this turn.")
@click.option("--seat", type=ID, metavar="SEAT", help="Only what involves this seat.")
@click.option("--unit", "--squadron", "subject", metavar="ID", help="Only what names this id.")
@click.option("--kind", "kinds", multiple=True, metavar="TAG", help="An event's or command's tag.")
@server_options(optional=True)
@speaks()
def log(
    out: Terminal,
    remote: Remote | None,
    source: str,
    turn: int | None,
    seat: str | None,
    subject: str | None,
    kinds: tuple[str, ...],
) -> None:
    """Show a game's entries, undone ones too. With --json, as JSON Lines.

    \b
      fleetlog log game.fleetlog --squadron gyros --kind break_test
    """
    wanted, last_turn = Filter(turn, seat, subject, frozenset(kinds)), None
    with open_log(out, source, remote) as whole:
        wanted.check(whole)
        wanted.check_subject(whole)
        for found in filter(wanted.fits, whole.entries()):
            if out.as_json:
                out.json(answers.entry_json(found, out.language), indent=None)
                continue
            if found.turn != last_turn:
                out.say(_TURN.fill(turn=(last_turn := found.turn)), bold=True)
            _show_entry(out, found)
    if last_turn is None and not out.as_json:
        out.say(_NONE_FITS)


@click.command()
@_source_argument
@click.argument("seq", type=SEQ)
@server_options(optional=True)
@speaks()
def explain(out: Terminal, remote: Remote | None, source: str, seq: int) -> None:
    """Show one entry's working: its rules, dice and modifiers, and what it changed."""
    with open_log(out, source, remote) as whole:
        found = whole.entry(seq)
    if out.as_json:
        out.json(answers.explanation_json(found, out.language))
        return
    working, words = inquiry.explain(found), Glossary(found.after.rules, out.language)
    out.say(_TURN.fill(turn=found.turn), bold=True)
    _show_entry(out, found)
    if working.rules:
        out.heading(_RULES)
        for rule_id, rule in working.rules.items():
            cited = out.words(f"  {rule_id} [{rule.marks}] ", bold=True)
            out.hanging(cited, out.words(rule.summary))
        out.line("  ", out.words(MARKS, dim=True))
    _section(out, _DICE, working.sources)
    _section(out, _MODIFIERS, [words.modifier(modifier) for modifier in working.modifiers])
    _section(out, _CHANGED, _told(words, working.changes))


@click.command()
@_source_argument
@click.argument("before", metavar="SEQ", type=SEQ)
@click.argument("after", metavar="[SEQ]", type=SEQ, required=False)
@server_options(optional=True)
@speaks()
def compare(
    out: Terminal, remote: Remote | None, source: str, before: int, after: int | None
) -> None:
    """Show what differs between the game after two entries. The second defaults to the last."""
    with open_log(out, source, remote) as whole:
        after = whole.head if after is None else after
        changes = inquiry.compare(whole.at(before), whole.at(after))
    if out.as_json:
        out.json({"from": before, "to": after, "changes": answers.changes_json(changes)})
    else:
        for line in _told(Glossary(whole.codec.rules, out.language), changes):
            out.say(line)


@click.command("what-if")
@_source_argument
@click.argument("seq", type=SEQ)
@click.argument("fields", metavar="[KEY=VALUE]...", nargs=-1)
@correct_option
@click.option("--dice", metavar="FACES", callback=read_faces, help="Further faces, if needed.")
@server_options(optional=True)
@speaks()
def what_if(
    out: Terminal,
    remote: Remote | None,
    source: str,
    seq: int,
    fields: tuple[str, ...],
    corrections: list[Json],
    dice: list[int],
) -> None:
    """Show what an entry's own faces would have given with corrected facts. Nothing changes.

    \b
      fleetlog what-if game.fleetlog 7 out_of_command=false
      fleetlog what-if game.fleetlog 7 --correct "model=gyro-2 at=[12,10]"
    """
    corrected = fields_from(fields)
    with open_log(out, source, remote) as whole:
        found = whole.entry(seq)
        tried = inquiry.what_if(whole.codec, found, corrected, corrections=corrections, dice=dice)
    if tried.refusal is not None:
        raise tried.refusal
    if out.as_json:
        out.json(answers.what_if_json(found.after, tried, out.language))
        return
    out.say(_REALLY, bold=True)
    _show_entry(out, found)
    _show_what_if(out, found.after, tried)


def _show_what_if(out: Terminal, real: Game, tried: WhatIf) -> None:
    rules, words = real.rules, Glossary(real.rules, out.language)
    spare = [_SPARE.fill(faces=tried.spare)] if tried.spare else []
    out.heading(_INSTEAD)
    _indented(out, [*(inquiry.tell_faces(rules, roll) for roll in tried.rolls), *spare])
    if tried.alternative is not None:
        _indented(out, _cited(out, rules, tried.alternative.events))
        _section(out, _AGAINST, _told(words, inquiry.compare(real, tried.alternative.game)))
    if tried.missing is not None:
        _indented(out, [_TOO_FEW.fill(throw=inquiry.tell_throw(rules, tried.missing))])
    for way in tried.possibilities:
        odds = _POSSIBLE.fill(
            chance=ratio(way.chance), percent=percent(way.chance), faces=way.faces
        )
        _section(out, odds, _cited(out, rules, way.example.events))
    if rest := tried.uncounted:
        out.heading(_UNCOUNTED.fill(chance=ratio(rest), percent=percent(rest)))


def _show_entry(out: Terminal, found: LogEntry) -> None:
    tell_entry(out, found.after.rules, found.entry)
    for note in tell_annotations(found):
        out.hanging(" " * 15, out.words(note, fg="yellow"))


def _cited(out: Terminal, rules: AnyRuleSet, events: Iterable[object]) -> list[str]:
    return [
        tell(rules, event).render(out.language)
        + (f" [{rule} {rules.marks(rule)}]" if (rule := rule_of(event)) else "")
        for event in events
    ]


def _told(words: Glossary, changes: Sequence[Change]) -> Sequence[Text | str]:
    lines = []
    for change in changes:
        label, was, now = words.change(change)
        lines.append(f"{label}: {now}" if change.before is None else f"{label}: {was} → {now}")
    return lines or [_SAME]


def _section(out: Terminal, heading: Text, lines: Sequence[Text | str]) -> None:
    if lines:
        out.heading(heading)
        _indented(out, lines)


def _indented(out: Terminal, lines: Iterable[Text | str]) -> None:
    for line in lines:
        out.hanging("  ", out.words(line))
