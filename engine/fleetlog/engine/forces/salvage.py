"""Reads as much of a half-built value as it can, where a codec stops at the first fault."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, get_args, get_origin

import attrs

from fleetlog.engine.base import malformed
from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.base.values import Json
from fleetlog.engine.codec.codec import Codec
from fleetlog.engine.description.fields import Field, Kind

MOST_TOLD = 100
"""Past this many faults, no more work goes into finding them."""

_Path = tuple[str | int, ...]


@attrs.define
class Salvage:
    """Notes each fault, and puts a default or a stand-in in its place.

    Items keep their positions, so that what the rules then say names the right ones.
    """

    _codec: Codec
    faults: list[Refusal] = attrs.Factory(list)

    def record(self, data: Json, cls: type, fields: Sequence[Field], path: _Path = ()) -> Any:
        """An attrs value. `fields` describe its class."""
        kinds, values = attrs.fields_dict(attrs.resolve_types(cls)), {}
        for key in data:
            if key not in kinds:
                self._note(malformed.unknown_key(key, kinds), path)
        for field in fields:
            place = (*path, field.name)
            if field.name in data:
                value = self._value(data[field.name], kinds[field.name].type, field, place)
            else:
                value = None
                if field.required:
                    self._note(malformed.MISSING(), place)
            if value is not None:
                values[field.name] = value
            elif field.required:
                values[field.name] = self._stand_in(kinds[field.name].type, field)
        return cls(**values)

    def without_echoes(self, refusals: Iterable[Refusal]) -> Iterator[Refusal]:
        """Leaves out what is said of a stand-in or of one of its keys, which would only confuse."""
        unread = {fault.field for fault in self.faults}
        for refusal in refusals:
            if unread.isdisjoint([refusal.field, (refusal.field or "").rpartition(".")[0]]):
                yield refusal

    def _value(self, data: object, kind: Any, field: Field, path: _Path) -> Any:
        try:
            return self._codec.read(data, kind)
        except Refusal as refusal:
            is_inside = refusal.field is not None and field.kind in (Kind.RECORD, Kind.LIST)
            if not is_inside or len(self.faults) >= MOST_TOLD:
                self._note(refusal, path)
                return None
        if isinstance(data, dict):
            return self.record(data, _bare(kind), field.parts, path)
        assert isinstance(data, list)
        item_kind, (item,) = get_args(_bare(kind))[0], field.parts
        read = (self._value(each, item_kind, item, (*path, n)) for n, each in enumerate(data))
        return tuple(self._stand_in(item_kind, item) if each is None else each for each in read)

    def _stand_in(self, kind: Any, field: Field) -> Any:
        if field.values:
            return self._codec.read(field.values[0].value, kind)
        match field.kind:
            case Kind.RECORD:
                return Salvage(self._codec).record({}, _bare(kind), field.parts)
            case Kind.LIST:
                return ()
            case Kind.TEXT | Kind.ID:
                return "?"
            case _:
                return max(field.least or 0, 0)

    def _note(self, fault: Refusal, path: _Path) -> None:
        self.faults.append(fault.under(*path))


def _bare(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind
