"""Typed protobuf messages to and from JSON's types, for every rule set alike.

A message has the fields of its attrs class. A `oneof` of tags is `{tag: {fields}}`, a point's
message is a list, and an enum's value is its name without the prefix, in lower case. A message
with a `json` field is a wrapper, which holds JSON text or a field named for the rule set.
"""

from collections.abc import Callable, Collection
from functools import cache, partial
from typing import Any

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor

from fleetlog.engine import Limits, Refusal
from fleetlog.engine.base import Json, malformed
from fleetlog.engine.codec import Codec, parse_json, to_json
from fleetlog.files.scripts import OTHER_RULESET

__all__ = [
    "COMMON",
    "Reader",
    "arguments",
    "enum_name",
    "enum_number",
    "enum_numbers",
    "typed_body",
    "wrapped",
    "wrapped_tagged",
]

Convert = Callable[[Any, str], Any]
"""Takes a field's value and the rule set's name."""

COMMON = "common"
"""A wrapper's field for the kernel's own commands and events."""


@cache
def _names(enum: EnumDescriptor) -> dict[int, str]:
    prefix = len(enum.values[0].name.removesuffix("UNSPECIFIED"))
    return {value.number: value.name[prefix:].lower() for value in enum.values}


@cache
def enum_numbers(enum: EnumDescriptor) -> dict[str, int]:
    """An enum's numbers, by the names that JSON has."""
    return {name: number for number, name in _names(enum).items()}


def enum_name(enum: EnumDescriptor, number: int) -> str:
    """ROLE_JUDGE as "judge". A number that the enum lacks stays a number, to be refused by name."""
    return _names(enum).get(number, str(number))


def enum_number(enum: EnumDescriptor, name: str) -> Any:
    """The other way round."""
    return enum_numbers(enum)[name]


def wrapped(wrapper: Descriptor, ruleset: str, data: Json, as_json: bool = False) -> Json:
    """A wrapper's constructor's arguments: the typed message if there is one, or else JSON."""
    if not as_json:
        for name, message, keys in _typed_bodies(wrapper, ruleset):
            if data.keys() <= keys:
                return {name: arguments(message, data, ruleset)}
    return {"json": to_json(data)}


def wrapped_tagged(wrapper: Descriptor, codec: Codec, value: object, as_json: bool) -> Json:
    """The same for a command or an event."""
    as_json = as_json or typed_body(wrapper, codec, type(value)) is None
    return wrapped(wrapper, codec.rules.name, codec.tagged_json(value), as_json)


def typed_body(wrapper: Descriptor, codec: Codec, cls: type) -> FieldDescriptor | None:
    """The wrapper's field for a class of command or event, unless that goes only as JSON."""
    rules, tag = codec.rules, codec.tag_of(cls)
    # A plugin's class may have a tag that is a common one's too.
    is_own = cls in (rules.commands.get(tag), rules.events.get(tag))
    if is_own and rules.name not in wrapper.fields_by_name:
        return None
    names = (name for name, _, tags in _typed_bodies(wrapper, rules.name) if tag in tags)
    return next((wrapper.fields_by_name[name] for name in names), None)


@cache
def _typed_bodies(wrapper: Descriptor, ruleset: str) -> list[tuple[str, Descriptor, set[str]]]:
    return [
        (field.name, field.message_type, set(field.message_type.fields_by_name))
        for field in wrapper.fields
        if field.name in (COMMON, ruleset) and field.message_type
    ]


def arguments(message: Descriptor, data: Any, ruleset: str = "") -> Json:
    """A value in JSON's types, as the arguments of its message's constructor.

    One call of a constructor on nested dictionaries is far quicker than setting each field.
    """
    names, converters = _plan(message)
    if "json" in names:
        return wrapped(message, ruleset, data)
    fields = dict(zip(names, data, strict=True)) if type(data) is list else dict(data)
    for name in converters.keys() & fields.keys():
        if fields[name] is not None:
            fields[name] = converters[name](fields[name], ruleset)
    return fields


@cache
def _plan(message: Descriptor) -> tuple[Collection[str], dict[str, Convert]]:
    """A message's fields in order, and a converter for each that is not just as in JSON."""
    converters = {field.name: _converter(field) for field in message.fields}
    return converters.keys(), {name: convert for name, convert in converters.items() if convert}


def _converter(field: FieldDescriptor) -> Convert | None:
    kind = field.message_type
    if kind is not None and kind.GetOptions().map_entry:
        each = _converter(kind.fields_by_name["value"])
        return each and (lambda items, ruleset: {k: each(v, ruleset) for k, v in items.items()})
    if kind is not None:
        one: Convert = partial(arguments, kind)
    elif field.enum_type is not None:
        one = partial(_number_of, enum_numbers(field.enum_type))
    else:
        return None
    return (lambda items, ruleset: [one(v, ruleset) for v in items]) if field.is_repeated else one


def _number_of(numbers: dict[str, int], name: str, _ruleset: str) -> int:
    return numbers[name]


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
