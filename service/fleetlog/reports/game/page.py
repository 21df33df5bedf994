"""Fills the report's template."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import groupby

from fleetlog.catalog.installed import confined
from fleetlog.engine import Audit, Language, tell
from fleetlog.engine.play import rule_of, tell_actor, tell_result, tell_roll
from fleetlog.inquiry import Glossary, Log, explain, tell_annotations
from fleetlog.reports.game import words
from fleetlog.reports.game.labels import legible
from fleetlog.reports.game.survey import survey
from fleetlog.reports.templating import seat_colours, templates_of

__all__ = ["render_report"]


def render_report(findings: Audit, log: Log | None, language: Language) -> Iterator[str]:
    """The page, a piece at a time. A failed audit has no `log`, and its page only says why."""
    environment = templates_of(__package__, language)
    environment.globals.update(words=words, audit=findings)
    if log is None or (game := findings.game) is None:
        return environment.get_template("failed.html").generate()
    result = game.result
    environment.globals.update(
        game=game,
        colours=seat_colours(game.terms.seats),
        explain=explain,
        glossary=Glossary(game.rules, language),
        if_drawable=partial(_if_drawable, game.rules.name),
        legible=partial(legible, language=language),
        moment=_moment,
        rule_of=rule_of,
        tell=partial(tell, game.rules),
        tell_actor=tell_actor,
        tell_annotations=tell_annotations,
        tell_roll=partial(tell_roll, game.rules),
    )
    return environment.get_template("report.html").generate(
        result=result and tell_result(result),
        survey=survey(log),
        turns=groupby(log.entries(), key=lambda found: found.turn),
    )


def _if_drawable(ruleset: str, otherwise: str, caller: Callable[[], str]) -> str:
    """For Jinja's `call` block. A judge needs the report even if its pictures cannot be drawn."""
    with confined(ruleset, "a report's picture"):
        return caller()
    return otherwise


def _moment(milliseconds: int) -> str:
    """The time is the signer's word, and may be one that no calendar has."""
    try:
        moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=milliseconds)
    except OverflowError:
        return "?"
    return f"{moment:%Y-%m-%d %H:%M:%S}"
