"""The typed messages and the attrs classes agree."""

import json
import random
from collections.abc import Mapping
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import attrs
import pytest
from google.protobuf.descriptor import FieldDescriptor as Field
from google.protobuf.json_format import MessageToDict

from fleetlog.catalog import RULESETS, samples
from fleetlog.client import Replica
from fleetlog.engine import Hundredths, Limits, bot
from fleetlog.engine.codec import codec_for
from fleetlog.engine.commands import COMMANDS, RulesCorrection
from fleetlog.engine.events import EVENTS
from fleetlog.service.api.typed import Reader, enum_name, wrapped
from fleetlog.v1 import game_pb2 as pb
from tests.service.helpers import play_rolling

TYPED = {name: RULESETS[name] for name in ("squadrons", "space")}
WHOLE = {Field.CPPTYPE_INT32, Field.CPPTYPE_UINT32, Field.CPPTYPE_INT64}
SCALARS = {
    int: WHOLE,
    bool: {Field.CPPTYPE_BOOL},
    str: {Field.CPPTYPE_STRING},
    Hundredths: {Field.CPPTYPE_DOUBLE},
}


def class_faults(message, cls, is_input):
    """How a message differs from a class. Input must also be able to leave any field out."""
    kinds, fields = get_type_hints(cls), message.fields_by_name
    if not attrs.has(cls) and list(kinds) != [field.name for field in message.fields]:
        yield f"{message.full_name} should be {list(kinds)}, in that order"
    elif odd := kinds.keys() ^ set(fields):
        yield f"{message.full_name} and {cls.__name__} differ in {sorted(odd)}"
    else:
        for name, kind in kinds.items():
            yield from field_faults(fields[name], kind, is_input)


def field_faults(field, kind, is_input):
    optional = get_origin(kind) in (Union, UnionType)
    if optional:
        (kind,) = set(get_args(kind)) - {NoneType}
    if get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    if field.is_repeated != (get_origin(kind) in (tuple, Mapping, dict)):
        yield f"{field.full_name} is not {kind}"
    elif get_origin(kind) in (Mapping, dict):
        value = field.message_type.fields_by_name["value"]
        yield from value_faults(value, get_args(kind)[1], is_input)
    elif field.is_repeated:
        yield from value_faults(field, get_args(kind)[0], is_input)
    elif (optional or is_input) and not field.has_presence:
        yield f"{field.full_name} should be optional"
    else:
        yield from value_faults(field, kind, is_input)


def value_faults(field, kind, is_input):
    if kind is RulesCorrection:
        for name, rules in TYPED.items():
            correction = field.message_type.fields_by_name[name].message_type
            yield from class_faults(correction, rules.commands["correct"], is_input)
    elif field.message_type and kind not in SCALARS:
        yield from class_faults(field.message_type, kind, is_input)
    elif field.enum_type:
        names = {enum_name(field.enum_type, value.number) for value in field.enum_type.values[1:]}
        if names != set(get_args(kind) or kind):
            yield f"{field.enum_type.full_name} is not {kind}"
    elif field.cpp_type not in SCALARS.get(str if is_choice(kind) else kind, ()):
        yield f"{field.full_name} is not {kind}"


def is_choice(kind):
    return get_origin(kind) is Literal or (isinstance(kind, type) and issubclass(kind, StrEnum))


def body(wrapper, name):
    return wrapper.DESCRIPTOR.fields_by_name[name].message_type


@pytest.mark.parametrize("wrapper", [pb.Command, pb.Event])
@pytest.mark.parametrize("name", ["common", *TYPED])
def test_commands_and_events_have_the_fields_of_their_classes(name, wrapper):
    is_input = wrapper is pb.Command
    commands, events = (
        (TYPED[name].commands, TYPED[name].events) if name in TYPED else (COMMANDS, EVENTS)
    )
    classes, fields = commands if is_input else events, body(wrapper, name).fields_by_name
    assert set(fields) == set(classes)
    faults = [class_faults(fields[tag].message_type, classes[tag], is_input) for tag in classes]
    assert [fault for found in faults for fault in found] == []


