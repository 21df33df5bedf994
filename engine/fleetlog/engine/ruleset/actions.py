"""Legal actions: commands with their open choices, so that a frontend needs no rules."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

import attrs
from attrs import frozen

from fleetlog.engine.base.values import Hundredths

__all__ = [
    "Action",
    "Between",
    "Choice",
    "Correctable",
    "FreeText",
    "OneOf",
    "Option",
    "SomeOf",
    "Spot",
    "Within",
]

C_co = TypeVar("C_co", covariant=True)


@frozen
class Spot:
    """A place in the picture where a tap picks an `Option`. Players call it `name`, as in "e4"."""

    at: tuple[int, int]
    name: str
    facing: int | None = None
    """The way that the action's piece would face there, in degrees clockwise from east."""


@frozen
class Option:
    """One value in a `OneOf` or `SomeOf`. `about` holds JSON facts about it, such as a range."""

    value: object
    about: Mapping[str, object] = attrs.field(factory=dict)
    piece: str | None = attrs.field(default=None, eq=False)
    """A tap on this piece picks it."""
    spot: Spot | None = attrs.field(default=None, eq=False)
    """A tap on this place picks it. Options that share a place must differ in their facing."""


@frozen
class OneOf:
    """A choice in an `Action`: the field takes any one of these options."""

    field: str
    options: Sequence[Option]


@frozen
class SomeOf:
    """A choice in an `Action`: the field takes a list of `least` to `most` different options."""

    field: str
    options: Sequence[Option]
    least: int
    most: int


@frozen
class Between:
    """A choice in an `Action`: the field takes a whole number from `least` to `most`."""

    field: str
    least: int
    most: int


@frozen
class Within:
    """A choice in an `Action`: the field takes a point at most `radius` from `centre`.

    The point must also be in the box from `low` to `high`. If the action has a `piece`, a tap on
    the picture picks it, so the picture's coordinates must be in the same hundredths.
    """

    field: str
    centre: Sequence[Hundredths]
    radius: Hundredths
    low: Sequence[Hundredths]
    high: Sequence[Hundredths]
    unit: str = attrs.field(default="", eq=False)
    """The symbol shown after a length, such as "″"."""


@frozen
class FreeText:
    """A choice in an `Action`: the field takes any text that the player types."""

    field: str


Choice = OneOf | SomeOf | Between | Within | FreeText
"""Any of the ways in which an `Action` lets the player choose a field's value."""


@frozen
class Action(Generic[C_co]):
    """A legal command, with the choices that a player may make in it.

    The command must stay legal under every combination of those choices. Actions that differ
    only in how the board shows them are equal, and so are their choices and options.
    """

    command: C_co
    choices: Sequence[Choice] = ()
    piece: str | None = attrs.field(default=None, eq=False)
    """The piece that a player selects on the board to be offered this action."""
    concerns: str | None = attrs.field(default=None, eq=False)
    """For an action that no one piece carries out: a tap on this piece or group starts it."""
    secondary: bool = attrs.field(default=False, eq=False)
    """Whether its places and targets are highlighted only after the player chooses the action."""


@frozen
class Correctable(Generic[C_co]):
    """Something that a judge can correct: a `correct` command that holds its present values.

    A field that is None cannot be set for it. `subject` is the field that names it, if any does.
    """

    command: C_co
    subject: str | None = None
