"""The optional seam by which players bring forces of their own."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from attrs import field, frozen

from fleetlog.engine.base.malformed import REPEATED_ID
from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.base.text import Text
from fleetlog.engine.base.values import Json, Limits
from fleetlog.engine.ruleset.conditions import Condition
from fleetlog.engine.ruleset.drawing import Picture

__all__ = ["AnyForces", "Feature", "Forces", "Terrain", "UnitClass", "repeated_ids"]

Setup = TypeVar("Setup")
Force = TypeVar("Force")
Place = TypeVar("Place")

Point = tuple[int, int]


@frozen
class UnitClass:
    """A ready-made item for a force's `lists`, such as "units.hangars.craft".

    `item` is written as in a force's file, but an id may be a `Text`, to suit each language.
    """

    name: str
    title: Text
    about: Text
    lists: Sequence[str]
    item: Mapping[str, object]


@frozen
class Feature:
    """One piece of a table's `Terrain`, and its middle in the picture."""

    id: str
    kind: str
    at: Point


@frozen(kw_only=True)
class Terrain(Generic[Setup]):
    """What a host can put on a table, such as planets. Each is an item of the setup's `key`."""

    key: str
    kinds: Mapping[str, Text]
    editable: Sequence[str]
    """The keys of an item that a form may change."""
    features: Callable[[Setup], Sequence[Feature]]
    """In the order of the items."""
    add: Callable[[Setup, str, str], Setup]
    """Adds one of that kind and with that id, wherever there is room."""
    move: Callable[[Setup, str, Point], Setup]
    """Moves the one with that id to a point of the picture."""
    remove: Callable[[Setup, str], Setup]
    alone: Callable[[Setup], Setup]
    """The table with nothing else on it. It must be fit to draw even if the table is unplayable."""


@frozen(kw_only=True, eq=False)
class Forces(Generic[Setup, Force, Place]):
    """How a rule set's forces are written, checked and deployed, as pure functions.

    A *table* is a setup that waits for its forces. A *side* is a seat's position in `seats`. Each
    side has a zone that no other overlaps, so forces that fit their own zones fit together.
    """

    force: type[Force]
    """The class for a force's keys, but for `ruleset` and `name`. It has no seat or place."""
    place: type[Place]
    """The class for where one unit starts."""
    empty_table: Setup
    smallest: Force
    """A force that any playable table takes. Tables are checked with it."""
    classes: Sequence[UnitClass] = ()
    glossary: Mapping[str, Text] = field(factory=dict)
    """Words for a force's fields, which come before the rule set's own. One item of a list such as
    `units` is "item.units"."""
    id_lists: Sequence[str]
    """The lists whose items have ids that a game knows them by, as in "squadrons.models"."""
    references: Mapping[str, str] = field(factory=dict)
    """The fields that hold such an id, each with its list."""
    size_options: Sequence[str] = ()
    """The options that say how large the table is."""
    terrain: Terrain[Setup] | None = None

    adopt: Callable[[Json], Json]
    """Rewrites keys that are spelt as in a scenario as a force's. The input is unchecked."""
    costs: Callable[[Force], Mapping[str, int]]
    """The points of each part, by its place, as in "units[0]". They add up to the force's."""
    problems: Callable[[Force, Setup | None, Limits], Iterable[Refusal]]
    """Every broken rule. With no table, only those that are broken on any table."""
    warnings: Callable[[Force, Setup | None], Iterable[Refusal]] = lambda force, table: ()

    deploy: Callable[[Setup, int, Force, Mapping[str, Place]], Mapping[str, Place]]
    """Checks the places given, in order, and finds the others. Stored tournaments are audited with
    it, so the places that it finds must never change."""
    moved: Callable[[Force, str, Place, Point], Iterable[Place]]
    """The places that a tap on the picture may mean for a unit, the likeliest first."""
    turned: Callable[[Place, bool], Iterable[Place]] | None = None
    """The same for a turn, which is to the left if the flag is set."""
    opposite: Callable[[Setup, Place], Place] | None = None
    """The same place as the other side sees the table, for forces that swap sides."""
    picture: Callable[[Setup, Sequence[str], Sequence[int]], Picture | None]
    """The table with those sides' zones, given the seats. None if it is a real table."""

    ids: Callable[[Setup], Iterable[str]]
    """The ids that a table has taken."""
    join: Callable[[Setup, str, Force, Mapping[str, Place], Mapping[str, str]], Setup]
    """Adds a seat's deployed force. The last argument has the id in the game for each of its."""
    split: Callable[[Setup, str], tuple[Setup, Setup, Mapping[str, Place]]]
    """Takes a seat's force out: returns the rest, a setup of that force alone, and its places."""

    conditions: Callable[[Any], Iterable[Condition]] | None = None
    """How each unit stands in a state. Without it, a simulation reads the picture's cards."""


AnyForces = Forces[Any, Any, Any]


def repeated_ids(items: Iterable[tuple[Sequence[str | int], str]]) -> Iterator[Refusal]:
    """A refusal for each id that an earlier item has too, given each item's path and its id."""
    seen = set()
    for path, name in items:
        if name in seen:
            yield REPEATED_ID(id=name).under(*path, "id")
        seen.add(name)
