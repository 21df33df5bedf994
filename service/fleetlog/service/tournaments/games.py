"""A tournament's games in the store. Everything here blocks."""

from fleetlog.engine import Actor, Game, Role
from fleetlog.service.games.creation import NewGame, create_game
from fleetlog.service.node import Node, derived_id
from fleetlog.store import GameQuery, GameRow, Listing, Store
from fleetlog.tournament import RECONCILER, Pairing, Place, game_key, scenario_for

__all__ = ["SERVER", "create_table_game", "game_id", "games_of"]

SERVER = Actor(RECONCILER, Role.ORGANISER)

_TITLE = 160


def game_id(tournament: str, round: int, table: int, attempt: int = 0) -> str:
    """The id that a table's game has, or will have."""
    return derived_id("game", RECONCILER, game_key(tournament, round, table, attempt))


def games_of(store: Store, tournament: str) -> dict[str, GameRow]:
    """A tournament's games, by id."""
    query = GameQuery(everything=True, tournament=tournament)
    return {row.listing.id: row for row in store.every_game(query)}


def create_table_game(
    node: Node, listing: Listing, log: Game, place: Place, table: Pairing
) -> None:
    """Creates a table's game, unless it exists. It has no tokens: the tournament's open it."""
    scenario = scenario_for(log.state, table, node.rulesets)
    new_game = NewGame(
        actor=SERVER,
        command_id=game_key(listing.id, *place),
        scenario=scenario
        | {"title": f"{listing.title[:_TITLE]} {place.round}/{place.table}".strip()},
        owner=listing.owner,
        public=listing.public,
        tournament=listing.id,
        seating=dict(zip(table.players, scenario["seats"], strict=True)),
    )
    create_game(node, new_game)
