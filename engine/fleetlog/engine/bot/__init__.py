"""Computer players for any rule set."""

from typing import Any

from fleetlog.engine.bot import quick
from fleetlog.engine.bot.quick import fill_in
from fleetlog.engine.model.game import Game
from fleetlog.engine.ruleset.tactics import Luck

__all__ = ["Luck", "choose", "fill_in"]


def choose(game: Game, seat: str, luck: Luck) -> Any | None:
    """Picks a command for the seat, or returns None if it has no legal one.

    It tries a sample of each action's choices, and takes the one that the rule set appraises
    highest.
    """
    return quick.pick(game.rules, game.state, seat, luck)
