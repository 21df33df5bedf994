"""The answers of an inquiry, in JSON's types."""

from collections.abc import Iterable
from typing import Any

import attrs

from fleetlog.engine import Game, Language, tell
from fleetlog.engine.base import Json
from fleetlog.engine.codec import Codec, codec_for
from fleetlog.engine.play import rule_of
from fleetlog.inquiry import Alternative, Change, LogEntry, WhatIf, compare, explain, ratio

__all__ = ["changes_json", "entry_json", "explanation_json", "what_if_json"]


def entry_json(found: LogEntry, language: Language) -> Json:
    """One line of a log in JSON Lines. docs/judge.md describes it."""
    entry, codec = found.entry, codec_for(found.after.rules)
    return {
        "game": entry.game,
        "seq": entry.seq,
        "time": entry.time,
        "turn": found.turn,
        "actor": codec.json(entry.actor),
        "id": entry.id,
        "command": codec.tagged_json(entry.command),
        "rolls": codec.json(list(entry.rolls)),
        "events": _events_json(codec, entry.events, language),
        "undone": codec.json(found.undone),
        "disputed_in": list(found.disputed_in),
        "ruled_in": list(found.ruled_in),
        "undone_rulings": list(found.undone_rulings),
        "amended_in": list(found.amended_in),
        "hash": found.record.hash.hex(),
    }


def changes_json(changes: Iterable[Change]) -> list[Json]:
    """Each change's path, and its value before and after."""
    return [{"path": c.path, "before": c.before, "after": c.after} for c in changes]


def explanation_json(found: LogEntry, language: Language) -> Json:
    """An entry with its working."""
    working = explain(found)
    return {
        "entry": entry_json(found, language),
        "rules": [
            {"id": rule_id, "marks": rule.marks, "summary": rule.summary.render(language)}
            for rule_id, rule in working.rules.items()
        ],
        "sources": [source.render(language) for source in working.sources],
        "modifiers": [attrs.asdict(modifier) for modifier in working.modifiers],
        "changes": changes_json(working.changes),
    }


def what_if_json(real: Game, tried: WhatIf, language: Language) -> Json:
    """What would have happened, set against the `real` game after the entry."""
    codec = codec_for(real.rules)

    def outcome(other: Alternative | None) -> Json:
        return {
            "events": _events_json(codec, other.events, language) if other else None,
            "changes": changes_json(compare(real, other.game)) if other else None,
        }

    return {
        "command": codec.tagged_json(tried.command),
        "rolls": codec.json(list(tried.rolls)),
        "spare_faces": list(tried.spare),
        **outcome(tried.alternative),
        "missing": codec.json(tried.missing),
        "possibilities": [
            {"chance": ratio(way.chance), "faces": list(way.faces), **outcome(way.example)}
            for way in tried.possibilities
        ],
        "uncounted": ratio(tried.uncounted),
    }


def _events_json(codec: Codec, events: Iterable[Any], language: Language) -> list[Json]:
    return [
        {
            "name": codec.tag(event),
            "rule": rule_of(event),
            "marks": codec.rules.marks(rule_of(event)),
            "sentence": tell(codec.rules, event).render(language),
            "fields": codec.json(event),
        }
        for event in events
    ]
