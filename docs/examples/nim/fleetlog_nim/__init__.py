"""Nim with a die: take up to three stones, and on a six one rolls back. The last stone wins."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from fleetlog.engine import (
    Action,
    Actor,
    Between,
    Dice,
    Positive,
    Reason,
    Result,
    Rule,
    RuleSet,
    Text,
)

NOT_YOUR_TURN = Reason("It is {seat}'s turn.", rule="N1")
TOO_MANY = Reason("Take at most {most:stone|stones}.", rule="N2")


@frozen
class Setup:
    """The scenario's own keys."""

    stones: Positive = 12


@frozen
class Heap:
    """The state. The first of `seats` is to move."""

    stones: int
    seats: tuple[str, ...]


@frozen
class Take:
    """The one command."""

    count: Positive


@frozen
class Taken:
    """The one event. It holds the outcome, so that `apply` needs no rules."""

    rule: str
    seat: str
    count: int
    face: int
    left: int


def start(setup: Setup, seats: Sequence[str]) -> Heap:
    """The state at entry 0."""
    return Heap(setup.stones, tuple(seats))


def decide(heap: Heap, actor: Actor, take: Take, dice: Dice) -> Iterator[Taken]:
    """Refuses first, and only then rolls."""
    seat = heap.seats[0]
    if actor.seat != seat:
        raise NOT_YOUR_TURN(seat=seat)
    if take.count > (most := min(3, heap.stones)):
        raise TOO_MANY(most=most).at("count")
    (face,) = dice.roll(1, seat=seat, purpose="slip", subject="heap")
    yield Taken("N2", seat, take.count, face, left=heap.stones - take.count + (face == 6))


def apply(heap: Heap, taken: Taken) -> Heap:
    """The reducer."""
    return evolve(heap, stones=taken.left, seats=heap.seats[::-1])


def actions(heap: Heap, seat: str) -> Iterator[Action[Take]]:
    """A legal example, and the values that its field may take."""
    if seat == heap.seats[0]:
        yield Action(Take(1), [Between("count", 1, min(3, heap.stones))])


def scores(heap: Heap) -> dict[str, int]:
    """One point for the last stone."""
    return {seat: int(heap.stones == 0 and seat == heap.seats[-1]) for seat in sorted(heap.seats)}


def tell(taken: Taken) -> Text:
    """The event's sentence."""
    return Text("{t.seat} takes {t.count} and rolls {t.face}, leaving {t.left}.").fill(t=taken)


RULES = RuleSet(
    name="nim",
    version=1,
    title=Text("Nim"),
    rulebook={
        "N1": Rule("S", Text("The seats take turns.")),
        "N2": Rule("SH", Text("Take one to three stones. On a six, one rolls back.")),
    },
    purposes={"slip": Text("whether a stone rolls back")},
    setup=Setup,
    state=Heap,
    commands={"take": Take},
    events={"taken": Taken},
    start=start,
    decide=decide,
    evolve=apply,
    to_act=lambda heap: heap.seats[:1],
    actions=actions,
    scores=scores,
    result=lambda heap: None if heap.stones else Result.on_points(scores(heap)),
    tell=tell,
)
