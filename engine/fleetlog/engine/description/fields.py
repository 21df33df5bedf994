"""A class's fields, described from their annotations and defaults."""

from collections.abc import Mapping, Sequence
from enum import Enum, StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs
from attrs import evolve, frozen

from fleetlog.engine.base.values import ID_LENGTH, AtLeast, AtMost, Hundredths, Limit, Limits
from fleetlog.engine.codec.codec import Codec
from fleetlog.engine.commands import RulesCorrection
from fleetlog.engine.description.labels import Labels, Path

__all__ = ["Field", "FieldReader", "Kind", "Value"]

_MOST_NAMED_NUMBERS = 32


class Kind(StrEnum):
    """What a field holds. description_service.proto says how each is written."""

    WHOLE_NUMBER = "whole_number"
    MEASURE = "measure"
    TEXT = "text"
    ID = "id"
    YES_OR_NO = "yes_or_no"
    ONE_OF = "one_of"
    TUPLE = "tuple"
    RECORD = "record"
    LIST = "list"
    TABLE = "table"
    OTHER = "other"


@frozen
class Value:
    """One of the values that a field takes."""

    value: str | int
    label: str


@frozen(kw_only=True)
class Field:
    """All that a form needs to ask for one value. It mirrors the message `fleetlog.v1.Field`."""

    kind: Kind
    name: str = ""
    label: str = ""
    help: str = ""
    required: bool = False
    default: Any = None
    """In JSON's types."""
    nullable: bool = False
    none_label: str = ""
    least: int | None = None
    most: int | None = None
    values: Sequence[Value] = ()
    parts: Sequence["Field"] = ()


_SCALARS: dict[object, Kind] = {
    int: Kind.WHOLE_NUMBER,
    Hundredths: Kind.MEASURE,
    str: Kind.TEXT,
    bool: Kind.YES_OR_NO,
}
_COLLECTIONS: dict[object, Kind] = {
    **dict.fromkeys([tuple, list, Sequence], Kind.LIST),
    **dict.fromkeys([Mapping, dict], Kind.TABLE),
}


