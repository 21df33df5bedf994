"""Field types that carry their own bounds, and the limits behind them."""

from collections.abc import Mapping
from typing import Annotated, Any, NewType

from attrs import field, frozen

from fleetlog.engine.base.refusal import invalid

__all__ = [
    "ID_LENGTH",
    "NUMBER",
    "TEXT_LENGTH",
    "AtLeast",
    "AtMost",
    "Count",
    "Hundredths",
    "Id",
    "Json",
    "Limit",
    "Limits",
    "Positive",
    "Remark",
    "Seq",
]

Json = dict[str, Any]

Hundredths = NewType("Hundredths", int)
"""A field type for a measure with up to two decimals, held exactly: 12.5 is 1250."""


@frozen
class AtLeast:
    """A lower bound for a number, or for the length of a text or list. It goes in `Annotated`."""

    bound: int


@frozen
class AtMost:
    """An upper bound for a number or a length, in `Annotated`. Unlike a `Limit`, it is fixed."""

    bound: int


@frozen
class Limit:
    """An upper bound for a magnitude or a length, which a server's operator can set by `name`.

    It goes in `Annotated`. No setting can exceed `ceiling`, which by default is ten times
    `default`. Stored games are read under the ceiling, so no setting ever stops a replay, and a
    forged export still cannot ask for endless work.
    """

    name: str
    default: int
    ceiling: int = field()

    @ceiling.default
    def _ten_times_the_default(self) -> int:
        return 10 * self.default


_OVER_LIMIT = invalid(
    "{amount} is over the limit of {most} ({name}).",
    "{amount} превышает предел {most} ({name}).",
    id="input.over_limit",
)


@frozen
class Limits:
    """The value of every `Limit`: its default, unless `settings` gives another under its name."""

    settings: Mapping[str, int] = field(factory=dict, hash=False)
    relaxed: bool = False
    """Puts every limit at its ceiling, as for reading stored games."""

    def __getitem__(self, limit: Limit) -> int:
        if self.relaxed:
            return limit.ceiling
        return min(self.settings.get(limit.name, limit.default), limit.ceiling)

    def check(self, limit: Limit, amount: float) -> None:
        """Refuses an amount that is past the limit."""
        if abs(amount) > self[limit]:
            raise _OVER_LIMIT(amount=amount, most=self[limit], name=limit.name)


ID_LENGTH = Limit("id_length", 64)
TEXT_LENGTH = Limit("text_length", 2_000)
NUMBER = Limit("number", 1_000_000)
"""The `Limit` on the size of an ordinary number, such as a `Count`."""

Id = Annotated[str, AtLeast(1), ID_LENGTH]
"""A field type for the id of a unit, a seat or the like: by default, 1 to 64 characters."""
Remark = Annotated[str, TEXT_LENGTH]
"""A field type for free text, such as a reason: by default, up to 2,000 characters."""
Count = Annotated[int, AtLeast(0), NUMBER]
"""A field type for a whole number from 0 up to the `NUMBER` limit."""
Positive = Annotated[int, AtLeast(1), NUMBER]
"""A field type for a whole number from 1 up to the `NUMBER` limit."""
Seq = Annotated[int, AtLeast(0)]
