"""Dice that fall as they did in an earlier entry."""

from collections import deque
from collections.abc import Sequence

from attrs import evolve as changed

from fleetlog.engine import Dice, Roll, Throw
from fleetlog.engine.base import NO_SUCH_FACE

__all__ = ["OutOfFaces", "SameFaces"]


class OutOfFaces(Exception):
    """The faces ran out. `throw` is the dice that are still missing."""

    def __init__(self, throw: Throw, held: Roll) -> None:
        self.throw = throw
        self.held = held
        """The faces that the unfinished roll does have."""


class SameFaces(Dice):
    """A face stays with what it was rolled for, so a change to one pool shifts no other's faces.

    The `further` faces make up any shortfall, in order.
    """

    def __init__(self, rolls: Sequence[Roll], further: Sequence[int]) -> None:
        super().__init__()
        self._pools: dict[tuple[str, str, int, str], deque[int]] = {}
        for roll in rolls:
            key = roll.seat, roll.purpose, roll.sides, roll.subject
            self._pools.setdefault(key, deque()).extend(roll.faces)
        self._further = further
        self._taken = 0

    @property
    def spare(self) -> list[int]:
        """The faces that have not been used."""
        left = [face for pool in self._pools.values() for face in pool]
        return [*left, *self._further[self._taken :]]

    def _throw(self, throw: Throw) -> Roll:
        pool = self._pool_for(throw)
        faces = [pool.popleft() for _ in range(min(throw.count, len(pool)))]
        for face in self._further[self._taken : self._taken + throw.count - len(faces)]:
            if not 1 <= face <= throw.sides:
                raise NO_SUCH_FACE(face=face, sides=throw.sides).at(self._taken).at("dice")
            faces.append(face)
            self._taken += 1
        roll = Roll(throw.seat, throw.sides, tuple(faces), throw.purpose, throw.subject)
        if missing := throw.count - len(faces):
            raise OutOfFaces(changed(throw, count=missing), roll)
        return roll

    def _pool_for(self, throw: Throw) -> deque[int]:
        """If the correction names another unit, it gets the faces rolled to the same end."""
        use = throw.seat, throw.purpose, throw.sides
        alike = [pool for key, pool in self._pools.items() if key[:3] == use]
        fallback: deque[int] = alike[0] if len(alike) == 1 else deque()
        return self._pools.get((*use, throw.subject), fallback)
