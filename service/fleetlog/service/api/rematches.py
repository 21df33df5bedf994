"""A finished game, played again. Its id follows from the first game's, so nothing records it."""

from collections.abc import Sequence

import attrs

from fleetlog.engine import Actor, Code, Reason, Role
from fleetlog.engine.base import Json
from fleetlog.service.app import Application
from fleetlog.service.auth.tokens import Grant, mint, token_of
from fleetlog.service.bots import Bots, efforts
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.creation import Issuer, NewGame, create_game, first_not_deleted
from fleetlog.service.node import Node, derived_id, reasons
from fleetlog.store import Credential, Store
from fleetlog.store.batches import ids_among
from fleetlog.store.tables import GAMES, TOMBSTONES

__all__ = ["find_all", "join"]

_SERVER = Actor("rematch", Role.ORGANISER)
"""Who makes a rematch, since a seat may not start games. The first game's owner manages it."""

_NOT_OVER = Reason(
    "This game is not over yet.", "Эта партия ещё не окончена.", id="rematch.not_over"
)
_NONE_TO_PLAY = Reason(
    "A fork or a tournament’s game cannot be played again.",
    "Ответвление и турнирную партию нельзя сыграть заново.",
    id="rematch.not_casual",
)
_BY_CHALLENGE = Reason(
    "A league’s game needs both players’ consent. Send a challenge.",
    "Для партии в лиге нужно согласие обоих игроков. Отправьте вызов.",
    id="rematch.by_challenge",
)
_NOT_STARTED = Reason(
    "Only a player can start the game again.",
    "Начать партию заново может только игрок.",
    code=Code.FORBIDDEN,
    id="rematch.players_only",
)


def find_all(store: Store, games: Sequence[str]) -> dict[str, str]:
    """The id of the rematch of each of these games that has one. Blocks."""
    maker = _SERVER.credential
    firsts = {derived_id("game", maker, game): game for game in games}
    for deleted in ids_among(store, TOMBSTONES, firsts):
        game = firsts.pop(deleted)
        firsts[derived_id("game", maker, first_not_deleted(store, maker, game))] = game
    return {firsts[rematch]: rematch for rematch in ids_among(store, GAMES, firsts)}


async def join(app: Application, bots: Bots, first: CachedGame, issuer: Issuer) -> tuple[str, str]:
    """The rematch's id, and the caller's token for it. The first seat to ask starts it."""
    node, listing, caller = app.node, first.listing, issuer.credential
    if listing.parent or listing.tournament or not listing.seats:
        raise _NONE_TO_PLAY().at("game")
    if caller.league is not None:
        raise _BY_CHALLENGE()
    if caller.game != listing.id:
        raise reasons.OTHER_GAME() if caller.game else reasons.WRONG_ROLE(role=caller.role)
    game = (await node.look_up(find_all, node.store, [listing.id])).get(listing.id)
    if game is None:
        if caller.role is not Role.SEAT:
            raise _NOT_STARTED()
        if first.game.result is None:
            raise _NOT_OVER().at("game")
        game = await node.in_thread(_create, node, first)

    # On every call, since the one that made the game may have been cut short.
    await node.in_thread(node.store.mark_changed, listing.id)
    left = await node.in_thread(_seats_left_to_the_bot, node.store, listing.id, game)
    for seat, effort in left.items():
        await bots.seat(Credential(listing.owner, Role.ORGANISER), game, seat, effort)
    return game, await node.in_thread(_token, node.store, game, issuer)


def _create(node: Node, first: CachedGame) -> str:
    listing = first.listing
    new_game = NewGame(
        actor=_SERVER,
        command_id=first_not_deleted(node.store, _SERVER.credential, listing.id),
        scenario=_scenario_of(first),
        owner=listing.owner,
        public=listing.public,
    )
    return create_game(node, new_game).row.listing.id


def _scenario_of(first: CachedGame) -> Json:
    """Without its versions, since a new game is played by the newest."""
    opening = first.codec.json(next(first.history.logged(0, 1)).entry.command)
    header = {key: opening[key] for key in opening.keys() - {"kernel", "version", "setup"}}
    return {**header, **opening["setup"]}


def _seats_left_to_the_bot(store: Store, first: str, rematch: str) -> dict[str, int]:
    """Not a seat that it has had in the rematch, which the owner may have taken from it."""
    had = {held.seat for held in store.every_credential(rematch)}
    return {seat: effort for seat, effort in efforts(store, first).items() if seat not in had}


def _token(store: Store, game: str, issuer: Issuer) -> str:
    caller = issuer.credential
    name = derived_id("rematch-credential", game, caller.id)
    credential = mint(attrs.evolve(Grant.of(caller), game=game), name, caller, issuer.token)
    store.add_credential(credential)
    return token_of(store.credential(name) or credential, issuer.token)
