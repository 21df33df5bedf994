"""Everything that an actor may do now."""

from collections.abc import Iterator
from typing import Any

from fleetlog.engine import commands as c
from fleetlog.engine.base.actor import Actor
from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.model.game import Game
from fleetlog.engine.play.decide import no_past, rehearse
from fleetlog.engine.play.guards import admit
from fleetlog.engine.ruleset.actions import Action, Between, FreeText, OneOf, Option

__all__ = ["legal_actions"]

_WORDS = "…"


def legal_actions(game: Game, actor: Actor, time: int = 0) -> Iterator[Action[Any]]:
    """The rule set's actions, then the kernel's. The undo listed is of the latest action.

    Only `claim_time` depends on the `time`, which is in milliseconds since 1970.
    """
    if actor.seat is not None and _may_play(game, actor):
        yield from game.rules.actions(game.state, actor.seat)
    for action in _candidates(game, actor):
        try:
            rehearse(game, actor, action.command, no_past, time=time)
        except Refusal:
            continue
        yield action


def _may_play(game: Game, actor: Actor) -> bool:
    try:
        admit(game, actor, command=None)
    except Refusal:
        return False
    return True


def _candidates(game: Game, actor: Actor) -> Iterator[Action[Any]]:
    if game.proposal is not None:
        for answer in (c.Accept, c.Decline, c.Withdraw):
            yield Action(answer(game.proposal.seq))
    reason, asks_why = (_WORDS, [FreeText("reason")]) if actor.is_judging else ("", [])
    back_to = game.line.tip if game.ending else game.line.before_tip
    for command in (c.Undo(back_to, reason), c.Redo(reason), c.Finish(reason)):
        yield Action(command, asks_why)
    yield Action(c.Concede())
    yield Action(c.Pause(_WORDS), asks_why)
    yield Action(c.Resume(_WORDS), asks_why)
    if game.clock is not None:
        yield Action(c.ClaimTime())
        yield Action(c.PressClock())
        seats = game.terms.seats
        whom, how_much = OneOf("seat", [*map(Option, seats)]), Between("seconds", 1, c.MOST_SECONDS)
        yield Action(c.GiveTime(seats[0], 60, _WORDS), [whom, how_much, *asks_why])
    yield Action(c.Salt(_WORDS), [FreeText("value")])
    any_entry = Between("entry", 0, game.seq)
    yield Action(c.Note(_WORDS, game.seq), [any_entry, FreeText("text")])
    yield Action(c.Dispute(game.seq, _WORDS), [any_entry, FreeText("text")])
    verdicts = OneOf("verdict", [Option(verdict) for verdict in c.Verdict])
    for entry in dict.fromkeys(dispute.entry for dispute in game.disputes):
        yield Action(c.Ruling(entry, c.Verdict.UPHELD, _WORDS), [verdicts, *asks_why])