@pytest.mark.parametrize("name", TYPED)
def test_the_state_has_the_fields_of_its_class(name):
    view = get_type_hints(TYPED[name].view)["return"]
    assert list(class_faults(body(pb.State, name), view, is_input=False)) == []


def test_the_comparison_finds_a_difference():
    note = body(pb.Command, "common").fields_by_name["note"].message_type
    assert list(class_faults(note, COMMANDS["undo"], is_input=True))
    wrong = attrs.make_class("Note", {})
    wrong.__annotations__ = {"entry": str, "text": str}
    assert list(class_faults(note, wrong, is_input=True))


def agrees(typed, plain):
    """A point is a list in JSON, and proto3 leaves out what is zero or empty."""
    if isinstance(typed, dict) and isinstance(plain, list):
        return list(filter(None, plain)) == list(filter(None, typed.values()))
    if isinstance(typed, dict):
        keys = typed.keys() | plain.keys()
        return all(agrees(typed.get(key), plain.get(key)) for key in keys)
    if isinstance(typed, list):
        return len(typed) == len(plain) and all(map(agrees, typed, plain))
    return typed == plain or not (typed or plain)


def check_same(ruleset, typed, as_json):
    assert typed.WhichOneof("body") in ("common", ruleset)
    fields = Reader(ruleset, Limits()).plain(typed)
    assert agrees(fields, json.loads(as_json.json)), (fields, as_json.json)


def typed_command(ruleset, data):
    command = pb.Command(**wrapped(pb.Command.DESCRIPTOR, ruleset, data))
    assert not command.HasField("json")
    return command


def chosen(action, luck):
    """A listed action's JSON, with its choices made from the wire alone, as by a frontend."""
    data = json.loads(action.command.json)
    for choice in action.choices:
        match choice.WhichOneof("kind"):
            case "one_of":
                value = MessageToDict(luck.choice(choice.one_of.options).value)
            case "some_of":
                options = luck.sample(list(choice.some_of.options), choice.some_of.least)
                value = [MessageToDict(option.value) for option in options]
            case "between":
                value = luck.choice([choice.between.least, choice.between.most])
            case "within":
                value = list(choice.within.centre)
            case _:
                value = "A sample text."
        data[action.name][choice.field] = value
    return data


@pytest.mark.parametrize("sample", [name for rules in TYPED.values() for name in samples(rules)])
def test_a_bot_game_in_typed_messages_reads_the_same_as_json(admin, sample):
    made, luck = admin.create_game(sample=sample), random.Random(sample)
    ruleset, game = made.game.ruleset, made.game.id
    seats = {seat: admin.join(game, token) for seat, token in made.tokens.seats.items()}
    replica, codec, played = Replica(admin.game(game)), codec_for(TYPED[ruleset]), []
    while len(played) < 500 and not (now := replica.catch_up()).result:
        seat = luck.choice(now.to_act)
        if luck.random() < 0.6:
            data = codec.tagged_json(bot.choose(now, seat, luck))
            command = typed_command(ruleset, data)
        else:
            as_json = admin.game(game, made.tokens.seats[seat], typed=False)
            listed = zip(seats[seat].actions(), as_json.actions(), strict=True)
            typed, action = luck.choice([pair for pair in listed if pair[0].name not in COMMANDS])
            check_same(ruleset, typed.command, action.command)
            command = chosen(action, luck) if action.choices else typed.command
        played.append(play_rolling(seats[seat], command, luck, situation=True))

    plain = admin.game(game, typed=False).entries(played[0].seq, situation=True)
    for typed, entry in zip(played, plain, strict=True):
        check_same(ruleset, typed.command, entry.command)
        check_same(ruleset, typed.situation.state, entry.situation.state)
        for events in zip(typed.events, entry.events, strict=True):
            check_same(ruleset, *events)
