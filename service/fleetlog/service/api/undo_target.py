"""How far back the undo that is offered to a seat goes."""

from collections.abc import Iterator
from typing import Any

import attrs

from fleetlog.engine import Action, Actor, Entry, Game
from fleetlog.engine.commands import Undo
from fleetlog.engine.events import Amended
from fleetlog.engine.play import is_action
from fleetlog.service.bots import is_bot
from fleetlog.service.games.history import History

__all__ = ["past_the_bot"]


def past_the_bot(action: Action[Any], game: Game, actor: Actor, history: History) -> Action[Any]:
    """An undo returns to before the seat's own last action, if only the bot has played since.

    The bot would only play its move again, with new dice. Any other action is unchanged. Blocks.
    """
    if not isinstance(action.command, Undo) or actor.seat in (None, game.line.sole_seat):
        return action
    actions = _standing_actions(game, history)
    last = next((entry for entry in actions if not _is_the_bots(entry)), None)
    if last is None or last.seq == game.line.tip or _seat_of(last) != actor.seat:
        return action
    to = next((entry.seq for entry in actions), game.terms.root)
    return attrs.evolve(action, command=attrs.evolve(action.command, to=to))


def _standing_actions(game: Game, history: History) -> Iterator[Entry]:
    """Latest first."""
    line, root = game.line, game.terms.root
    while line.tip > root:
        for seq in range(line.tip, max(line.run_start - 1, root), -1):
            (record,) = history.records(seq, seq + 1)
            entry = history.codec.decode(record.data)
            if is_action(entry.command, entry.events):
                yield entry
        line = history.at(line.before_run).line


def _is_the_bots(entry: Entry) -> bool:
    return is_bot(entry.actor) and _seat_of(entry) == entry.actor.seat


def _seat_of(entry: Entry) -> str | None:
    """An amendment is its proposer's, and what a judge did for a seat is no seat's."""
    if entry.actor.is_judge:
        return None
    proposers = (event.seat for event in entry.events if isinstance(event, Amended))
    return next(proposers, entry.actor.seat)
