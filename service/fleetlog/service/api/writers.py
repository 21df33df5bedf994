"""Writes commands and events straight into their messages, with no JSON in between.

Every reply has some, and this takes a third of the time that `typed` does. The messages are the
same. A class with a field that is not handled here, such as a mapping, is left to `typed`.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, get_args, get_origin, get_type_hints

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from fleetlog.engine import Hundredths
from fleetlog.engine.codec import Codec, is_optional, present, written_hundredths
from fleetlog.service.api.typed import enum_numbers, typed_body, wrapped_tagged

__all__ = ["write_tagged"]

Write = Callable[[Any, Any], None]
"""Fills a message from a value."""
Put = Callable[[Any, str, Any], None]
"""Sets a message's field of that name, as `setattr` does."""


class _NotHandled(Exception):
    pass


def write_tagged(wrapper: Message, codec: Codec, value: object, as_json: bool) -> None:
    """Puts a command or an event in its wrapper, typed if it can be."""
    descriptor: Any = wrapper.DESCRIPTOR
    cls: type = type(value)
    if not as_json and (write := _tagged_writer(descriptor, codec, cls)):
        write(wrapper, value)
    else:
        wrapper.MergeFrom(type(wrapper)(**wrapped_tagged(descriptor, codec, value, as_json)))


@lru_cache(maxsize=1_024)
def _tagged_writer(wrapper: Descriptor, codec: Codec, cls: type) -> Write | None:
    if (field := typed_body(wrapper, codec, cls)) is None:
        return None
    assert field.message_type is not None
    body, tag = field.name, codec.tag_of(cls)
    try:
        write = _writer(field.message_type.fields_by_name[tag], cls)
    except _NotHandled:
        return None
    return lambda message, value: write(getattr(getattr(message, body), tag), value)


def _writer(holder: FieldDescriptor, cls: Any) -> Write:
    """For a field that holds a message, and the attrs class or named tuple with the same fields."""
    assert holder.message_type is not None
    fields = holder.message_type.fields_by_name
    if not isinstance(cls, type) or (kinds := get_type_hints(cls)).keys() != set(fields):
        raise _NotHandled
    puts = [(name, _put(fields[name], _bare(kind))) for name, kind in kinds.items()]

    def write(message: Any, value: Any) -> None:
        message.SetInParent()
        for name, put in puts:
            if (item := getattr(value, name)) is not None:
                put(message, name, item)

    return write


def _put(field: FieldDescriptor, kind: Any) -> Put:
    if field.is_repeated:
        return _put_each(field, kind)
    if field.message_type:
        write = _writer(field, kind)
        return lambda message, name, item: write(getattr(message, name), item)
    if convert := _converter(field, kind):
        return lambda message, name, item: setattr(message, name, convert(item))
    return setattr


def _put_each(field: FieldDescriptor, kind: Any) -> Put:
    if get_origin(kind) is not tuple:
        raise _NotHandled
    kind = _bare(get_args(kind)[0])
    if field.message_type:
        write = _writer(field, kind)

        def put(message: Any, name: str, items: Any) -> None:
            for item in items:
                write(getattr(message, name).add(), item)

        return put
    if convert := _converter(field, kind):
        return lambda message, name, items: getattr(message, name).extend(map(convert, items))
    return lambda message, name, items: getattr(message, name).extend(items)


def _converter(field: FieldDescriptor, kind: Any) -> Callable[[Any], Any] | None:
    if field.enum_type:
        return enum_numbers(field.enum_type).__getitem__
    return written_hundredths if kind is Hundredths else None


def _bare(kind: Any) -> Any:
    """The type without `| None`."""
    return present(kind) if is_optional(kind) else kind
