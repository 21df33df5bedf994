"""An entry played again with the same faces and corrected facts."""

from collections import deque
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import product
from typing import Any

from attrs import evolve as changed
from attrs import frozen

from fleetlog.engine import Actor, Code, Game, Refusal, Role, Roll, Text, Throw
from fleetlog.engine.base import Json, invalid
from fleetlog.engine.codec import Codec
from fleetlog.engine.commands import Ruling
from fleetlog.engine.events import KERNEL_EVENTS, GameFinished
from fleetlog.engine.play import no_past, rehearse
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.inquiry.log import LogEntry
from fleetlog.inquiry.parts import parts_of
from fleetlog.inquiry.same_faces import OutOfFaces, SameFaces

__all__ = ["Alternative", "Possibility", "WhatIf", "tell_faces", "what_if"]

_MOST_TRIES = 1_500
"""Enough for four missing D6, or two D20."""
_MOST_EVENTS = 20_000
_MOST_POSSIBILITIES = 12
_LEAST_CHANCE = Fraction(1, 100_000)
"""Exploding sixes never end, so runs of faces as unlikely as this are not followed."""

_JUDGE = Actor("what-if", Role.JUDGE)
_NOT_AN_ACTION = invalid(
    "Entry {seq} is “{command}”. Only a command of the rule set can be tried again.",
    "Запись {seq} — это «{command}». Переиграть можно только команду из правил игры.",
    id="game.not_an_action",
)
_FACES = Text(
    "{roll.seat} has {roll.faces:spaced} ({purpose}).",
    "У стороны {roll.seat} выпало {roll.faces:spaced} ({purpose}).",
)


@frozen
class Alternative:
    """What would have happened, and the game after it."""

    events: Sequence[Any]
    game: Game


@frozen
class Possibility:
    """One way that missing dice could settle an entry, and one set of `faces` that does so."""

    chance: Fraction
    faces: tuple[int, ...]
    example: Alternative


@frozen
class WhatIf:
    """The command is refused, or has its `alternative`, or is `missing` some dice."""

    command: object
    refusal: Refusal | None = None
    rolls: Sequence[Roll] = ()
    spare: Sequence[int] = ()
    alternative: Alternative | None = None
    missing: Throw | None = None
    possibilities: Sequence[Possibility] = ()

    @property
    def uncounted(self) -> Fraction:
        """The chance of the ways for the missing dice to fall that were too many to count."""
        return Fraction(self.missing is not None) - sum(way.chance for way in self.possibilities)


def what_if(
    codec: Codec,
    found: LogEntry,
    fields: Json,
    *,
    corrections: Sequence[object] = (),
    dice: Sequence[int] = (),
) -> WhatIf:
    """Plays an entry's faces under other command `fields`, and `corrections` to the state before.

    `dice` are further faces, for when the entry's own are too few. Malformed input raises a
    refusal, and what the rules forbid is part of the answer.
    """
    entry, rules = found.entry, codec.rules
    tag = codec.tag(entry.command)
    if tag not in rules.commands:
        raise _NOT_AN_ACTION(seq=entry.seq, command=tag)
    command = codec.read_command({tag: codec.json(entry.command) | fields})
    ruling = {"entry": 0, "verdict": "overturned", "reason": "?", "corrections": list(corrections)}
    corrected = codec.read(ruling, Ruling)

    def play(faces: SameFaces) -> list[Any]:
        return list(rules.decide(state, entry.actor, command, faces))

    def settled(events: list[Any]) -> Alternative:
        after = reduce(rules.evolve, events, state)
        result = found.after.result if found.after.ending else rules.result(after)
        if result is not None and found.before.result is None:
            events = [*events, GameFinished(result.winner, result.scores)]
        return Alternative(events, changed(found.after, state=after, result=result))

    faces = SameFaces(entry.rolls, dice)
    try:
        state = _state_after(found.before, corrected)
        alternative = settled(play(faces))
    except Refusal as refusal:
        if refusal.code is Code.INVALID:
            raise
        refusal.marks = rules.marks(refusal.rule)
        return WhatIf(command, refusal)
    except OutOfFaces as lack:
        ways = _ways(lambda more: play(SameFaces(entry.rolls, (*dice, *more))), lack.throw)
        return WhatIf(
            command,
            rolls=[roll for roll in (*faces.rolls, lack.held) if roll.faces],
            missing=lack.throw,
            possibilities=[Possibility(chance, more, settled(e)) for chance, more, e in ways],
        )
    return WhatIf(command, rolls=faces.rolls, spare=faces.spare, alternative=alternative)


def tell_faces(rules: AnyRuleSet, roll: Roll) -> Text:
    """A roll of a what-if, which neither the server nor a player made as such."""
    return _FACES.fill(roll=roll, purpose=rules.purposes[roll.purpose].fill(subject=roll.subject))


def _state_after(game: Game, ruling: Ruling) -> Any:
    if not ruling.corrections:
        return game.state
    events, _ = rehearse(game, _JUDGE, ruling, no_past)
    own = (event for event in events if type(event) not in KERNEL_EVENTS)
    return reduce(game.rules.evolve, own, game.state)


_Way = tuple[Fraction, tuple[int, ...], list[Any]]


def _ways(play: Callable[[tuple[int, ...]], list[Any]], missing: Throw) -> list[_Way]:
    """Tries every face of the missing dice through the real rules, as far as the bounds allow."""
    ways: dict[tuple[object, ...], _Way] = {}
    open_throws: deque[tuple[Fraction, tuple[int, ...], Throw]] = deque(
        [(Fraction(1), (), missing)]
    )
    tries, events_made = _MOST_TRIES, 0
    while open_throws:
        chance, so_far, throw = open_throws.popleft()
        falls = throw.sides**throw.count
        if falls > tries or chance < _LEAST_CHANCE:
            continue
        tries -= falls
        for fall in product(range(1, throw.sides + 1), repeat=throw.count):
            if events_made > _MOST_EVENTS:
                break
            try:
                events = play(faces := so_far + fall)
            except OutOfFaces as lack:
                open_throws.append((chance / falls, faces, lack.throw))
                continue
            events_made += len(events)
            known, faces, events = ways.get(gist := _gist(events), (Fraction(0), faces, events))
            ways[gist] = (known + chance / falls, faces, events)
    return sorted(ways.values(), key=lambda way: -way[0])[:_MOST_POSSIBILITIES]


def _gist(events: list[Any]) -> tuple[object, ...]:
    """The events without their numbers: who passed, what was hit and what was lost."""
    words = (part for _, part in parts_of(tuple(events)) if isinstance(part, str | bool))
    return (*map(type, events), *words)
