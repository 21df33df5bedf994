"""Protobuf's JSON, read as strictly as a script is."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from google.protobuf import json_format
from google.protobuf.message import Message

from fleetlog.engine import Limits, inside
from fleetlog.engine.base import invalid, malformed
from fleetlog.engine.codec import parse_json, to_json

__all__ = ["read_message", "write_message"]

_NOT_UTF8 = invalid(
    "The request is not UTF-8 text.", "Запрос не является текстом в UTF-8.", id="input.not_utf8"
)
_SPELT_TWICE = invalid(
    "This field is already given as “{key}”.",
    "Это поле уже задано как «{key}».",
    id="input.spelt_twice",
)
_WRONG_VALUE = invalid(
    "The request is not a valid {message}: {cause}",
    "Запрос не является {message}: {cause}",
    id="input.wrong_value",
)


def read_message(data: bytes, kind: type[Message], limits: Limits) -> Message:
    """Refuses an unknown or repeated key, and says where it is."""
    try:
        fields = parse_json(data.decode("utf-8-sig"), limits)
    except UnicodeDecodeError:
        raise _NOT_UTF8() from None
    _check_keys(fields, kind.DESCRIPTOR)
    try:
        return json_format.ParseDict(fields, kind())
    # The parser lets some of its conversions' own errors through.
    except (json_format.ParseError, ValueError, TypeError, OverflowError) as fault:
        raise _WRONG_VALUE(message=kind.DESCRIPTOR.name, cause=str(fault)[:300]) from None


def write_message(message: Message) -> bytes:
    """Compact JSON, in UTF-8."""
    return to_json(json_format.MessageToDict(message)).encode()


@cache
def _fields_by_key(descriptor: Any) -> Mapping[str, Any]:
    return {key: field for field in descriptor.fields for key in (field.json_name, field.name)}


def _check_keys(table: object, descriptor: Any) -> None:
    if descriptor.file.package == "google.protobuf":
        return
    if not isinstance(table, dict):
        raise malformed.expected(malformed.TABLE, table)
    known, given = _fields_by_key(descriptor), dict[str, str]()
    for key, value in table.items():
        if key not in known:
            raise malformed.unknown_key(key, (field.json_name for field in descriptor.fields))
        with inside(key):
            if (first := given.setdefault(known[key].name, key)) != key:
                raise _SPELT_TWICE(key=first)
            if value is not None:
                _check_within(value, known[key])


def _check_within(value: object, field: Any) -> None:
    kind = field.message_type
    if kind is None:
        if field.type == field.TYPE_STRING and not field.is_repeated and not isinstance(value, str):
            raise malformed.expected(malformed.WORDS, value)
    elif not field.is_repeated:
        _check_keys(value, kind)
    elif isinstance(value, list) and not kind.GetOptions().map_entry:
        for place, item in enumerate(value):
            with inside(place):
                _check_keys(item, kind)
