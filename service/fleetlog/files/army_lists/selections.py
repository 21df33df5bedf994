"""An army list as its builder wrote it: a tree of selections, with their costs and profiles."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import TypeVar

from attrs import frozen

from fleetlog.engine import NUMBER, inside
from fleetlog.engine.base import Json, malformed, shortened
from fleetlog.files.army_lists import reasons

_T = TypeVar("_T")
_POINTS = ("points", "pts")
_COST = re.compile(r"-?\d{1,9}(\.\d{1,30})?([eE]-?\d{1,2})?")
_NUMBER = re.compile(r"(\d{1,6})(\.0+)?")
_LONGEST_TEXT = 200


class Kind(StrEnum):
    """What a selection is. Whatever is not a unit or a model counts as an upgrade."""

    UNIT = "unit"
    MODEL = "model"
    UPGRADE = "upgrade"


@frozen
class Profile:
    """A row of statistics, such as a ship's or a gun's. `kind` and the keys are in lower case."""

    name: str
    kind: str
    values: Mapping[str, str]


@frozen
class Selection:
    """`cost` is for all `number` of them, without the children's."""

    name: str
    custom_name: str
    kind: Kind
    number: int
    cost: Fraction
    group: str
    categories: tuple[str, ...]
    profiles: tuple[Profile, ...]
    children: tuple["Selection", ...]

    @property
    def total(self) -> Fraction:
        """The cost with the children's."""
        return sum((child.total for child in self.children), self.cost)


@frozen
class Roster:
    """`selections` are the forces' own, however the forces nest."""

    name: str
    stated_points: Fraction | None
    selections: tuple[Selection, ...]


def read_roster(tree: object) -> Roster:
    """Checks the keys that matter, and ignores the rest."""
    if not isinstance(tree, dict):
        raise malformed.expected(malformed.TABLE, tree)
    return Roster(_text(tree, "name"), _cost(tree), tuple(_own_selections(tree)))


def _own_selections(force: Json) -> Iterator[Selection]:
    yield from _selections(force)
    for nested in _each(force, "forces", lambda each: list(_own_selections(each))):
        yield from nested


def _selections(parent: Json) -> tuple[Selection, ...]:
    return tuple(each for each in _each(parent, "selections", _selection) if each.number)


def _selection(table: Json) -> Selection:
    name, kind = _text(table, "name"), _text(table, "type").lower()
    number = _NUMBER.fullmatch(written := _text(table, "number") or "1")
    if number is None:
        raise reasons.BAD_NUMBER(name=shortened(name), most=999_999, got=shortened(written))
    return Selection(
        name=name,
        custom_name=_text(table, "customName"),
        kind=Kind(kind) if kind in tuple(Kind) else Kind.UPGRADE,
        number=int(number[1]),
        cost=_cost(table) or Fraction(),
        group=_text(table, "group"),
        categories=_each(table, "categories", lambda category: _text(category, "name").lower()),
        profiles=_each(table, "profiles", _profile),
        children=_selections(table),
    )


def _cost(table: Json) -> Fraction | None:
    costs = _each(table, "costs", lambda cost: (_text(cost, "name"), _text(cost, "value")))
    written = next((value for name, value in costs if _is_points(name)), None)
    if written is None:
        return None
    if not _COST.fullmatch(written) or abs(Fraction(written)) > NUMBER.default:
        name = shortened(_text(table, "name"))
        raise reasons.BAD_COST(name=name, most=NUMBER.default, got=shortened(written))
    return Fraction(written)


def _is_points(name: str) -> bool:
    return unicodedata.normalize("NFKC", name).lower().rstrip(".") in _POINTS


def _profile(table: Json) -> Profile:
    """Before its version 2.02, BattleScribe wrote `profileTypeName` and `value`."""

    def characteristic(each: Json) -> tuple[str, str]:
        return _text(each, "name").lower(), _text(each, "value") or _text(each, "$text")

    kind = _text(table, "typeName") or _text(table, "profileTypeName")
    values = dict(_each(table, "characteristics", characteristic))
    return Profile(_text(table, "name"), kind.lower(), values)


def _each(table: Json, key: str, read: Callable[[Json], _T]) -> tuple[_T, ...]:
    items = table.get(key) or []
    if not isinstance(items, list):
        raise malformed.expected(malformed.LIST, items).at(key)
    found = []
    for place, item in enumerate(items):
        with inside(key, place):
            if not isinstance(item, dict):
                raise malformed.expected(malformed.TABLE, item)
            found.append(read(item))
    return tuple(found)


def _text(table: Json, key: str) -> str:
    """JSON has numbers where XML has their text."""
    value = table.get(key)
    if isinstance(value, dict | list):
        raise malformed.expected(malformed.WORDS, value).at(key)
    words = "" if value is None else str(value).strip()[:_LONGEST_TEXT]
    return " ".join("".join(c for c in words if c.isprintable() or c.isspace()).split())
