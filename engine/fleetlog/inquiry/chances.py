"""Exact chances, written out."""

from decimal import Decimal
from fractions import Fraction

from fleetlog.engine import Text

__all__ = ["percent", "ratio"]

_PERCENT = Text("{bound}{amount:hundredths}%", "{bound}{amount:hundredths} %")


def ratio(chance: Fraction) -> str:
    """Always `n/d`, however long: `str` would refuse a number of many thousand digits.

    >>> ratio(Fraction(11, 16)), ratio(Fraction(1))
    ('11/16', '1/1')
    """
    return f"{Decimal(chance.numerator)}/{Decimal(chance.denominator)}"


def percent(chance: Fraction) -> Text:
    """To two decimals. Only the impossible is 0%, and only the certain 100%.

    >>> print(percent(Fraction(11, 16)), percent(Fraction(1, 10**6)))
    68.75% <0.01%
    """
    amount, bound = round(chance * 10_000), ""
    if chance > 0 and amount == 0:
        amount, bound = 1, "<"
    elif chance < 1 and amount == 10_000:
        amount, bound = 9_999, ">"
    return _PERCENT.fill(bound=bound, amount=amount)
