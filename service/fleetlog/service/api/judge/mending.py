"""Mending a mistake: the corrections for it, and all that a proposal would do."""

from collections.abc import Sequence

import attrs

from fleetlog.engine import Entry, Game, Language, Refusal
from fleetlog.engine.base import Json
from fleetlog.engine.codec import to_json
from fleetlog.engine.play import tell_roll
from fleetlog.inquiry import (
    Glossary,
    Log,
    consequences,
    latest_change_to,
    mend,
    open_proposal,
    tell_faces,
)
from fleetlog.service.api import views
from fleetlog.service.api.judge import answers
from fleetlog.service.api.pages import PAGE_BYTES
from fleetlog.service.api.refusals import refusal_view
from fleetlog.service.app import Application
from fleetlog.service.node.shares import with_checkpoints
from fleetlog.v1 import game_pb2
from fleetlog.v1 import judge_service_pb2 as pb

__all__ = ["list_consequences", "suggest_amendment"]

_AS_JSON = game_pb2.Detail(json=True, sentences=True)


def suggest_amendment(
    app: Application,
    request: pb.SuggestAmendmentRequest,
    fields: Json,
    language: Language,
    log: Log,
) -> pb.SuggestAmendmentResponse:
    """The mistaken entry, and its corrections or why there are none. Blocks."""
    log = _interruptible(log)
    reply, now = pb.SuggestAmendmentResponse(seq=log.head), log.at(log.head)
    try:
        by_subject = request.HasField("subject")
        found = latest_change_to(log, request.subject) if by_subject else log.entry(request.seq)
        reply.mistake.CopyFrom(answers.log_entry_view(app, found, _AS_JSON, language))
        mending = mend(log, found.entry.seq, None if request.never else fields, request.dice)
    except Refusal as refusal:
        refusal.marks = now.rules.marks(refusal.rule)
        reply.refusal.CopyFrom(refusal_view(refusal, language))
        return reply
    for roll in mending.rolls:
        reply.rolls.append(views.roll_view(roll, tell_faces(now.rules, roll).render(language)))
    reply.events.extend(answers.event_views(now, mending.events, False, language))
    if mending.missing is not None:
        answers.add_throw(reply, now, mending.missing, language)
    reply.dropped.extend(mending.dropped)
    for correction in mending.corrections:
        given = log.codec.json(correction).items()
        reply.corrections.add(json=to_json({k: value for k, value in given if value is not None}))
    reply.partial = not mending.whole
    return reply


def list_consequences(
    command: object | None, language: Language, log: Log
) -> pb.ListConsequencesResponse:
    """Of a command, or else of the open proposal. Blocks."""
    now = log.at(log.head)
    if (command := command or open_proposal(now)) is None:
        return pb.ListConsequencesResponse(seq=log.head)
    found = consequences(_interruptible(log), command)
    removed, restored = (_told(now, some, language) for some in (found.removed, found.restored))
    return pb.ListConsequencesResponse(
        seq=log.head,
        removed=removed,
        restored=restored,
        more=found.more + len(found.removed) + len(found.restored) - len(removed) - len(restored),
        events=answers.event_views(now, found.events, False, language),
        changes=answers.changes_view(found.changes, Glossary(now.rules, language)),
    )


def _interruptible(log: Log) -> Log:
    """Either question may read far back, and must then give way to other callers."""
    return attrs.evolve(log, read=lambda start, stop: with_checkpoints(log.read(start, stop)))


def _told(game: Game, entries: Sequence[Entry], language: Language) -> list[game_pb2.Entry]:
    """As many of the entries as fit in a page."""
    told, size = [], 0
    for entry in entries:
        view = game_pb2.Entry(
            seq=entry.seq,
            actor=views.actor_view(entry.actor),
            rolls=[
                views.roll_view(roll, tell_roll(game.rules, roll).render(language))
                for roll in entry.rolls
            ],
            events=answers.event_views(game, entry.events, False, language),
        )
        if (size := size + view.ByteSize()) > PAGE_BYTES:
            break
        told.append(view)
    return told
