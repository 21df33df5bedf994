"""Corrections to the present state, as a ruling or an amendment carries them."""

from collections.abc import Iterable
from typing import Any

from fleetlog.engine.base import reasons
from fleetlog.engine.base.actor import Actor, Role
from fleetlog.engine.base.refusal import inside
from fleetlog.engine.model.game import Game
from fleetlog.engine.ruleset.definition import Draft
from fleetlog.engine.ruleset.dice import Dice, Roll, Throw

__all__ = ["amendment_events", "correction_events"]


class _NoDice(Dice):
    """The seats agree to an outcome that they have seen, so it cannot depend on a roll."""

    def _throw(self, throw: Throw) -> Roll:
        raise reasons.AMEND_ROLLS()


def correction_events(
    game: Game, judge: Actor, corrections: Iterable[object], dice: Dice
) -> list[Any]:
    """The rule set's events. Each correction sees the state that the one before left."""
    draft = Draft(game.state, game.rules.evolve)
    for place, correction in enumerate(corrections):
        with inside("corrections", place):
            for event in game.rules.decide(draft.state, judge, correction, dice):
                draft.add(event)
    return draft.events


def amendment_events(game: Game, corrections: Iterable[object]) -> list[Any]:
    """A rule set takes `correct` only from a judge, and seats that agree stand in for one."""
    return correction_events(game, Actor(Role.JUDGE, Role.JUDGE), corrections, _NoDice())