@frozen
class FieldReader:
    """Describes the types that `Codec` reads, with the bounds that it checks under `limits`."""

    _codec: Codec
    _labels: Labels
    _limits: Limits

    def fields(self, cls: type, path: Path) -> list[Field]:
        """Every field of an attrs class."""
        return [self._field(field, path) for field in attrs.fields(attrs.resolve_types(cls))]

    def options(self, cls: type, path: Path = (), *, explained: bool = False) -> list[Field]:
        """A scenario's keys, but for its lists and tables, which hold the forces.

        Each needs a sentence of help, unless it is in a group that has one.
        """
        options = []
        for field in attrs.fields(attrs.resolve_types(cls)):
            bare, place = _unwrapped(field.type)[0], (*path, field.name)
            if _holds_forces(bare):
                continue
            if attrs.has(bare):
                has_help = explained or bool(self._labels.help(place, needed=False))
                parts = self.options(bare, place, explained=has_help)
                options.append(self._field(field, path, parts))
            else:
                words = self._labels.help(place, needed=not explained)
                options.append(evolve(self._field(field, path), help=words))
        return options

    def _field(self, field: Any, owner: Path, parts: Sequence[Field] | None = None) -> Field:
        path, default = (*owner, field.name), field.default
        described = self._named(field.type, path, parts)
        if default is attrs.NOTHING:
            return evolve(described, required=True)
        if described.kind is Kind.OTHER:
            return described
        if hasattr(default, "factory"):
            # One that depends on the other fields has no value to show.
            default = None if default.takes_self else default.factory()
        return evolve(described, default=self._codec.json(default, field.type))

    def _named(self, kind: Any, path: Path, parts: Sequence[Field] | None = None) -> Field:
        label, words = self._labels.field(path), self._labels.help(path, needed=False)
        return evolve(self._typed(kind, path, parts), name=path[-1], label=label, help=words)

    def _typed(self, kind: Any, path: Path, parts: Sequence[Field] | None = None) -> Field:
        bare, bounds, nullable = _unwrapped(kind)
        field = self._bare(bare, path) if parts is None else Field(kind=Kind.RECORD, parts=parts)
        if ID_LENGTH in bounds and field.kind is Kind.TEXT:
            field = evolve(field, kind=Kind.ID)
        if nullable:
            field = evolve(field, nullable=True, none_label=self._labels.none(path))
        return self._with_named_numbers(self._bounded(field, bounds), path)

    def _bare(self, kind: Any, path: Path) -> Field:
        if kind is RulesCorrection:
            return Field(kind=Kind.RECORD)
        if kind in _SCALARS:
            return Field(kind=_SCALARS[kind])
        if collection := _collection(kind):
            parts = [self._typed(part, path) for part in get_args(kind) if part is not ...]
            return Field(kind=collection, parts=parts)
        if choices := _choices(kind):
            values = [Value(value, self._labels.value(path, name)) for name, value in choices]
            return Field(kind=Kind.ONE_OF, values=values)
        if attrs.has(kind):
            return Field(kind=Kind.RECORD, parts=self.fields(kind, path))
        if hasattr(kind, "_fields"):
            hints = get_type_hints(kind, include_extras=True)
            parts = [self._named(part, (*path, name)) for name, part in hints.items()]
            return Field(kind=Kind.TUPLE, parts=[evolve(part, required=True) for part in parts])
        # cattrs reads more types than the manual lists, and a game that uses one must still open.
        return Field(kind=Kind.OTHER)

    def _bounded(self, field: Field, bounds: Sequence[object]) -> Field:
        limits = [self._limits[bound] for bound in bounds if isinstance(bound, Limit)]
        lows = [bound.bound for bound in bounds if isinstance(bound, AtLeast)]
        highs = [bound.bound for bound in bounds if isinstance(bound, AtMost)]
        if field.kind in (Kind.WHOLE_NUMBER, Kind.MEASURE):
            lows += [-limit for limit in limits]
        return evolve(field, least=max(lows, default=None), most=min(highs + limits, default=None))

    def _with_named_numbers(self, field: Field, path: Path) -> Field:
        """A short range whose every number has a word, as a facing's do, is a choice."""
        if field.kind is not Kind.WHOLE_NUMBER or field.least is None or field.most is None:
            return field
        if field.most - field.least >= _MOST_NAMED_NUMBERS:
            return field
        values = [
            Value(n, self._labels.number(path, n)) for n in range(field.least, field.most + 1)
        ]
        return evolve(field, values=values) if all(value.label for value in values) else field


def _unwrapped(kind: Any) -> tuple[Any, list[object], bool]:
    """A type without `Annotated` and `| None`, its bounds, and whether it may be None."""
    if get_origin(kind) is Annotated:
        inner, *outer_bounds = get_args(kind)
        bare, bounds, nullable = _unwrapped(inner)
        return bare, bounds + outer_bounds, nullable
    members = [member for member in get_args(kind) if member is not NoneType]
    if get_origin(kind) in (Union, UnionType) and len(members) == 1:
        bare, bounds, _ = _unwrapped(members[0])
        return bare, bounds, True
    if kind not in (Hundredths, RulesCorrection) and hasattr(kind, "__supertype__"):
        return _unwrapped(kind.__supertype__)
    return kind, [], False


def _choices(kind: Any) -> list[tuple[str, str | int]]:
    """The values of a `Literal` or an enumeration, each after its name in a glossary."""
    if get_origin(kind) is Literal:
        return [(str(value), str(value)) for value in get_args(kind)]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return [(str(m) if isinstance(m, StrEnum) else m.name.lower(), m.value) for m in kind]
    return []


def _collection(kind: Any) -> Kind | None:
    """Whether it is a list or a table, provided that it says what its items are."""
    return _COLLECTIONS.get(get_origin(kind)) if get_args(kind) else None


def _holds_forces(kind: Any) -> bool:
    """Any table does, and any list but one of numbers or of choices, such as kinds of weapon."""
    collection = _collection(kind)
    if collection is not Kind.LIST:
        return collection is Kind.TABLE
    item = _unwrapped(get_args(kind)[0])[0]
    return item not in (int, Hundredths) and not _choices(item)
