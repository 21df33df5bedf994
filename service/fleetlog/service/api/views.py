"""The application's values as protobuf messages."""

from collections.abc import Iterable
from typing import Any, assert_never

import attrs
from google.protobuf.struct_pb2 import Struct

from fleetlog.engine import (
    Action,
    Actor,
    Between,
    Choice,
    FreeText,
    Game,
    Language,
    OneOf,
    Option,
    Receipt,
    Roll,
    SomeOf,
    Within,
    tell,
)
from fleetlog.engine.codec import Codec, codec_for, written_hundredths
from fleetlog.engine.model import Clock
from fleetlog.engine.play import is_action, rule_of, tell_roll
from fleetlog.inquiry import Glossary
from fleetlog.service.api.pictures import add_picture, spot_view, trace_views
from fleetlog.service.api.typed import arguments, enum_number, wrapped
from fleetlog.service.api.writers import write_tagged
from fleetlog.service.app import Application
from fleetlog.service.games.creation import CreatedGame, Issuer
from fleetlog.service.games.history import Logged
from fleetlog.store import Credential, GameRow
from fleetlog.v1 import game_pb2 as pb

__all__ = [
    "action_view",
    "actor_view",
    "clock_view",
    "command_view",
    "credential_view",
    "entry_view",
    "event_view",
    "game_view",
    "new_game_fields",
    "receipt_view",
    "roll_view",
    "situation_view",
    "timestamp",
]


