"""Lengths of time, and the clock's arithmetic, in words."""

from fleetlog.engine import events as e
from fleetlog.engine.base.text import Text, verbatim
from fleetlog.engine.model.clock import SECOND

__all__ = ["tell_gift", "tell_stop", "tell_time"]

_PLUS = Text(" + {time}", " + {time}")


def tell_time(milliseconds: int) -> Text:
    """As a clock shows it. A part of a second counts as one, so only an empty bank reads 0:00.

    >>> [str(tell_time(each)) for each in (1, 65_000, 3_600_000, 90_000_000)]
    ['0:01', '1:05', '1:00:00', '1 d 1:00:00']
    """
    minutes, seconds = divmod(_rounded_up(milliseconds) // SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    if not hours:
        return verbatim(f"{minutes}:{seconds:02}")
    days, hours = divmod(hours, 24)
    rest = f"{hours}:{minutes:02}:{seconds:02}"
    in_days = Text("{days} d {rest}", "{days} д {rest}")
    return in_days.fill(days=days, rest=rest) if days else verbatim(rest)


def tell_stop(event: e.TimeStopped) -> Text:
    """What the seat had, less what it used, plus any increment."""
    had = tell_time(event.had_ms)
    if not event.left_ms:
        return Text(
            "{seat} is out of time: had {had}, used {used}.",
            "{seat}: время вышло. Было {had}, потрачено {used}.",
        ).fill(had=had, used=tell_time(event.used_ms))
    # Found from the rounded times, so that the sum which people read is right.
    used = _rounded_up(event.had_ms) + event.gained_ms - _rounded_up(event.left_ms)
    gain = _PLUS.fill(time=tell_time(event.gained_ms)) if event.gained_ms else ""
    return Text(
        "{seat}’s clock stops: {had} − {used}{gain} = {left}.",
        "Часы {seat} остановлены: {had} − {used}{gain} = {left}.",
    ).fill(had=had, used=tell_time(used), gain=gain, left=tell_time(event.left_ms))


def tell_gift(event: e.TimeGiven) -> Text:
    """What a judge added to a bank, or took from it."""
    if event.given_ms >= 0:
        text = Text(
            "The judge gives {seat} time: {had} + {change} = {left}.",
            "Судья добавляет время стороне {seat}: {had} + {change} = {left}.",
        )
    else:
        text = Text(
            "The judge takes time from {seat}: {had} − {change} = {left}.",
            "Судья снимает время у стороны {seat}: {had} − {change} = {left}.",
        )
    had, left = tell_time(event.had_ms), tell_time(event.left_ms)
    change = tell_time(abs(event.left_ms - event.had_ms))
    return text.fill(seat=event.seat, had=had, change=change, left=left)


def _rounded_up(milliseconds: int) -> int:
    return -(-milliseconds // SECOND) * SECOND
