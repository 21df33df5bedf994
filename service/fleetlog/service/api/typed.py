"""Typed protobuf messages to and from JSON's types, for every rule set alike.

A message has the fields of its attrs class. A `oneof` of tags is `{tag: {fields}}`, a point's
message is a list, and an enum's value is its name without the prefix, in lower case. A message
with a `json` field is a wrapper, which holds JSON text or a field named for the rule set.
"""

from functools import cache
from typing import Any

from google.protobuf.descriptor import EnumDescriptor, FieldDescriptor
from google.protobuf.message import Message

from fleetlog.engine import Limits, Refusal, malformed
from fleetlog.files.documents import parse_json, to_json
from fleetlog.files.scripts import OTHER_RULESET

__all__ = ["COMMON", "Reader", "enum_name", "enum_number", "fill", "wrap"]

COMMON = "common"
"""A wrapper's field for the kernel's own commands and events."""


@cache
def _names(enum: EnumDescriptor) -> dict[int, str]:
    prefix = len(enum.values[0].name.removesuffix("UNSPECIFIED"))
    return {value.number: value.name[prefix:].lower() for value in enum.values}


@cache
def _numbers(enum: EnumDescriptor) -> dict[str, int]:
    return {name: number for number, name in _names(enum).items()}


def enum_name(enum: EnumDescriptor, number: int) -> str:
    """ROLE_JUDGE as "judge". A number that the enum lacks stays a number, to be refused by name."""
    return _names(enum).get(number, str(number))


def enum_number(enum: EnumDescriptor, name: str) -> Any:
    """The other way round."""
    return _numbers(enum)[name]


def wrap(wrapper: Message, ruleset: str, data: Any, *, as_json: bool = False) -> None:
    """Puts a command, an event or a state in its wrapper: typed, if there is a message for it."""
    fields = wrapper.DESCRIPTOR.fields_by_name
    if not as_json:
        for name in (COMMON, ruleset):
            field = fields.get(name)
            if (
                field
                and field.message_type
                and data.keys() <= set(field.message_type.fields_by_name)
            ):
                fill(getattr(wrapper, name), data, ruleset)
                return
    setattr(wrapper, "json", to_json(data))  # noqa: B010


def fill(message: Any, data: Any, ruleset: str = "") -> None:
    """Sets a message's fields from a value in JSON's types."""
    descriptor = message.DESCRIPTOR
    message.SetInParent()
    if "json" in descriptor.fields_by_name:
        wrap(message, ruleset, data)
        return
    if isinstance(data, list):
        data = dict(zip((field.name for field in descriptor.fields), data, strict=True))
    for name, value in data.items():
        if value is not None:
            _set(message, descriptor.fields_by_name[name], value, ruleset)


def _set(message: Any, field: FieldDescriptor, value: Any, ruleset: str) -> None:
    kind = field.message_type
    if kind is None and not field.is_repeated:
        setattr(message, field.name, _scalar(field, value))
        return
    target = getattr(message, field.name)
    if kind is None:
        target.extend([_scalar(field, item) for item in value])
    elif not field.is_repeated:
        fill(target, value, ruleset)
    elif not kind.GetOptions().map_entry:
        for item in value:
            fill(target.add(), item, ruleset)
    elif (item_field := kind.fields_by_name["value"]).message_type is None:
        target.update({key: _scalar(item_field, item) for key, item in value.items()})
    else:
        for key, item in value.items():
            fill(target[key], item, ruleset)


def _scalar(field: FieldDescriptor, value: Any) -> Any:
    return enum_number(field.enum_type, value) if field.enum_type else value


class Reader:
    """Turns a request's messages into JSON's types, for a rule set's codec to check."""

    def __init__(self, ruleset: str, limits: Limits) -> None:
        self._ruleset = ruleset
        self._limits = limits

    def plain(self, message: Any) -> Any:
        """The fields that are set, or what a wrapper holds."""
        if "json" not in message.DESCRIPTOR.fields_by_name:
            return {field.name: self._value(field, value) for field, value in message.ListFields()}
        body = message.WhichOneof("body")
        try:
            if body is None:
                raise malformed.MISSING()
            if body == "json":
                return parse_json(message.json, self._limits)
            if body not in (COMMON, self._ruleset):
                raise OTHER_RULESET(ruleset=self._ruleset)
        except Refusal as refusal:
            raise refusal.at(message.DESCRIPTOR.name.lower()) from None
        return self.plain(getattr(message, body))

    def _value(self, field: FieldDescriptor, value: Any) -> Any:
        if not field.is_repeated:
            return self._item(field, value)
        if field.message_type and field.message_type.GetOptions().map_entry:
            item_field = field.message_type.fields_by_name["value"]
            return {key: self._item(item_field, item) for key, item in sorted(value.items())}
        return [self._item(field, item) for item in value]

    def _item(self, field: FieldDescriptor, value: Any) -> Any:
        if field.message_type:
            return self.plain(value)
        return enum_name(field.enum_type, value) if field.enum_type else value
