"""Clients that write each protocol by hand, so that they share no code with the server."""

import base64
import http.client
import json
import struct
import time
from contextlib import closing, contextmanager
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import grpc
from google.protobuf import descriptor_pool, json_format, message_factory
from google.rpc import status_pb2

from fleetlog.v1 import game_pb2
from tests.support.servers import ADMIN_TOKEN, DIRECT

PROTOCOLS = ("grpc", "json", "proto", "grpc-web")
_STATUSES = {code.value[0]: code.name.lower() for code in grpc.StatusCode}


class Page(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class Refused(NamedTuple):
    status: str
    message: str
    detail: game_pb2.Refusal


@contextmanager
def opened(server, path, body=None, headers=(), method=None):
    scheme, place, *_ = urlsplit(server.url)
    if scheme == "https":
        line = http.client.HTTPSConnection(place, timeout=20, context=server.trust)
    else:
        line = http.client.HTTPConnection(place, timeout=20)
    with closing(line):
        line.request(method or ("GET" if body is None else "POST"), path, body, dict(headers))
        with line.getresponse() as response:
            yield response


def fetch(server, path, body=None, headers=(), method=None):
    with opened(server, path, body, headers, method) as response:
        return Page(response.status, response.headers, response.read())


def post_json(server, name, body, **headers):
    headers = {key.replace("_", "-"): value for key, value in headers.items()}
    return fetch(server, path_of(name), body, {"content-type": "application/json"} | headers)


def post_seats(server, keep=(), leave=(), **headers):
    body = json.dumps({"keep": keep, "leave": leave}).encode()
    return fetch(server, "/seats", body, {"content-type": "application/json"} | headers)


def path_of(name):
    return f"/fleetlog.v1.{name}"


def framed(data, flags=0):
    return struct.pack(">BI", flags, len(data)) + data


def eventually(condition):
    deadline = time.monotonic() + 20
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def call(server, name, protocol="json", token=ADMIN_TOKEN, language="en", **fields):
    """The first reply, or `Refused`."""
    with closing(replies(server, name, protocol, token, language, **fields)) as stream:
        return next(stream)


def replies(server, name, protocol="json", token=ADMIN_TOKEN, language="en", **fields):
    """Each reply, and at the end perhaps `Refused`."""
    method = descriptor_pool.Default().FindMethodByName(f"fleetlog.v1.{name.replace('/', '.')}")
    request = message_factory.GetMessageClass(method.input_type)(**fields)
    kind = message_factory.GetMessageClass(method.output_type)
    headers = {"accept-language": language}
    if token:
        headers["authorization"] = f"Bearer {token}"
    if protocol == "grpc":
        yield from _over_grpc(server, name, request, kind, headers)
        return

    body, read = request.SerializeToString(), kind.FromString
    if protocol == "json":
        body = json_format.MessageToJson(request).encode()
        read = lambda data: json_format.Parse(data, kind())  # noqa: E731
    if protocol != "grpc-web" and not method.server_streaming:
        headers["content-type"] = f"application/{protocol}"
        page = fetch(server, path_of(name), body, headers)
        yield read(page.body) if page.status == 200 else connect_error(json.loads(page.body))
        return

    subtype = "grpc-web+proto" if protocol == "grpc-web" else f"connect+{protocol}"
    headers["content-type"] = f"application/{subtype}"
    with opened(server, path_of(name), framed(body), headers) as response:
        yield from frames(response, read)


def frames(response, read):
    while True:
        flags, size = struct.unpack(">BI", response.read(5))
        data = response.read(size)
        if flags:
            break
        yield read(data)
    if flags == 0x80:
        trailers = dict(line.split(": ", 1) for line in data.decode().splitlines())
        if status := int(trailers["grpc-status"]):
            details = base64.b64decode(trailers["grpc-status-details-bin"] + "==")
            yield Refused(_STATUSES[status], unquote(trailers["grpc-message"]), _detail(details))
    elif error := json.loads(data).get("error"):
        yield connect_error(error)


def connect_error(error):
    (detail,) = error["details"]
    assert detail["type"] == "fleetlog.v1.Refusal"
    refusal = game_pb2.Refusal.FromString(base64.b64decode(detail["value"] + "=="))
    assert json_format.ParseDict(detail["debug"], game_pb2.Refusal()) == refusal
    return Refused(error["code"], error["message"], refusal)


def _over_grpc(server, name, request, kind, headers):
    with grpc.insecure_channel(server.address, [DIRECT]) as channel:
        rpc = channel.unary_stream(path_of(name), response_deserializer=kind.FromString)
        try:
            yield from rpc(request.SerializeToString(), metadata=list(headers.items()))
        except grpc.RpcError as error:
            details = dict(error.trailing_metadata())["grpc-status-details-bin"]
            yield Refused(error.code().name.lower(), error.details(), _detail(details))


def _detail(status):
    return game_pb2.Refusal.FromString(status_pb2.Status.FromString(status).details[0].value)
