"""Dice as the rules see them, and the two places that faces come from."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum

from attrs import frozen

from fleetlog.engine.base import reasons
from fleetlog.engine.base.refusal import Code, Refusal
from fleetlog.engine.base.text import Text

__all__ = ["Dice", "DiceMode", "DiceNeeded", "Roll", "ServerDice", "TableDice", "Throw"]


class DiceMode(StrEnum):
    """Who rolls a game's dice: the server, or the players at the table, who type in the faces."""

    SERVER = "server"
    TABLE = "table"


@frozen
class Throw:
    """A request for dice: whose, how many, what size, what for and for which unit."""

    seat: str
    count: int
    sides: int
    purpose: str
    subject: str


@frozen
class Roll:
    """The record of one roll in an entry: whose dice, what for, and the faces that they showed.

    A server roll has `first`, the number of its first die. A table roll has `typed_by`, the
    credential that gave the faces.
    """

    seat: str
    sides: int
    faces: tuple[int, ...]
    purpose: str
    subject: str
    first: int | None = None
    typed_by: str | None = None


class DiceNeeded(Refusal):
    """The `Refusal` of a command that is legal so far, but needs more table dice.

    Roll the dice that `throw` describes, and send the command again with those faces added.
    """

    def __init__(self, text: Text, seq: int, rolls: Sequence[Roll], throw: Throw) -> None:
        super().__init__(Code.DICE_NEEDED, text)
        self.seq = seq
        """The game's latest entry."""
        self.rolls = tuple(rolls)
        """The rolls that the faces given so far were used for."""
        self.throw = throw
        """The dice to roll next."""


class Dice:
    """The dice that a rule set's `decide` rolls with. Every roll is recorded in the entry."""

    def __init__(self) -> None:
        self.rolls: list[Roll] = []

    def roll(
        self, count: int, *, seat: str, purpose: str, subject: str, sides: int = 6
    ) -> tuple[int, ...]:
        """Rolls `seat`'s dice. `purpose` is a key of the rule set's `purposes`."""
        if count <= 0:
            return ()
        self.rolls.append(self._throw(Throw(seat, count, sides, purpose, subject)))
        return self.rolls[-1].faces

    def _throw(self, throw: Throw) -> Roll:
        raise NotImplementedError

    @property
    def used(self) -> int:
        """How many dice have been rolled."""
        return sum(len(roll.faces) for roll in self.rolls)


class ServerDice(Dice):
    """Numbered dice. `face(number, sides)` gives each one's face."""

    def __init__(self, face: Callable[[int, int], int], first: int) -> None:
        super().__init__()
        self._face = face
        self._next = first

    def _throw(self, throw: Throw) -> Roll:
        first, self._next = self._next, self._next + throw.count
        faces = tuple(self._face(number, throw.sides) for number in range(first, self._next))
        return Roll(throw.seat, throw.sides, faces, throw.purpose, throw.subject, first=first)


class TableDice(Dice):
    """Faces that came with the command, handed out in order."""

    def __init__(
        self, faces: Sequence[int], *, typed_by: str, seq: int, purposes: Mapping[str, Text]
    ) -> None:
        super().__init__()
        self._faces = tuple(faces)
        self._next = 0
        self._typed_by = typed_by
        self._seq = seq
        self._purposes = purposes

    def _throw(self, throw: Throw) -> Roll:
        faces = self._faces[self._next : self._next + throw.count]
        for place, face in enumerate(faces, self._next):
            if not 1 <= face <= throw.sides:
                raise reasons.NO_SUCH_FACE(face=face, sides=throw.sides).at(place).at("dice")
        if len(faces) < throw.count:
            purpose = self._purposes[throw.purpose].fill(subject=throw.subject)
            wanted = reasons.MORE_DICE_NEEDED if self._goes_on(throw) else reasons.DICE_NEEDED
            text = wanted.fill(throw=throw, purpose=purpose)
            if faces:
                text = reasons.SOME_GIVEN.fill(needed=text, given=len(faces))
            raise DiceNeeded(text, self._seq, self.rolls, throw)
        self._next += throw.count
        return Roll(
            throw.seat, throw.sides, faces, throw.purpose, throw.subject, typed_by=self._typed_by
        )

    def _goes_on(self, throw: Throw) -> bool:
        """Whether it adds to the roll just made, as the die for a six does."""
        wanted = (throw.seat, throw.purpose, throw.subject)
        return any((roll.seat, roll.purpose, roll.subject) == wanted for roll in self.rolls[-1:])
