"""Connect and gRPC-Web answer as gRPC does."""

import gzip
import json
import logging
import socket
import uuid

import pytest

from fleetlog.v1 import game_service_pb2 as pb
from tests.service.transport import wire
from tests.service.transport.wire import PROTOCOLS, call, eventually, framed, post_json, replies
from tests.support.servers import ADMIN_TOKEN, connect, serve

MIB = 2**20
BROWSERS = PROTOCOLS[1:]


def command(**body):
    return {"json": json.dumps(body)}


def new_game(server):
    sample = "squadrons/gyros-and-tanks"
    return call(server, "GameService/CreateGame", command_id=uuid.uuid4().hex, sample=sample)


@pytest.fixture(scope="module")
def made(site):
    """A game in which red's gyros must test."""
    made = new_game(site)
    loss = command(report_loss={"model": "gyro-1", "cause": "abandoned"})
    red, game = made.tokens.seats["red"], made.game.id
    call(site, "GameService/Submit", token=red, game=game, command_id="used", command=loss)
    return made


TEST = {"command_id": "new", "command": command(break_test={"squadron": "gyros"})}
REDO = {"command_id": "new", "command": command(redo={})}
PAUSE = {"command_id": "new", "command": command(pause={"reason": "lunch"})}


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("who", "name", "fields", "status", "code"),
    [
        ("nobody", "GetGame", {}, "unauthenticated", "unauthenticated"),
        ("stranger", "Watch", {}, "unauthenticated", "unauthenticated"),
        ("spectator", "Submit", TEST, "permission_denied", "forbidden"),
        ("red", "SetPublic", {}, "permission_denied", "forbidden"),
        ("red", "Submit", PAUSE, "permission_denied", "forbidden"),
        ("red", "Submit", TEST, "failed_precondition", "dice_needed"),
        ("red", "Submit", REDO, "failed_precondition", "illegal"),
        ("red", "Submit", TEST | {"dice": [7, 7, 7]}, "invalid_argument", "invalid"),
        ("red", "Submit", TEST | {"expected_seq": 0}, "aborted", "conflict"),
        ("red", "Submit", TEST | {"command_id": "used"}, "already_exists", "id_reused"),
        ("red", "Watch", {"from_seq": 9}, "out_of_range", "out_of_range"),
        ("admin", "ExportGame", {"game": "missing"}, "not_found", "not_found"),
    ],
)
def test_every_protocol_refuses_alike(site, made, who, name, fields, status, code, language):
    others = {"admin": ADMIN_TOKEN, "spectator": made.tokens.spectator, "stranger": "fl_unknown"}
    token, fields = {**made.tokens.seats, **others}.get(who), {"game": made.game.id} | fields
    first, *rest = (
        call(site, f"GameService/{name}", protocol, token, language, **fields)
        for protocol in PROTOCOLS
    )
    assert (first.status, first.detail.code) == (status, code)
    assert rest == [first] * len(rest)


@pytest.mark.parametrize("name", ["GetGame", "ListActions", "ListEntries", "Watch", "ExportGame"])
def test_every_protocol_answers_alike(site, made, name):
    red, game = made.tokens.seats["red"], made.game.id
    first, *rest = (call(site, f"GameService/{name}", p, red, game=game) for p in PROTOCOLS)
    assert type(first).__name__ == f"{name}Response"
    assert rest == [first] * len(rest)


def test_a_large_reply_is_the_same_in_json(site):
    reply = call(site, "GameService/ListRuleSets", "json")
    assert reply.ByteSize() > 10_000
    assert reply == call(site, "GameService/ListRuleSets", "grpc")


