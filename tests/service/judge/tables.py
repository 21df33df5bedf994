"""Games on a server, as each of their tokens sees them."""

from types import SimpleNamespace

import pytest

from fleetlog.engine import Refusal
from tests.inquiry.cases import SCRIPT, steps_of
from tests.support.games import scenario_of

LOSS = {"report_loss": {"model": "frigate-3", "cause": "destroyed"}}
TAKE_TEST = {
    "break_test": {"squadron": "frigates", "out_of_command": False, "near_commodore": True}
}


def around(client, made):
    game, tokens = made.game.id, made.tokens
    parts = {**tokens.seats, "judge": tokens.judge, "spectator": tokens.spectator}
    views = {part: client.game(game, token) for part, token in parts.items()}
    return SimpleNamespace(id=game, tokens=parts, **views)


def seated(client, public=False, **changes):
    table = around(client, client.create_game(scenario_of(SCRIPT) | changes, public=public))
    for by, command, dice in steps_of(SCRIPT):
        getattr(table, by).play(command, dice)
    return table


def owing_a_test(client):
    """A game with server dice, where red's frigates are about to roll."""
    table = around(client, client.create_game(scenario_of(SCRIPT) | {"dice": "server"}))
    table.red.play(LOSS)
    return table


def refusal_of(call, *args, **options):
    with pytest.raises(Refusal) as caught:
        call(*args, **options)
    return caught.value
