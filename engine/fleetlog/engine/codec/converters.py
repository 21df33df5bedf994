"""Strict cattrs converters between attrs values and plain data.

There are two dialects. The *public* one is what people and frontends write and read: measures
have decimals, and every key is shown. The *stored* one is what gets hashed: it has no floats,
and leaves out a key whose value and default are both None.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum
from operator import call
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs
from cattrs import Converter
from cattrs.fns import identity
from cattrs.gen import make_dict_unstructure_fn, override

from fleetlog.engine.base import malformed
from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.base.values import Hundredths, Limits
from fleetlog.engine.codec import scalars
from fleetlog.engine.codec.class_reader import class_reader
from fleetlog.engine.codec.scalars import Hook

__all__ = ["is_named_tuple", "is_optional", "present", "public_converter", "stored_converter"]


def public_converter(limits: Limits) -> Converter:
    """Reads users' input under `limits`, and writes JSON's types."""
    converter = _strict_converter(limits)
    converter.register_structure_hook(int, scalars.typed_int)
    converter.register_structure_hook(str, scalars.typed_str)
    converter.register_structure_hook(Hundredths, scalars.typed_hundredths)
    converter.register_unstructure_hook(Hundredths, scalars.written_hundredths)
    return converter


def stored_converter() -> Converter:
    """Reads and writes entries and snapshots."""
    converter = _strict_converter(Limits(relaxed=True))
    converter.register_structure_hook(int, scalars.stored_int)
    converter.register_structure_hook(str, scalars.stored_str)
    converter.register_structure_hook(Hundredths, scalars.stored_int)
    # The bounds of a text or a measure guard input. In a log they would only cost time.
    converter.register_structure_hook_factory(
        lambda kind: _is(Annotated)(kind) and get_args(kind)[0] in (str, Hundredths),
        lambda kind: converter.get_structure_hook(get_args(kind)[0]),
    )

    def without_nones(cls: type) -> Any:
        optional = [field.name for field in attrs.fields(cls) if field.default is None]
        overrides: dict[str, Any] = dict.fromkeys(optional, override(omit_if_default=True))
        return make_dict_unstructure_fn(cls, converter, **overrides)

    converter.register_unstructure_hook_factory(attrs.has, without_nones)
    return converter


def _strict_converter(limits: Limits) -> Converter:
    converter = Converter(unstruct_collection_overrides={tuple: list})
    reads = converter.register_structure_hook_factory

    def read_bounded(kind: Any) -> Hook:
        inner, *bounds = get_args(kind)
        return scalars.bounded(converter.get_structure_hook(inner), inner, bounds, limits)

    converter.register_structure_hook(bool, scalars.boolean)
    reads(attrs.has, class_reader)
    reads(is_optional, _read_optional)
    reads(is_named_tuple, _read_named_tuple)
    reads(_is(tuple), _read_list)
    reads(_is(Mapping, dict), _read_mapping)
    reads(_is(Annotated), read_bounded)
    reads(_is(Literal), lambda _: scalars.one_of)
    # A `StrEnum` is a `str`, and a hook for a class outranks any factory.
    converter.register_structure_hook(StrEnum, scalars.one_of)
    converter.register_unstructure_hook(StrEnum, str)
    converter.register_unstructure_hook_factory(is_named_tuple, _write_named_tuple)
    converter.register_unstructure_hook_factory(_is_list, _write_list)
    return converter


def _is(*origins: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) in origins


def _is_list(kind: Any) -> bool:
    return get_origin(kind) is tuple and get_args(kind)[1:] == (...,)


def is_optional(kind: Any) -> bool:
    """Whether a type allows None."""
    return get_origin(kind) in (Union, UnionType) and NoneType in get_args(kind)


def present(optional: Any) -> Any:
    """The `X` of `X | None`."""
    (inner,) = (member for member in get_args(optional) if member is not NoneType)
    return inner


def is_named_tuple(kind: Any) -> bool:
    """Whether a type is a `NamedTuple`, which is written as a list."""
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


def _read_optional(kind: Any, converter: Converter) -> Hook:
    inner = present(kind)
    read = converter.get_structure_hook(inner)
    return lambda value, _: None if value is None else read(value, inner)


def _read_list(kind: Any, converter: Converter) -> Hook:
    inner, more = get_args(kind)
    if more is not ...:
        raise TypeError(f"{kind} has a fixed length: make it a NamedTuple")
    read_item = converter.get_structure_hook(inner)

    def read(value: object, _: object) -> tuple[object, ...]:
        if type(value) is not list and type(value) is not tuple:
            raise malformed.expected(malformed.LIST, value)
        items: list[object] = []
        try:
            for item in value:
                items.append(read_item(item, inner))
        except Refusal as refusal:
            raise refusal.at(len(items)) from None
        return tuple(items)

    return read


def _read_mapping(kind: Any, converter: Converter) -> Hook:
    key_kind, item_kind = get_args(kind)
    read_key, read_item = map(converter.get_structure_hook, (key_kind, item_kind))

    def read(value: object, _: object) -> dict[object, object]:
        if type(value) is not dict:
            raise malformed.expected(malformed.TABLE, value)
        items = {}
        for key, item in value.items():
            try:
                items[read_key(key, key_kind)] = read_item(item, item_kind)
            except Refusal as refusal:
                raise refusal.at(malformed.shortened(str(key))) from None
        return items

    return read


def _read_named_tuple(cls: Any, converter: Converter) -> Hook:
    kinds = get_type_hints(cls, include_extras=True)
    hooks = [converter.get_structure_hook(kind) for kind in kinds.values()]

    def read(value: object, _: object) -> object:
        if type(value) is dict and value.keys() == kinds.keys():
            value = [value[name] for name in kinds]
        if (type(value) is not list and type(value) is not tuple) or len(value) != len(hooks):
            raise malformed.expected(malformed.LIST_OF.fill(n=len(hooks)), value)
        return tuple.__new__(cls, map(call, hooks, value, kinds.values()))

    return read


def _write_list(kind: Any, converter: Converter) -> Any:
    """In half the time of cattrs' own, which goes through a generator."""
    write = converter.get_unstructure_hook(get_args(kind)[0], cache_result=False)
    return list if write is identity else lambda items: [*map(write, items)]


def _write_named_tuple(cls: Any, converter: Converter) -> Any:
    writers = [converter.get_unstructure_hook(kind) for kind in get_type_hints(cls).values()]
    if all(write is identity for write in writers):
        return list
    return lambda value: [*map(call, writers, value)]
