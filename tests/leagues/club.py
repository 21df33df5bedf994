"""An organiser with three players, on a real server."""

from contextlib import contextmanager

import pytest
from attrs import frozen

from fleetlog.client import Client
from fleetlog.engine import Refusal
from tests.forces.fleets import SPACE, fleet, ship
from tests.support.servers import connect

NAMES = {"ann": "Анна Образцова", "bob": "Bob Sample", "cat": "Cat Sample"}
SCOUT, ARK = fleet(ship()), fleet(ship("ark", points=80), name="Ark")
DUEL = SPACE | {"forces": {"red": SCOUT, "blue": ARK}}
END_TURN = {"end_turn": {}}


@frozen
class Club:
    id: str
    organiser: Client
    tokens: dict[str, str]

    def league(self, player=None):
        """As that player sees it, or else the organiser."""
        return self.organiser.league(player and self.tokens[player])

    def game(self, game, player):
        return self.organiser.game(game, self.tokens[player])

    def invitation(self, game, player):
        return self.organiser.invitation(game, self.tokens[player])

    def new_game(self, red="ann", blue="bob", **options):
        players = {"red": red, "blue": blue}
        return self.organiser.create_game(DUEL, players=players, **options).game.id

    def waiting(self, player=None, **options):
        return [each.game for each in self.league(player).challenges(**options)]


@contextmanager
def new_club(server, admin):
    issued = admin.issue_token("organiser")
    with connect(server, issued.token, patience=0) as organiser:
        league = organiser.league()
        tokens = {player: league.register(player, name).token for player, name in NAMES.items()}
        yield Club(issued.credential.id, organiser, tokens)


def refusal(call, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        call(*arguments, **options)
    return refused.value
