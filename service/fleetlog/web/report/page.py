"""Fills the report's template."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from fleetlog.engine import Audit, Language, Text, tell
from fleetlog.engine.sentences import rule_of, tell_actor, tell_result, tell_roll
from fleetlog.inquiry import Glossary, Log, explain, tell_margins
from fleetlog.web.report import words
from fleetlog.web.report.labels import legible
from fleetlog.web.report.survey import survey

__all__ = ["render_report"]

_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_COLOURS = ("red", "blue", "green", "yellow", "purple", "teal")


def render_report(findings: Audit, log: Log | None, language: Language) -> Iterator[str]:
    """The page, a piece at a time. A failed audit has no `log`, and its page only says why."""
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=partial(_shown, language),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(words=words, language=language, audit=findings)
    if log is None or (game := findings.game) is None:
        return environment.get_template("failed.html").generate()
    result = game.result
    environment.globals.update(
        game=game,
        colours=_colours(game.terms.seats),
        explain=explain,
        glossary=Glossary(game.rules, language),
        legible=partial(legible, language=language),
        moment=_moment,
        rule_of=rule_of,
        tell=partial(tell, game.rules),
        tell_actor=tell_actor,
        tell_margins=tell_margins,
        tell_roll=partial(tell_roll, game.rules),
    )
    return environment.get_template("report.html").generate(
        result=result and tell_result(result.winner, list(result.scores.items())),
        survey=survey(log),
        turns=groupby(log.entries(), key=lambda found: found.turn),
    )


def _shown(language: Language, value: object) -> object:
    """Every value passes here before it is escaped.

    Control characters and changes of direction are spelt out, since a page would hide them, or
    let a name reverse the sentence around it.
    """
    if isinstance(value, Text):
        value = value.render(language)
    if isinstance(value, str) and not isinstance(value, Markup):
        return _UNSEEN.sub(lambda found: ascii(found[0])[1:-1], value)
    return value


def _colours(seats: Sequence[str]) -> dict[str, str]:
    """A seat that is named for a colour has it."""
    spare = [colour for colour in _COLOURS if colour not in seats] or _COLOURS
    return {
        seat: seat if seat in _COLOURS else spare[place % len(spare)]
        for place, seat in enumerate(seats)
    }


def _moment(milliseconds: int) -> str:
    """The time is the signer's word, and may be one that no calendar has."""
    try:
        moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=milliseconds)
    except OverflowError:
        return "?"
    return f"{moment:%Y-%m-%d %H:%M:%S}"
