"""The answers of an inquiry as protobuf messages."""

from collections.abc import Sequence

import attrs

from fleetlog.engine import Game, Language, Throw
from fleetlog.engine.codec import codec_for
from fleetlog.inquiry import (
    Change,
    Glossary,
    LogEntry,
    Preview,
    Removal,
    WhatIf,
    compare,
    explain,
    ratio,
    tell_faces,
    tell_throw,
)
from fleetlog.service.api import views
from fleetlog.service.api.refusals import refusal_view
from fleetlog.service.app import Application
from fleetlog.service.games.history import Logged
from fleetlog.v1 import game_pb2
from fleetlog.v1 import judge_service_pb2 as pb

__all__ = [
    "add_throw",
    "changes_view",
    "event_views",
    "explanation_view",
    "log_entry_view",
    "preview_view",
    "what_if_view",
    "working_view",
]

_MOST_CHANGES = 2_000
_MOST_CHANGES_EACH = 100
"""For each of a what-if's possibilities."""


def log_entry_view(
    app: Application, found: LogEntry, detail: game_pb2.Detail, language: Language
) -> pb.LogEntry:
    """An entry, with what the rest of the log says about it."""
    logged = Logged(found.record, found.entry, found.after)
    return pb.LogEntry(
        entry=views.entry_view(app, logged, detail, language),
        turn=found.turn,
        undone=_removal_view(found.undone, language) if found.undone else None,
        subjects=found.subjects,
        disputed_in=found.disputed_in,
        ruled_in=found.ruled_in,
        undone_rulings=found.undone_rulings,
        amended_in=found.amended_in,
    )


def _removal_view(removal: Removal, language: Language) -> pb.Removal:
    return pb.Removal(
        seq=removal.seq,
        asked_by=views.actor_view(removal.asked_by),
        agreed=removal.agreed,
        reason=removal.reason,
        sentence=removal.text.render(language),
    )


def changes_view(
    changes: Sequence[Change], words: Glossary, most: int = _MOST_CHANGES
) -> pb.Changes:
    """The first of some changes, and how many more there are."""
    view = pb.Changes(more=max(0, len(changes) - most))
    for change in changes[:most]:
        before, after = change.written
        row = view.changes.add(path=change.path, before=before, after=after)
        row.label, row.before_words, row.after_words = words.change(change)
    return view


def explanation_view(
    app: Application, as_json: bool, language: Language, found: LogEntry
) -> pb.ExplainEntryResponse:
    """An entry and its working."""
    view, detail = working_view(found, language), game_pb2.Detail(json=as_json, sentences=True)
    view.entry.CopyFrom(log_entry_view(app, found, detail, language))
    return view


def working_view(found: LogEntry, language: Language) -> pb.ExplainEntryResponse:
    """The working alone."""
    working, words = explain(found), Glossary(found.after.rules, language)
    view = pb.ExplainEntryResponse(
        sources=[source.render(language) for source in working.sources],
        changes=changes_view(working.changes, words),
    )
    for rule_id, rule in working.rules.items():
        view.rules.add(id=rule_id, marks=rule.marks, summary=rule.summary.render(language))
    for modifier in working.modifiers:
        view.modifiers.add(**attrs.asdict(modifier), sentence=words.modifier(modifier))
    return view


def preview_view(
    game: Game, seen: Preview, as_json: bool, language: Language
) -> pb.PreviewResponse:
    """What would come of a command."""
    view = pb.PreviewResponse(
        seq=game.seq,
        legal=seen.refusal is None,
        result=game_pb2.Situation.Result(**attrs.asdict(seen.result)) if seen.result else None,
        refusal=refusal_view(seen.refusal, language) if seen.refusal else None,
        events=event_views(game, seen.events, as_json, language),
    )
    if seen.throw is not None:
        add_throw(view, game, seen.throw, language)
    for outcome in seen.outcomes:
        view.outcomes.add(
            name=outcome.outcome,
            sentence=outcome.text.render(language),
            chance=ratio(outcome.chance),
            probability=float(outcome.chance),
        )
    return view


def what_if_view(real: Game, tried: WhatIf, as_json: bool, language: Language) -> pb.WhatIfResponse:
    """What would have happened, set against the `real` game after the entry."""
    rules, words = real.rules, Glossary(real.rules, language)
    view = pb.WhatIfResponse(
        command=views.command_view(codec_for(rules), tried.command, as_json),
        refusal=refusal_view(tried.refusal, language) if tried.refusal else None,
        rolls=[views.roll_view(r, tell_faces(rules, r).render(language)) for r in tried.rolls],
        spare_faces=[face for face in tried.spare if face > 0],
        uncounted=ratio(tried.uncounted),
    )
    if (other := tried.alternative) is not None:
        view.events.extend(event_views(real, other.events, as_json, language))
        view.situation.CopyFrom(views.situation_view(other.game, as_json))
        view.changes.CopyFrom(changes_view(compare(real, other.game), words))
    if tried.missing is not None:
        add_throw(view, real, tried.missing, language)
    for way in tried.possibilities:
        view.possibilities.add(
            chance=ratio(way.chance),
            probability=float(way.chance),
            changes=changes_view(compare(real, way.example.game), words, _MOST_CHANGES_EACH),
            example_faces=way.faces,
            example_events=event_views(real, way.example.events, as_json, language),
        )
    return view


def add_throw(
    view: pb.PreviewResponse | pb.WhatIfResponse | pb.SuggestAmendmentResponse,
    game: Game,
    throw: Throw,
    language: Language,
) -> None:
    """Puts dice that are still to be rolled in a reply."""
    view.dice.CopyFrom(game_pb2.DiceNeeded(**attrs.asdict(throw)))
    view.dice_sentence = tell_throw(game.rules, throw).render(language)


def event_views(
    game: Game, events: Sequence[object], as_json: bool, language: Language
) -> list[game_pb2.Event]:
    """Events that are in no entry."""
    return [views.event_view(codec_for(game.rules), event, as_json, language) for event in events]
