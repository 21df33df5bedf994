"""Disputes, rulings, corrections and pauses."""

from collections.abc import Iterator
from typing import Any

from fleetlog.engine import commands as c
from fleetlog.engine import events as e
from fleetlog.engine.base import reasons
from fleetlog.engine.base.actor import Actor
from fleetlog.engine.model.game import Game
from fleetlog.engine.play.consent import void
from fleetlog.engine.play.corrections import correction_events
from fleetlog.engine.play.guards import check_entry, judges_reason, seat_of
from fleetlog.engine.ruleset.dice import Dice

OPEN_DISPUTES_PER_SEAT = 32


def dispute(game: Game, actor: Actor, command: c.Dispute) -> Iterator[e.Disputed]:
    """Flags an entry, and blocks nothing."""
    seat = seat_of(game, actor)
    check_entry(game, command.entry, "entry")
    if sum(other.seat == seat for other in game.disputes) >= OPEN_DISPUTES_PER_SEAT:
        raise reasons.TOO_MANY_DISPUTES(most=OPEN_DISPUTES_PER_SEAT)
    yield e.Disputed(command.entry, seat, command.text)


def ruling(game: Game, actor: Actor, command: c.Ruling, dice: Dice) -> Iterator[object]:
    """Corrections apply to the present state, so the play since the entry stands."""
    reason = judges_reason(actor, command.reason)
    check_entry(game, command.entry, "entry")
    if command.corrections:
        yield from void(game)
    yield e.Ruled(command.entry, command.verdict, reason)
    yield from correction_events(game, actor, command.corrections, dice)


def correct(game: Game, actor: Actor, command: Any, dice: Dice) -> Iterator[object]:
    """The rule set works out the consequences."""
    reason = judges_reason(actor, command.reason)
    yield from void(game)
    yield e.Corrected(reason)
    yield from game.rules.decide(game.state, actor, command, dice)


def pause(game: Game, actor: Actor, command: c.Pause | c.Resume) -> Iterator[e.KernelEvent]:
    """Stops or restarts play."""
    reason = judges_reason(actor, command.reason)
    if isinstance(command, c.Pause):
        if game.paused:
            raise reasons.PAUSED()
        yield e.Paused(reason)
    else:
        if not game.paused:
            raise reasons.NOT_PAUSED()
        yield e.Resumed(reason)
