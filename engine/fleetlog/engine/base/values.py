"""Field types that carry their own bounds, and the limits behind them."""

from collections.abc import Mapping
from typing import Annotated, Any, NewType

from attrs import field, frozen

from fleetlog.engine.base.refusal import Code, Reason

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
"""A measure that people write with up to two decimals, held exactly: 12.5 is 1250."""


@frozen
class AtLeast:
    """In `Annotated`: the least that a number, or the length of a text or list, may be."""

    bound: int


@frozen
class AtMost:
    """In `Annotated`: a greatest value or length that is a rule, and so cannot be set."""

    bound: int


@frozen
class Limit:
    """In `Annotated`: a greatest magnitude or length that an operator can set by `name`.

    Stored games are read under the `ceiling`, so no setting ever stops a replay, and a forged
    export still cannot ask for endless work.
    """

    name: str
    default: int
    ceiling: int = field()

    @ceiling.default
    def _ten_times_the_default(self) -> int:
        return 10 * self.default


_OVER_LIMIT = Reason(
    "{amount} is over the limit of {most} ({name}).",
    "{amount} превышает предел {most} ({name}).",
    code=Code.INVALID,
    id="input.over_limit",
)


@frozen
class Limits:
    """The limits in force: each one's default, unless `settings` names it."""

    settings: Mapping[str, int] = field(factory=dict, hash=False)
    relaxed: bool = False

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

Id = Annotated[str, AtLeast(1), ID_LENGTH]
Remark = Annotated[str, TEXT_LENGTH]
Count = Annotated[int, AtLeast(0), NUMBER]
Positive = Annotated[int, AtLeast(1), NUMBER]
Seq = Annotated[int, AtLeast(0)]