def test_a_retry_over_another_protocol_gets_the_first_reply(site):
    made = new_game(site)
    note = {"game": made.game.id, "command_id": "n", "command": command(note={"text": "Ход"})}
    entries = [call(site, "GameService/Submit", p, **note).entry for p in PROTOCOLS]
    assert [entry.seq for entry in entries] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("body", "field", "words"),
    [
        (b'{"comandId": "a"}', "comandId", "Did you mean “commandId”?"),
        (b'{"command": {"common": {"undo": {"too": 1}}}}', "command.common.undo.too", "“to”"),
        (b'{"game": "a", "game": "b"}', "", "“game” is repeated"),
        (b'{"commandId": "a", "command_id": "b"}', "command_id", "already given as “commandId”"),
        (b'{"command": {"json": {"concede": {}}}}', "command.json", "Expected text"),
        (b'{"detail": []}', "detail", "Expected a table"),
        (b"[]", "", "Expected a table"),
        (b'{"expectedSeq": 1.5}', "", "expectedSeq"),
        (b'{"expectedSeq": 1e999}', "", "not a valid SubmitRequest"),
        (b'{"game": "\\ud800"}', "", "not a valid SubmitRequest"),
        (b'{"\\ud800": 1}', "\\ud800", "Unknown key"),
        (b'{"command": {"json": "{}", "common": {}}}', "", "oneof"),
        (b'{"game": "\xff"}', "", "not UTF-8"),
        (b"", "", "not valid JSON"),
        pytest.param(b"[" * 100_000, "", "more than 32 levels", id="deep"),
        pytest.param(b" " * (2 * MIB + 1), "request", "request_bytes", id="large"),
        pytest.param(b" " * (5 * MIB), "request", "request_bytes", id="huge"),
    ],
)
def test_malformed_json_is_refused_with_its_place(site, body, field, words):
    refused = wire.connect_error(json.loads(post_json(site, "GameService/Submit", body).body))
    assert (refused.status, refused.detail.field) == ("invalid_argument", field)
    assert words in refused.message


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (gzip.compress(b" " * (64 * MIB), 1), "request_bytes"),
        (gzip.compress(b"") * 200_000, "one gzip member"),
        (gzip.compress(b"{}")[:-1], "one gzip member"),
        (b"not gzip", "cannot be read"),
    ],
    ids=["bomb", "many members", "cut short", "garbage"],
)
def test_a_bad_compressed_body_is_refused(site, body, words):
    page = post_json(site, "GameService/ListGames", body, content_encoding="gzip")
    assert words in wire.connect_error(json.loads(page.body)).message


def test_gzip_works_both_ways(site):
    coding = {"content_encoding": "gzip", "accept_encoding": "gzip"}
    page = post_json(site, "ShareService/DescribeServer", gzip.compress(b"{}"), **coding)
    assert json.loads(gzip.decompress(page.body))["url"] == site.url


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (framed(b"\xff\xff"), "not a valid WatchRequest"),
        (framed(b"\xf8\x01\x01"), "fields that this server's WatchRequest does not"),
        (b"\x00\xff\xff\xff\xff", "request_bytes"),
        (framed(b"abc")[:-1], "cannot be read"),
    ],
)
@pytest.mark.parametrize("subtype", ["grpc-web", "connect+proto"])
def test_a_malformed_frame_is_refused(site, subtype, body, words):
    headers = {"content-type": f"application/{subtype}"}
    with wire.opened(site, wire.path_of("GameService/Watch"), body, headers) as response:
        (refused,) = wire.frames(response, pb.WatchResponse.FromString)
    assert refused.detail.code == "invalid"
    assert words in refused.message


def test_a_token_that_is_not_text_is_only_unknown(site):
    assert post_json(site, "GameService/ListGames", b"{}", authorization=b"Bearer \xff")[0] == 401


@pytest.mark.parametrize("protocol", BROWSERS)
def test_a_watch_gets_new_entries_and_ends_when_the_browser_leaves(site, protocol):
    game = new_game(site).game.id
    stream = replies(site, "GameService/Watch", protocol, game=game, from_seq=1)
    assert next(stream).HasField("caught_up")
    with connect(site) as admin:
        admin.game(game).play({"note": {"text": "Hello"}})
    assert next(stream).entry.seq == 1
    assert len(site.app.watches) >= 1
    stream.close()
    eventually(lambda: len(site.app.watches) == 0)


def test_a_stop_does_not_wait_for_a_request_that_never_ends(tmp_path, monkeypatch):
    monkeypatch.setattr("fleetlog.service.server._GRACE_SECONDS", 0.05)
    headers = {"content-type": "application/json", "content-length": "9", "expect": "100-continue"}
    lines = [f"POST {wire.path_of('GameService/ListGames')} HTTP/1.1", "host: localhost"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    with serve(tmp_path) as server:
        stuck = socket.create_connection(("127.0.0.1", server.http_port), timeout=20)
        stuck.sendall("\r\n".join([*lines, "", ""]).encode())
        assert b"100 Continue" in stuck.recv(100)
    with stuck, stuck.makefile("rb") as rest:
        assert b" 200 " not in rest.read()


def test_a_stop_tells_open_watches_to_come_back_and_logs_nothing(tmp_path, caplog):
    with serve(tmp_path) as server:
        game = new_game(server).game.id
        streams = [replies(server, "GameService/Watch", p, game=game, from_seq=1) for p in BROWSERS]
        assert all(next(stream).HasField("caught_up") for stream in streams)
    for stream in streams:
        (last,) = stream
        assert (last.status, last.detail.retry) == ("unavailable", True)
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []
