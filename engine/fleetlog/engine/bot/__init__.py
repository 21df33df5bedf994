"""Computer players for any rule set."""

from typing import Any

from fleetlog.engine.bot import quick, search
from fleetlog.engine.bot.quick import fill_in
from fleetlog.engine.model.game import Game
from fleetlog.engine.ruleset.tactics import Luck

__all__ = ["Luck", "choose", "fill_in"]


def choose(game: Game, seat: str, luck: Luck, effort: int = 0) -> Any | None:
    """Picks a command for the seat, or returns None if it has no legal one.

    With `effort` 0, the quick bot takes the command that the rule set appraises highest. With 1,
    the searching bot plays the likeliest ones out, which takes about a second for a whole turn.
    Neither knows the game's coming dice, and the same `luck` gives the same command.
    """
    if effort not in (0, 1):
        raise ValueError(f"effort must be 0 or 1, not {effort!r}")
    return (search if effort else quick).pick(game.rules, game.state, seat, luck)
