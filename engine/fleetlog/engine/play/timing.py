"""Whose time runs, what it costs, and the commands that work the clock."""

from collections.abc import Iterator, Sequence

from fleetlog.engine import commands as c
from fleetlog.engine import events as e
from fleetlog.engine.base import reasons
from fleetlog.engine.base.actor import Actor
from fleetlog.engine.base.refusal import inside
from fleetlog.engine.model.clock import SECOND, Clock
from fleetlog.engine.model.entry import Entry
from fleetlog.engine.model.game import Game
from fleetlog.engine.play.clock_words import tell_time
from fleetlog.engine.play.consent import void
from fleetlog.engine.play.guards import check_seat, judges_reason, seat_of

__all__ = ["claim", "give", "press", "switches"]


def claim(game: Game, actor: Actor, time: int) -> Iterator[object]:
    """An empty bank loses nothing until another seat claims."""
    seat, clock = seat_of(game, actor), _clock_of(game)
    out_of_time = tuple(other for other in clock.out_of_time(time) if other != seat)
    if not out_of_time:
        left, other = min((b.left_at(time), s) for s, b in clock.banks.items() if s != seat)
        raise reasons.TIME_LEFT(seat=other, left=tell_time(left))
    yield from void(game)
    yield e.TimeClaimed(seat, out_of_time)


def press(game: Game, actor: Actor) -> Iterator[object]:
    """Lets a seat say that it is waiting, where the rules alone would run nobody's time."""
    seat, clock = seat_of(game, actor), _clock_of(game)
    others = {*game.to_act} - {seat}
    if not others:
        raise reasons.OWN_MOVE()
    if others <= {*clock.running}:
        raise reasons.CLOCK_RUNNING(seats=clock.running)
    yield e.ClockPressed(seat)


def give(game: Game, actor: Actor, command: c.GiveTime, time: int) -> Iterator[object]:
    """A running bank is stopped first, so that an overrun is not taken from the gift."""
    reason, clock, seat = judges_reason(actor, command.reason), _clock_of(game), command.seat
    with inside("seat"):
        check_seat(game, seat)
    if seat in clock.running:
        yield _stopped(clock, seat, time, handover=False)
    had, given = clock.banks[seat].left_at(time), command.seconds * SECOND
    yield e.TimeGiven(seat, had, given, max(0, had + given), reason)


def switches(before: Game, entry: Entry, after: Game) -> Iterator[e.KernelEvent]:
    """Stops and starts the banks, so that time runs for the seats awaited after an entry."""
    clock = _clock_of(after)
    awaited = _awaited(before, entry, after)
    handing_over = _handing_over(before, entry, after, awaited)
    for seat, bank in clock.banks.items():
        if seat == handing_over or (bank.since is not None and seat not in awaited):
            yield _stopped(clock, seat, entry.time, handover=seat == handing_over)
    for seat in awaited:
        bank = clock.banks[seat]
        # Moves may have been lost with a backup, and a clock set back must not stand still.
        if bank.since is None or entry.time < bank.since or isinstance(entry.command, c.Restore):
            yield e.TimeStarted(seat, bank.left, entry.time)


def _awaited(before: Game, entry: Entry, after: Game) -> Sequence[str]:
    """The seats that are to act. If all are, nobody is kept waiting until one presses the clock."""
    pressed = isinstance(entry.command, c.PressClock)
    if not (pressed or _clock_of(after).started or after.line.tip > after.terms.root):
        return ()
    if not _all_to_act(after):
        return after.to_act
    if pressed:
        return [seat for seat in after.to_act if seat != entry.actor.seat]
    return _clock_of(before).running if _all_to_act(before) else ()


def _handing_over(before: Game, entry: Entry, after: Game, awaited: Sequence[str]) -> str | None:
    """The seat, if any, that was awaited until this move of its own, and now is not."""
    seat = entry.actor.seat
    is_move = after.line.tip == entry.seq and not isinstance(entry.command, c.Accept | c.Fork)
    was_awaited = _clock_of(before).running if _all_to_act(before) else before.to_act
    return seat if is_move and after.to_act and seat in {*was_awaited} - {*awaited} else None


def _stopped(clock: Clock, seat: str, time: int, *, handover: bool) -> e.TimeStopped:
    """No increment refills an empty bank, or is paid again for a move that was taken back."""
    bank = clock.banks[seat]
    left = bank.left_at(time)
    earns = handover and left > 0 and bank.handovers >= bank.increments
    gained = clock.control.increment * SECOND if earns else 0
    return e.TimeStopped(seat, bank.left, bank.used_by(time), gained, left + gained, handover)


def _all_to_act(game: Game) -> bool:
    return {*game.to_act} == {*game.terms.seats}


def _clock_of(game: Game) -> Clock:
    if game.clock is None:
        raise reasons.NO_CLOCK()
    return game.clock
