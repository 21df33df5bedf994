"""Nim with a die: take up to three stones, and on a six one rolls back. The last stone wins."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from fleetlog.engine import (
    Action,
    Actor,
    Correctable,
    Dice,
    Figure,
    Footnote,
    Ink,
    OneOf,
    Option,
    Picture,
    Positive,
    Remark,
    Result,
    RuleSet,
    Shape,
    Text,
)
from fleetlog_nim import words


@frozen
class Setup:
    """The scenario's own keys, which the set-up screen offers as options."""

    stones: Positive = 12


@frozen
class Heap:
    """The state. The first of `seats` is to move."""

    stones: int
    seats: tuple[str, ...]


@frozen
class Take:
    """A seat's one command."""

    count: Positive


@frozen
class Correct:
    """A judge's command."""

    stones: Positive
    reason: Remark = ""


@frozen
class Taken:
    """An event holds the outcome, so that `apply` needs no rules."""

    rule: str
    seat: str
    count: int
    face: int
    left: int


@frozen
class Recounted:
    """A judge set the heap."""

    rule: str
    left: int


Command = Take | Correct
Event = Taken | Recounted


def start(setup: Setup, seats: Sequence[str]) -> Heap:
    """The state at entry 0."""
    return Heap(setup.stones, tuple(seats))


def decide(heap: Heap, actor: Actor, command: Command, dice: Dice) -> Iterator[Event]:
    """Refuses first, and only then rolls. Fleetlog lets only a judge correct."""
    if isinstance(command, Correct):
        yield Recounted("N3", left=command.stones)
        return
    seat = heap.seats[0]
    if actor.seat != seat:
        raise words.NOT_YOUR_TURN(seat=seat)
    if command.count > (most := min(3, heap.stones)):
        raise words.TOO_MANY(most=most).at("count")
    (face,) = dice.roll(1, seat=seat, purpose="slip", subject="heap")
    yield Taken("N2", seat, command.count, face, left=heap.stones - command.count + (face == 6))


def apply(heap: Heap, event: Event) -> Heap:
    """The reducer."""
    seats = heap.seats[::-1] if isinstance(event, Taken) else heap.seats
    return evolve(heap, stones=event.left, seats=seats)


def actions(heap: Heap, seat: str) -> Iterator[Action[Take]]:
    """A legal example, and its field's values. A tap on a stone takes it and those after it."""
    if seat == heap.seats[0]:
        counts = range(1, min(3, heap.stones) + 1)
        options = [Option(count, piece=str(heap.stones - count + 1)) for count in counts]
        yield Action(Take(1), [OneOf("count", options)])


def picture(heap: Heap) -> Picture:
    """The last 60 stones, in rows of six. Each is a piece, whose id is its number."""
    shapes = []
    for place, number in enumerate(range(1, heap.stones + 1)[-60:]):
        row, column = divmod(place, 6)
        centre = (100 * column, 100 * row)
        shapes.append(Shape(Figure.CIRCLE, Ink.PIECE, [centre], 36, subject=str(number)))
    rows = max(2, (len(shapes) + 5) // 6)
    note = Footnote(str(heap.stones), words.IN_THE_HEAP)
    return Picture(-80, -80, 660, 100 * rows + 60, shapes, notes=[note], cell=100)


def scores(heap: Heap) -> dict[str, int]:
    """One point for the last stone."""
    return {seat: int(heap.stones == 0 and seat == heap.seats[-1]) for seat in sorted(heap.seats)}


def tell(event: Event) -> Text:
    """The event's sentence."""
    return (words.TAKEN if isinstance(event, Taken) else words.RECOUNTED).fill(e=event)


RULES = RuleSet(
    name="nim",
    version=1,
    title=words.TITLE,
    rulebook=words.RULEBOOK,
    purposes=words.PURPOSES,
    glossary=words.GLOSSARY,
    samples="fleetlog_nim",
    setup=Setup,
    state=Heap,
    commands={"take": Take, "correct": Correct},
    events={"taken": Taken, "recounted": Recounted},
    start=start,
    decide=decide,
    evolve=apply,
    to_act=lambda heap: heap.seats[:1],
    actions=actions,
    correctable=lambda heap: [Correctable(Correct(heap.stones))],
    scores=scores,
    result=lambda heap: None if heap.stones else Result.on_points(scores(heap)),
    tell=tell,
    picture=picture,
)
