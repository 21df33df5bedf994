"""What a caller can ask for in its headers."""

import base64
import json

import pytest
from google.protobuf import json_format, wrappers_pb2

from fleetlog.v1 import game_pb2
from tests.service.transport.wire import PROTOCOLS, call, fetch, framed, post_json


@pytest.mark.parametrize(
    ("header", "russian"),
    [
        ("ru", True),
        ("ru, en", True),
        ("en, ru", False),
        ("en;q=0.1, ru;q=0.9", True),
        ("ru;q=0.9, en", False),
        ("uk, RU-ru ; Q=0.8, en-GB;q=0.7, ru;q=0.1", True),
        ("ru;q=0", False),
        ("en;q=0, *", True),
        ("ru;q=0.5, *;q=0.8", False),
        ("*", False),
        ("rue, de", False),
        ("en;q=nan, en;q=7, ;;, ru;q=0.001", True),
    ],
)
def test_the_language_with_the_highest_q_value_is_spoken(site, header, russian):
    for protocol in PROTOCOLS:
        refused = call(site, "AccessService/WhoAmI", protocol, token="wrong", language=header)
        assert ("Токен" in refused.message) == russian
    page = fetch(site, "/missing", headers={"accept-language": header})
    assert ("ничего нет" in page.body.decode()) == russian


@pytest.mark.parametrize("streamed", [False, True])
def test_a_refusal_comes_whole_as_json_for_those_who_ask(site, streamed):
    headers = {"fleetlog_refusal_json": "1", "accept_language": "ru"}
    body = b'{"gme": 1}'
    if streamed:
        headers["content_type"] = "application/connect+json"
        page = post_json(site, "GameService/Watch", framed(body), **headers)
        error = json.loads(page.body[5:])["error"]
    else:
        error = json.loads(post_json(site, "GameService/GetGame", body, **headers).body)
    values = {each["type"]: base64.b64decode(each["value"] + "==") for each in error["details"]}
    text = wrappers_pb2.StringValue.FromString(values["google.protobuf.StringValue"]).value
    refusal = game_pb2.Refusal.FromString(values["fleetlog.v1.Refusal"])
    assert json_format.Parse(text, game_pb2.Refusal()) == refusal
    assert refusal.code == "invalid"
