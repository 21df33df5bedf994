"""Strict readers for single values and their bounds. Nothing is coerced."""

import math
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cache
from typing import Any, get_args

from fleetlog.engine.base import malformed
from fleetlog.engine.base.values import ID_LENGTH, AtLeast, AtMost, Hundredths, Limit, Limits

Hook = Callable[[Any, Any], Any]


def stored_int(value: object, _: object = int) -> int:
    """An integer of at most 64 bits."""
    if type(value) is not int:
        raise malformed.expected(malformed.WHOLE_NUMBER, value)
    if not -(2**63) <= value < 2**63:
        raise malformed.PAST_64_BITS()
    return value


def typed_int(value: object, _: object = int) -> int:
    """Also takes 3.0, which is how some JSON writers spell 3."""
    return stored_int(int(value) if type(value) is float and value.is_integer() else value)


def typed_hundredths(value: object, _: object = int) -> int:
    """12.5 as 1250. A third decimal is refused, not rounded."""
    if type(value) is int:
        return stored_int(100 * value)
    if type(value) is float and math.isfinite(value):
        hundredths = 100 * Decimal(repr(value))
        if hundredths == int(hundredths):
            return stored_int(int(hundredths))
    raise malformed.expected(malformed.MEASURE, value)


def written_hundredths(value: int) -> float:
    """1250 as 12.5, and 1200 as 12."""
    return value / 100 if value % 100 else value // 100


def stored_str(value: object, _: object = str) -> str:
    """A string."""
    if type(value) is not str:
        raise malformed.expected(malformed.WORDS, value)
    return value


def typed_str(value: object, _: object = str) -> str:
    """A string that UTF-8 and every store can hold."""
    words = stored_str(value)
    try:
        words.encode()
    except UnicodeEncodeError:
        raise malformed.NOT_TEXT() from None
    if "\0" in words:
        raise malformed.NOT_TEXT()
    return words


def boolean(value: object, _: object = bool) -> bool:
    """True or false."""
    if type(value) is not bool:
        raise malformed.expected(malformed.YES_OR_NO, value)
    return value


def one_of(value: object, kind: Any) -> Any:
    """One of a `StrEnum`'s members, or of a `Literal`'s strings."""
    choices = choices_of(kind)
    if isinstance(value, str) and value in choices:
        return choices[value]
    raise malformed.expected(malformed.ONE_OF.fill(names=list(choices)), value)


@cache
def choices_of(kind: Any) -> dict[str, str]:
    """The members of a `StrEnum` or a `Literal`, by their spelling."""
    return {str(choice): choice for choice in get_args(kind) or kind}


def bounded(inner: Hook, kind: object, bounds: Iterable[object], limits: Limits) -> Hook:
    """Wraps a reader in the bounds of its `Annotated` type, which apply to the value as written."""
    bounds = list(bounds)
    is_single = kind in (int, str, Hundredths)

    def read(value: object, _: object) -> object:
        # A list is measured first, so that a huge one is refused before it is read.
        if not is_single and isinstance(value, list | tuple | dict):
            _check(len(value), value, bounds, limits)
            return inner(value, kind)
        result = inner(value, kind)
        if isinstance(value, str):
            _check(len(value), value, bounds, limits)
        elif isinstance(value, int | float):
            _check(value, value, bounds, limits)
        return result

    longest = limits[ID_LENGTH]

    def read_id(value: object, _: object) -> object:
        """Most input is ids, which this passes with no walk through the bounds."""
        if type(value) is str and 0 < len(value) <= longest and not value.isspace():
            return inner(value, kind)
        return read(value, kind)

    return read_id if kind is str and bounds == [AtLeast(1), ID_LENGTH] else read


def _check(amount: float, value: object, bounds: list[object], limits: Limits) -> None:
    is_number = isinstance(value, int | float)
    for bound in bounds:
        match bound:
            case Limit():
                limits.check(bound, amount)
            case AtLeast(least) if isinstance(value, str) and len(value.strip()) < least:
                raise malformed.BLANK()
            case AtLeast(least) if amount < least:
                reason = malformed.TOO_SMALL if is_number else malformed.TOO_FEW
                raise reason(least=least, got=amount)
            case AtMost(most) if isinstance(value, str) and amount > most:
                raise malformed.TOO_LONG(most=most)
            case AtMost(most) if amount > most:
                reason = malformed.TOO_LARGE if is_number else malformed.TOO_MANY
                raise reason(most=most, got=amount)
