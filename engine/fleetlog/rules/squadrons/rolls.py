"""Pools of D6, where 4, 5 and 6 succeed: break tests (B6) and fire (H5) share them."""

from enum import StrEnum
from fractions import Fraction
from functools import cache
from math import comb

from attrs import frozen

from fleetlog.engine import Dice

SUCCESS_ON = 4


class Purpose(StrEnum):
    """What a pool is rolled for."""

    BREAK_TEST = "break_test"
    RALLY = "rally"
    ATTACK = "attack"
    COUNTER = "counter"


class Factor(StrEnum):
    """The first three change the successes needed, and the others the number of dice."""

    HALF_STRENGTH = "half_strength"
    OUT_OF_COMMAND = "out_of_command"
    COMMODORE_DEAD = "commodore_dead"
    NEAR_COMMODORE = "near_commodore"
    HULL_LOST = "hull_lost"
    BROKEN = "broken"
    LAST_DIE = "last_die"


@frozen
class Modifier:
    """One line of a roll's working."""

    rule: str
    factor: Factor
    amount: int


@frozen
class BreakRoll:
    """A roll under B6 to B10. `dice` is every face: the `pool`, then any that sixes added."""

    pool: int
    dice: tuple[int, ...]
    needed: int
    successes: int
    passed: bool
    modifiers: tuple[Modifier, ...]


def roll_pool(
    dice: Dice, pool: int, *, exploding: bool, seat: str, purpose: Purpose, subject: str
) -> tuple[tuple[int, ...], int]:
    """Every face rolled, and the successes. An exploding six is two, and another die."""
    faces: tuple[int, ...] = ()
    while pool:
        thrown = dice.roll(pool, seat=seat, purpose=purpose.value, subject=subject)
        faces += thrown
        pool = thrown.count(6) if exploding else 0
    return faces, sum(face >= SUCCESS_ON for face in faces) + (faces.count(6) if exploding else 0)


def chance_to_pass(dice: int, need: int, *, exploding: bool = False) -> Fraction:
    """Returns the exact chance that a break test gets at least `need` successes on `dice` dice.

    >>> print(chance_to_pass(4, 2), chance_to_pass(3, 4), chance_to_pass(1, 2, exploding=True))
    11/16 0 1/6
    """
    if need <= 0 or dice <= 0:
        return Fraction(need <= 0)
    if not exploding:
        return Fraction(sum(comb(dice, hits) for hits in range(need, dice + 1)), 2**dice)

    # Each die is some sixes and then a last face, which succeeds two times in five. Summing over
    # the last faces keeps the work in step with the pool, however great the need.
    most_sixes = (need + 1) // 2

    @cache
    def ways_to_roll(sixes: int) -> int:
        """That many sixes or more come unless `dice` other faces come first."""
        throws = dice + sixes - 1
        total, term = 0, 1
        for others in range(dice):
            total += term
            term = term * 5 * (throws - others) // (others + 1)
        return total * int(6 ** (most_sixes - sixes))

    ways = sum(
        comb(dice, hits) * 2**hits * 3 ** (dice - hits) * ways_to_roll(max(need - hits + 1, 0) // 2)
        for hits in range(dice + 1)
    )
    return Fraction(ways, 5**dice * 6 ** (dice + most_sixes - 1))
