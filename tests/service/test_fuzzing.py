"""Any request is answered or clearly refused."""

import json
import random

import grpc
import pytest
from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor as Field
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetlog.client.errors import refusal_from
from fleetlog.engine import Language
from fleetlog.engine.commands import COMMANDS
from tests.service import helpers as h
from tests.service.transport.wire import post_json
from tests.support.cups import hold_cup
from tests.support.fuzzing import ODD_WORDS, altered, seeded

NAMES = ["red", "blue", "red-flag", "monarch", "hammer", "toy/", "space/duel", "admin", "p1", "p2"]
WORDS = st.sampled_from(ODD_WORDS + NAMES) | st.text(max_size=6)
KEYS = st.sampled_from(["to", "entry", "text", "reason", "value", "proposal", "ruleset", "seats"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS | WORDS, inner, max_size=3),
    max_leaves=4,
)
COMMAND = st.dictionaries(
    st.sampled_from(sorted(COMMANDS)), st.dictionaries(KEYS, VALUES, max_size=2), max_size=1
)
SCENARIO = st.dictionaries(st.sampled_from([*h.RACE, "title", "dice", "steps"]), VALUES, max_size=2)
SMALL = [0, 1, 2, 6, 2**31 - 1]
SCALARS = {
    Field.CPPTYPE_BOOL: st.booleans(),
    Field.CPPTYPE_DOUBLE: st.floats(),
    Field.CPPTYPE_ENUM: st.integers(-1, 7),
    Field.CPPTYPE_INT32: st.sampled_from([*SMALL, -1, -(2**31)]),
    Field.CPPTYPE_INT64: st.sampled_from([*SMALL, -1, 2**63 - 1]),
    Field.CPPTYPE_UINT32: st.sampled_from([*SMALL, 2**32 - 1]),
    Field.CPPTYPE_UINT64: st.sampled_from([*SMALL, 2**64 - 1]),
    Field.CPPTYPE_STRING: WORDS,
}


def mostly(likely, odd):
    return st.integers(0, 5).flatmap(lambda number: odd if number == 5 else likely)


def messages(descriptor, known):
    """A message's fields. `known` has the likely values of some, to get past the first checks."""
    fields = {field.name: values(field, known) for field in descriptor.fields}
    for oneof in descriptor.oneofs:
        if len(oneof.fields) > 1 and len(oneof.fields) == len(fields):
            return st.one_of(st.fixed_dictionaries({name: fields[name]}) for name in fields)
    usual = {
        name: fields.pop(name)
        for name in ("game", "tournament", "command_id", "command", "submit", "player")
        if name in fields
    }
    return st.fixed_dictionaries(usual, optional=fields)


def values(field, known):
    kind = field.message_type
    if kind and kind.GetOptions().map_entry:
        return st.dictionaries(WORDS, values(kind.fields_by_name["value"], known), max_size=2)
    if field.type == Field.TYPE_BYTES:
        value = st.binary(max_size=20) | WORDS.map(lambda word: f"name\n{word}".encode())
    else:
        value = messages(kind, known) if kind else SCALARS[field.cpp_type]
    if field.name in known and field.type == Field.TYPE_STRING:
        value = mostly(known[field.name], value)
    return st.lists(value, max_size=3) if field.is_repeated else value


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    """The admin's line, values that mean something to its server, and that server."""
    with h.served(tmp_path_factory.mktemp("fuzzing")) as (server, admin):
        samples = ("squadrons/skirmish", "squadrons/referee", "space/duel")
        games = [admin.create_game(sample=name, command_id=name).game.id for name in samples]
        known = {
            "game": st.sampled_from([*games, h.new_tournament(server)]),
            "tournament": st.sampled_from([hold_cup(admin)[0].id, admin.create_tournament({}).id]),
            "player": st.sampled_from(["p1", "p2"]),
            "base_url": st.just("http://127.0.0.1"),
            "seat": st.sampled_from(["red", "blue"]),
            "command_id": st.uuids().map(str),
            "acting_for": st.sampled_from(["red", "blue"]),
            "id": st.sampled_from([token.id for token in admin.tokens(games[0])]),
            "json": COMMAND.map(json.dumps),
            "scenario": SCENARIO.map(lambda odd: json.dumps(h.RACE | odd)),
        }
        yield admin.line, known, server


def check(line, rpc, request):
    try:
        reply = h.first_reply(line, rpc, request)
    except grpc.RpcError as error:
        refusal = refusal_from(error, line.address)
        assert refusal.code not in ("internal", "unavailable"), refusal
        assert refusal.text.render(Language.EN).strip()
    else:
        if rpc == "Play" and reply.HasField("several"):
            assert reply.several.entries or reply.several.refusal.message
        elif rpc == "Play":
            assert reply.HasField("entry") or reply.refusal.message


@pytest.mark.parametrize("rpc", h.EVERY_METHOD)
def test_random_bytes(target, rpc):
    @settings(seeded, max_examples=15)
    @given(st.binary(max_size=40))
    def run(data):
        check(target[0], rpc, data)

    run()


# A deletion would leave the other calls nothing to aim at. Its preview reads the same field.
AIMED = {name: method for name, method in h.EVERY_METHOD.items() if name != "DeleteGame"}


@pytest.mark.parametrize("rpc", AIMED)
def test_messages_with_odd_values(target, rpc):
    line, known, _ = target

    @settings(seeded, max_examples=300 if rpc.startswith("Submit") else 40)
    @given(messages(h.EVERY_METHOD[rpc].input_type, known))
    def run(fields):
        # A long wait is what it asks for, and would look like a hang.
        fields.pop("wait_seconds", None)
        check(line, rpc, h.request_for(rpc, **fields))

    run()


UNARY = [name for name, method in AIMED.items() if not method.server_streaming]


@pytest.mark.parametrize("rpc", UNARY)
def test_json_from_a_browser_with_odd_values(target, rpc):
    (line, known, server), method, luck = target, h.EVERY_METHOD[rpc], random.Random(rpc)
    path, token = f"{method.containing_service.name}/{rpc}", f"Bearer {line.token}"

    @settings(seeded, max_examples=15)
    @given(messages(method.input_type, known))
    def run(fields):
        fields.pop("wait_seconds", None)
        if "expires" in fields:
            # JSON has no way to write a time that is out of range.
            fields["expires"] = {"seconds": 2**32}
        sound = json_format.MessageToDict(h.request_for(rpc, **fields))
        reply = post_json(server, path, json.dumps(altered(sound, luck)), authorization=token)
        assert reply.status < 500, reply.body
        assert reply.status == 200 or json.loads(reply.body)["message"]

    run()
