"""Legal actions: commands with their open choices, so that a frontend needs no rules."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from attrs import field, frozen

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
    """A place in the picture. `name` is what players call it, such as "e4"."""

    at: tuple[int, int]
    name: str
    facing: int | None = None
    """If the action's piece would stand there, which way: in degrees, clockwise from east."""


@frozen
class Option:
    """One value for a field. `about` says, in JSON's types, what picking it would mean."""

    value: object
    about: Mapping[str, object] = field(factory=dict)
    piece: str | None = None
    """A tap on this piece picks it."""
    spot: Spot | None = None
    """A tap on this place picks it. Options that share a place must differ in their facing."""


@frozen
class OneOf:
    """The field takes any one of these."""

    field: str
    options: Sequence[Option]


@frozen
class SomeOf:
    """The field takes a list of `least` to `most` different ones of these."""

    field: str
    options: Sequence[Option]
    least: int
    most: int


@frozen
class Between:
    """The field takes a whole number from `least` to `most`."""

    field: str
    least: int
    most: int


@frozen
class Within:
    """The field takes a point at most `radius` from `centre`, in the box from `low` to `high`.

    A tap on the picture picks the point, and one unit of the picture is a hundredth.
    """

    field: str
    centre: Sequence[Hundredths]
    radius: Hundredths
    low: Sequence[Hundredths]
    high: Sequence[Hundredths]
    unit: str = ""
    """What follows a length, such as "″"."""


@frozen
class FreeText:
    """The field takes the user's own words."""

    field: str


Choice = OneOf | SomeOf | Between | Within | FreeText


@frozen
class Action(Generic[C_co]):
    """A legal command, which stays legal under every combination of its choices."""

    command: C_co
    choices: Sequence[Choice] = ()
    piece: str | None = None
    """The piece that a player picks up to give it."""
    concerns: str | None = None
    """For an action that no one piece carries out: a tap on this piece or group starts it."""
    secondary: bool = False
    """Its places and targets stay unlit until the player asks for it."""


@frozen
class Correctable(Generic[C_co]):
    """Something that a judge can correct: a `correct` command that holds its present values.

    A field that is None cannot be set for it. `subject` is the field that names it, if any does.
    """

    command: C_co
    subject: str | None = None
