"""A command tried without rolling."""

from collections.abc import Sequence
from functools import reduce

from attrs import frozen

from fleetlog.engine import Actor, Chance, DiceNeeded, Game, Refusal, Result, Role, Text, Throw
from fleetlog.engine.model import Past
from fleetlog.engine.play import rehearse
from fleetlog.engine.ruleset import AnyRuleSet

__all__ = ["Preview", "preview", "tell_throw"]

_NOBODY = "preview"
_THROW = Text(
    "{throw.seat} would roll {throw.count}D{throw.sides} ({purpose}).",
    "Стороне {throw.seat} нужно бросить {throw.count}D{throw.sides} ({purpose}).",
)


@frozen
class Preview:
    """A command is refused, or calls for a first `throw`, or makes its `events` with no dice."""

    refusal: Refusal | None = None
    throw: Throw | None = None
    events: Sequence[object] = ()
    outcomes: Sequence[Chance] = ()
    result: Result | None = None
    """How the rules would end the game, after those events."""


def preview(game: Game, actor: Actor | None, command: object, past: Past, time: int = 0) -> Preview:
    """What would come of a command. With no seat of its own, an actor asks for whoever can play."""
    tries = [_tried(game, one, command, past, time) for one in _candidates(game, actor, command)]
    return next((tried for tried in tries if tried.refusal is None), tries[0])


def tell_throw(rules: AnyRuleSet, throw: Throw) -> Text:
    """Dice that have not been rolled, in words."""
    purpose = rules.purposes[throw.purpose].fill(subject=throw.subject)
    return _THROW.fill(throw=throw, purpose=purpose)


def _candidates(game: Game, actor: Actor | None, command: object) -> list[Actor]:
    correct = game.rules.commands.get("correct")
    for_a_seat = _is_the_rules(game, command) and type(command) is not correct
    if actor is not None and (actor.seat is not None or not for_a_seat):
        return [actor]
    seats = [Actor(_NOBODY, Role.SEAT, seat) for seat in game.to_act or game.terms.seats]
    return seats or [actor or Actor(_NOBODY, Role.SPECTATOR)]


def _tried(game: Game, actor: Actor, command: object, past: Past, time: int) -> Preview:
    throw = None
    events: Sequence[object] = ()
    try:
        events, _ = rehearse(game, actor, command, past, time=time)
    except DiceNeeded as needed:
        throw = needed.throw
    except Refusal as refusal:
        return Preview(refusal)
    outcomes = game.rules.odds(game.state, command) if _is_the_rules(game, command) else ()
    return Preview(None, throw, events, outcomes, _result_after(game, events))


def _result_after(game: Game, events: Sequence[object]) -> Result | None:
    rules = game.rules
    own = [event for event in events if type(event) in rules.events.values()]
    return rules.result(reduce(rules.evolve, own, game.state)) if own else None


def _is_the_rules(game: Game, command: object) -> bool:
    return type(command) in game.rules.commands.values()
