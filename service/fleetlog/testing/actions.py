"""Every listed action is accepted."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

import attrs

from fleetlog.engine import Action, Between, Entry, Match, bot
from fleetlog.testing.failure import CheckFailed, at_command, at_entry
from fleetlog.testing.games import JUDGE, try_out


def watch(match: Match, entries: Iterable[Entry], luck: Random) -> None:
    """After each entry, tries all that each seat and the judge are offered."""
    for entry in entries:
        game = match.game
        with at_entry(entry):
            for seat in game.to_act:
                if not any(game.rules.actions(game.state, seat)):
                    raise CheckFailed(f"{seat} must act next, and has no action")
            offered = [
                (by, command)
                for by in (*game.terms.seats, JUDGE)
                for action in match.actions(by)
                for command in _commands(action, luck)
            ]
        for by, command in offered:
            with at_command(game.seq + 1, by, command):
                # A frontend sends JSON, which is where a field's bounds are checked.
                sent = match.codec.read_command(match.codec.tagged_json(command))
                if sent != command:
                    raise CheckFailed(f"sent as JSON, it arrives as {sent!r}")
                try_out(match, by, sent, luck)


def _commands(action: Action[Any], luck: Random) -> Iterator[Any]:
    """The example, a random pick of its choices, and both ends of each range."""
    yield action.command
    if action.choices:
        yield bot.fill_in(action, luck)
    for choice in action.choices:
        if isinstance(choice, Between):
            for end in (choice.least, choice.most):
                yield attrs.evolve(action.command, **{choice.field: end})