def timestamp(milliseconds: int | None) -> Any:
    """A `Timestamp`'s fields, for a message's constructor."""
    if milliseconds is None:
        return None
    return {"seconds": milliseconds // 1000, "nanos": milliseconds % 1000 * 1_000_000}


def game_view(row: GameRow) -> pb.Game:
    """A game in brief."""
    listing, head = row
    return pb.Game(
        id=listing.id,
        ruleset=listing.ruleset,
        title=listing.title,
        seats=listing.seats,
        public=listing.public,
        created=timestamp(listing.created),
        updated=timestamp(head.updated),
        seq=head.seq,
        turn=head.turn,
        finished=head.finished,
        open_disputes=head.disputes,
        parent=listing.parent,
        tournament=listing.tournament,
    )


def actor_view(actor: Actor) -> pb.Actor:
    """Who made an entry."""
    role = enum_number(pb.Role.DESCRIPTOR, actor.role)
    return pb.Actor(credential=actor.credential, role=role, seat=actor.seat)


def receipt_view(receipt: Receipt) -> pb.Receipt:
    """A receipt."""
    return pb.Receipt(
        game=receipt.game,
        seq=receipt.seq,
        hash=receipt.hash,
        key_id=receipt.key_id,
        public_key=receipt.public_key,
        signature=receipt.signature,
    )


async def new_game_fields(app: Application, made: CreatedGame, issuer: Issuer) -> dict[str, Any]:
    """The fields of the reply to a request for a game or a fork."""
    listing = made.row.listing
    tokens = await app.node.in_thread(issuer.tokens, app.node, listing)
    return {
        "game": game_view(made.row),
        "tokens": attrs.asdict(tokens),
        "receipt": receipt_view(app.receipt(listing.id, made.first.record)),
    }


def credential_view(credential: Credential) -> pb.Credential:
    """A token's record, without its hash or nonce."""
    return pb.Credential(
        id=credential.id,
        role=enum_number(pb.Role.DESCRIPTOR, credential.role),
        game=credential.game,
        seat=credential.seat,
        name=credential.name,
        issued_by=credential.issued_by,
        issued=timestamp(credential.issued or None),
        revoked_by=credential.revoked_by,
        revoked=timestamp(credential.revoked),
        expires=timestamp(credential.expires),
        league=credential.league,
    )


def roll_view(roll: Roll, sentence: str = "") -> pb.Roll:
    """Faces that were rolled."""
    return pb.Roll(
        seat=roll.seat,
        sides=roll.sides,
        faces=roll.faces,
        purpose=roll.purpose,
        subject=roll.subject,
        first=roll.first,
        typed_by=roll.typed_by,
        sentence=sentence,
    )


def command_view(codec: Codec, command: object, as_json: bool) -> pb.Command:
    """A command, typed if it can be."""
    write_tagged(view := pb.Command(), codec, command, as_json)
    return view


def event_view(codec: Codec, event: object, as_json: bool, language: Language | None) -> pb.Event:
    """An event with its rule, and its sentence if there is a language to tell it in."""
    _write_event(view := pb.Event(), codec, event, as_json, language)
    return view


def _write_event(
    view: pb.Event, codec: Codec, event: object, as_json: bool, language: Language | None
) -> None:
    view.name = codec.tag(event)
    if rule := rule_of(event):
        view.rule, view.marks = rule, codec.rules.marks(rule)
    if language:
        view.sentence = tell(codec.rules, event).render(language)
    write_tagged(view, codec, event, as_json)


def entry_view(app: Application, logged: Logged, detail: pb.Detail, language: Language) -> pb.Entry:
    """An entry with its receipt."""
    view = _entry_view(app, logged, detail, language if detail.sentences else None)
    if detail.picture:
        view.traces.extend(trace_views(logged.game, logged.entry))
        if detail.situation:
            add_picture(view.situation, logged.game, language)
    return view


def _entry_view(
    app: Application, logged: Logged, detail: pb.Detail, language: Language | None
) -> pb.Entry:
    entry, rules = logged.entry, logged.game.rules
    codec = codec_for(rules)
    view = pb.Entry(
        seq=entry.seq,
        time=timestamp(entry.time),
        actor=actor_view(entry.actor),
        command_id=entry.id,
        receipt=receipt_view(app.receipt(entry.game, logged.record)),
        action=is_action(entry.command, entry.events),
    )
    write_tagged(view.command, codec, entry.command, detail.json)
    for roll in entry.rolls:
        sentence = tell_roll(rules, roll).render(language) if language else ""
        view.rolls.append(roll_view(roll, sentence))
    for event in entry.events:
        _write_event(view.events.add(), codec, event, detail.json, language)
    if detail.situation:
        view.situation.CopyFrom(situation_view(logged.game, detail.json))
    if detail.data:
        view.data = logged.record.data
    return view


def situation_view(game: Game, as_json: bool) -> pb.Situation:
    """The rule set's state, and all that the kernel knows around it."""
    rules, codec = game.rules, codec_for(game.rules)
    around = {
        "result": game.result,
        "proposal": game.proposal,
        "disputes": list(game.disputes),
        "dice": game.terms.dice,
        "undo": game.terms.undo,
    }
    return pb.Situation(
        seq=game.seq,
        turn=rules.turn(game.state),
        last_turn=rules.last_turn(game.state),
        ruleset_version=rules.version,
        state=pb.State(**wrapped(pb.State.DESCRIPTOR, rules.name, codec.state_json(game), as_json)),
        to_act=game.to_act,
        scores=rules.scores(game.state),
        paused=game.paused,
        may_salt=game.may_salt,
        may_amend=game.may_amend,
        clock=clock_view(game.clock) if game.clock else None,
        **arguments(pb.Situation.DESCRIPTOR, codec.json(around), rules.name),
    )


def clock_view(clock: Clock) -> pb.Clock:
    """Each seat's time, in a form that stays true until the next entry."""
    return pb.Clock(
        bank_seconds=clock.control.bank,
        increment_seconds=clock.control.increment,
        banks=[
            pb.Clock.Bank(seat=seat, left_ms=bank.left, runs_out=timestamp(bank.runs_out))
            for seat, bank in clock.banks.items()
        ],
        started=clock.started,
    )


def action_view(
    codec: Codec, action: Action[Any], as_json: bool, words: Glossary, taps: bool
) -> pb.Action:
    """A legal command and its choices, with or without how it is given on the picture."""
    command = action.command
    choices = [_choice_view(codec, command, choice, words, taps) for choice in action.choices]
    view = pb.Action(name=codec.tag(command), choices=choices)
    if taps:
        view.MergeFrom(
            pb.Action(piece=action.piece, concerns=action.concerns, secondary=action.secondary)
        )
    view.command.MergeFrom(command_view(codec, command, as_json))
    return view


def _choice_view(
    codec: Codec, command: object, choice: Choice, words: Glossary, taps: bool
) -> pb.Choice:
    def add(views: Any, options: Iterable[Option], *, items: bool) -> None:
        for option in options:
            if items:
                (value,) = codec.field_json(command, choice.field, (option.value,))
            else:
                value = codec.field_json(command, choice.field, option.value)
            holder = Struct()
            holder.update({"value": value})
            about = codec.json(dict(option.about))
            added = views.add(value=holder.fields["value"], hint=words.hint(about))
            if taps:
                added.MergeFrom(pb.Choice.Option(piece=option.piece, spot=spot_view(option.spot)))
            else:
                added.about.update(about)

    view = pb.Choice(field=choice.field)
    match choice:
        case OneOf():
            add(view.one_of.options, choice.options, items=False)
        case SomeOf():
            view.some_of.least, view.some_of.most = choice.least, choice.most
            add(view.some_of.options, choice.options, items=True)
        case Between():
            view.between.least, view.between.most = choice.least, choice.most
        case Within():
            view.within.radius = written_hundredths(choice.radius)
            view.within.unit = choice.unit
            view.within.centre.extend(map(written_hundredths, choice.centre))
            view.within.low.extend(map(written_hundredths, choice.low))
            view.within.high.extend(map(written_hundredths, choice.high))
        case FreeText():
            view.free_text.SetInParent()
        case _:
            assert_never(choice)
    return view
