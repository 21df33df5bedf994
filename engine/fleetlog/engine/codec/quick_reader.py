"""Reads sound stored values with one flat function for each class, which explains nothing.

For `Hit(unit: str, face: int | None = None)` the function is:

    def read(table):
        if type(table) is not dict or len(table) != 1 + ('face' in table):
            misfit()
        field0 = table['unit']
        field1 = table.get('face', NOTHING)
        return cls(field0 if type(field0) is str else misfit(), None if field1 is NOTHING else …)

Whatever it raises, the stored converter reads the same data again, and words the refusal.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from itertools import count
from typing import Annotated, Any, Literal, NoReturn, get_args, get_origin, get_type_hints

import attrs
from cattrs import Converter

from fleetlog.engine.base.values import AtLeast, AtMost, Hundredths, Limit
from fleetlog.engine.codec.converters import is_named_tuple, is_optional, present
from fleetlog.engine.codec.scalars import choices_of

__all__ = ["QuickReaders"]

Read = Callable[[Any], Any]

_SOURCE = """
def read(table):
    if type(table) is not dict or len(table) != {size}:
        misfit()
    {fields}
    return {cls}({arguments})
"""


class QuickReaders(dict[type, Read]):
    """The reader of each attrs class, made when it is first needed. It takes what `unpack` gave.

    `tagged` has the classes by tag for each type that stands for `{tag: {fields}}`.
    """

    def __init__(self, stored: Converter, tagged: Mapping[Any, Mapping[str, type]]) -> None:
        self._stored = stored
        self._numbers = count()
        self._scope: dict[str, Any] = {
            "misfit": _misfit,
            "new": tuple.__new__,
            "NOTHING": attrs.NOTHING,
        }
        self._tagged = {kind: self._by_tag(classes) for kind, classes in tagged.items()}

    def __missing__(self, cls: type) -> Read:
        fields = attrs.fields(attrs.resolve_types(cls))
        optional = [f"({f.name!r} in table)" for f in fields if f.default is not attrs.NOTHING]
        lines, arguments = [], []
        for n, field in enumerate(fields):
            value = self._value(field.type, f"field{n}")
            if field.default is attrs.NOTHING:
                lines.append(f"field{n} = table[{field.name!r}]")
            else:
                lines.append(f"field{n} = table.get({field.name!r}, NOTHING)")
                # Given NOTHING, an attrs class calls the field's factory.
                default = attrs.NOTHING if hasattr(field.default, "factory") else field.default
                value = f"{self._name(default)} if field{n} is NOTHING else {value}"
            arguments.append(f"{field.alias}={value}" if field.kw_only else value)
        source = _SOURCE.format(
            size=" + ".join([str(len(fields) - len(optional)), *optional]),
            fields="; ".join(lines),
            cls=self._name(cls),
            arguments=", ".join(arguments),
        )
        made: dict[str, Read] = {}
        exec(compile(source, f"<quick reader of {cls.__qualname__}>", "exec"), self._scope, made)
        return self.setdefault(cls, made["read"])

    def _by_tag(self, classes: Mapping[str, type]) -> Read:
        def read(table: Any) -> Any:
            (tag,) = table.keys()
            return self[classes[tag]](table[tag])

        return read

    def _value(self, kind: Any, data: str) -> str:
        """An expression for the value of that kind in `data`."""
        bare, *bounds = get_args(kind) if get_origin(kind) is Annotated else (kind,)
        if bare is str or kind is bool:
            return _given(data, f"type({data}) is {bare.__name__}")
        if bare in (int, Hundredths):
            within = _within(data, bounds if bare is int else ())
            return _given(data, f"type({data}) is int and {within}")
        if get_origin(bare) is tuple and get_args(bare)[1:] == (...,):
            items = f"[{self._value(get_args(bare)[0], 'item')} for item in {data}]"
            within = f" and {_within(f'len({data})', bounds)}" if bounds else ""
            return _given(f"(tuple({items}) if {data} else ())", f"type({data}) is list{within}")
        if is_optional(kind):
            return f"(None if {data} is None else {self._value(present(kind), data)})"
        if is_named_tuple(kind):
            kinds = get_type_hints(kind, include_extras=True).values()
            parts = "".join(f"{self._value(part, f'{data}[{n}]')}," for n, part in enumerate(kinds))
            fits = f"type({data}) is list and len({data}) == {len(kinds)}"
            return _given(f"new({self._name(kind)}, ({parts}))", fits)
        if get_origin(kind) is Literal or (isinstance(kind, type) and issubclass(kind, StrEnum)):
            return f"{self._name(choices_of(kind))}[{data}]"
        if isinstance(kind, type) and attrs.has(kind):
            return f"{self._name(self[kind])}({data})"
        if not bounds and kind in self._tagged:
            return f"{self._name(self._tagged[kind])}({data})"
        return f"{self._name(self._stored.structure)}({data}, {self._name(kind)})"

    def _name(self, value: object) -> str:
        """What the readers' source calls a value."""
        name = f"known{next(self._numbers)}"
        self._scope[name] = value
        return name


def _given(value: str, condition: str) -> str:
    return f"({value} if {condition} else misfit())"


def _within(amount: str, bounds: Iterable[object]) -> str:
    least, most = -(2**63), 2**63 - 1
    for bound in bounds:
        match bound:
            case Limit():
                least, most = max(least, -bound.ceiling), min(most, bound.ceiling)
            case AtLeast():
                least = max(least, bound.bound)
            case AtMost():
                most = min(most, bound.bound)
    return f"{least} <= {amount} <= {most}"


def _misfit() -> NoReturn:
    raise ValueError
