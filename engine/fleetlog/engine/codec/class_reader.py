"""The cattrs hook that reads an attrs class, strictly, and names the field that it refuses.

Like cattrs' own, it is written out field by field. Unlike them, it calls no hook for a value that
is plainly right, and a replay is mostly such values.
"""

from typing import Any

import attrs
from cattrs import Converter

from fleetlog.engine.base import malformed
from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.codec import scalars
from fleetlog.engine.codec.scalars import Hook

__all__ = ["class_reader"]

_PLAINLY_RIGHT: dict[Hook, str] = {
    scalars.stored_int: "type(value) is int and -(2**63) <= value < 2**63",
    scalars.stored_str: "type(value) is str",
    scalars.boolean: "type(value) is bool",
}
"""When each of these hooks would only give back its value."""

_CLASS = """
def read(table, _):
    if type(table) is not dict or not table.keys() <= names:
        raise misfit(table)
    try:
        pass{fields}
    except Refusal as refusal:
        raise refusal.at(name) from None
    return cls({arguments})
"""
_FIELD = """
        if (name := {name!r}) in table:
            value = table[name]
            field{n} = value if {plainly_right} else hook{n}(value, kind{n})
        else:
            {absent}"""


def class_reader(cls: type, converter: Converter) -> Hook:
    """Refuses anything but a table with the class's keys. A key with a default may be left out."""
    fields = attrs.fields(attrs.resolve_types(cls))
    names = dict.fromkeys(field.name for field in fields).keys()

    def misfit(table: object) -> Refusal:
        if type(table) is not dict:
            return malformed.expected(malformed.TABLE, table)
        return malformed.unknown_key(next(key for key in table if key not in names), names)

    scope: dict[str, Any] = {"cls": cls, "names": names, "misfit": misfit}
    scope |= {"Refusal": Refusal, "missing": malformed.MISSING}
    pieces, arguments = [], []
    for n, field in enumerate(fields):
        hook = converter.get_structure_hook(field.type)
        # Given NOTHING, an attrs class calls the field's factory.
        default = attrs.NOTHING if hasattr(field.default, "factory") else field.default
        scope |= {f"hook{n}": hook, f"kind{n}": field.type, f"default{n}": default}
        absent = "raise missing()" if field.default is attrs.NOTHING else f"field{n} = default{n}"
        right = _PLAINLY_RIGHT.get(hook, "False")
        pieces.append(_FIELD.format(n=n, name=field.name, plainly_right=right, absent=absent))
        arguments.append(f"{field.alias}=field{n}" if field.kw_only else f"field{n}")
    source = _CLASS.format(fields="".join(pieces), arguments=", ".join(arguments))
    exec(compile(source, f"<reader of {cls.__qualname__}>", "exec"), scope)
    reader: Hook = scope["read"]
    return reader
