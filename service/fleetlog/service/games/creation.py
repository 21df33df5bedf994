"""New games, and the tokens that come with them."""

import os
from collections.abc import Iterable, Mapping
from itertools import count

from attrs import evolve, field, frozen

from fleetlog.engine import Actor, Limits, Refusal, Role, inside
from fleetlog.engine.base import NO_SUCH_SEAT, shortened
from fleetlog.engine.codec import codec_for, to_json
from fleetlog.engine.forces import with_forces
from fleetlog.engine.model import Request
from fleetlog.engine.play import Step, Vault, create, read_scenario
from fleetlog.service.auth.tokens import Grant, mint, token_of
from fleetlog.service.games.history import History, Logged, head_after, to_stored
from fleetlog.service.node import Node, derived_id, now, reasons
from fleetlog.service.node.limits import STATE_BYTES
from fleetlog.service.node.shares import check_store, checkpoint, count_stored
from fleetlog.store import Credential, GameRow, Listing, NewLog, Store

__all__ = ["CreatedGame", "GameTokens", "Issuer", "NewGame", "create_game", "first_not_deleted"]

_LISTING_BYTES = 2_048
"""What a game's row and its tokens count for against `store_rate`."""
_TAG_BYTES = 512


@frozen
class GameTokens:
    """The tokens that come with a game."""

    seats: Mapping[str, str] = field(repr=False)
    judge: str = field(repr=False)
    spectator: str = field(repr=False)


@frozen
class Issuer:
    """A caller with their own token, under which a new game's tokens are made."""

    credential: Credential
    token: str = field(repr=False)

    def credentials(self, game: Listing) -> list[Credential]:
        """One for each seat, one for a judge and one for spectators."""
        return [
            mint(grant, _credential_id(grant), self.credential, self.token)
            for grant in _grants(game)
        ]

    def tokens(self, node: Node, game: Listing) -> GameTokens:
        """The tokens of a stored game that this issuer made. Blocks."""
        tokens = []
        for grant in _grants(game):
            credential = node.store.credential(_credential_id(grant))
            if credential is None:
                raise reasons.ID_REUSED().at("command_id")
            tokens.append(token_of(credential, self.token))
        *seats, judge, spectator = tokens
        return GameTokens(dict(zip(game.seats, seats, strict=True)), judge, spectator)


def _grants(game: Listing) -> Iterable[Grant]:
    yield from (Grant(Role.SEAT, game.id, seat) for seat in game.seats)
    yield from (Grant(Role.JUDGE, game.id), Grant(Role.SPECTATOR, game.id))


def _credential_id(grant: Grant) -> str:
    return derived_id("game-credential", grant.game or "", grant.role, grant.seat or "")


@frozen(kw_only=True)
class NewGame:
    """A request for a new log. Its id follows from the actor's credential and `command_id`."""

    actor: Actor
    command_id: str
    scenario: object
    owner: str
    public: bool = False
    issuer: Issuer | None = None
    """Without one, the game comes with no tokens."""
    seatless: bool = False
    """Whether a log with no seats, such as a tournament's, is what the caller means to make."""
    tournament: str | None = None
    seating: Mapping[str, str] = {}
    labels: Mapping[str, str] = {}
    tags: Mapping[str, str] = {}
    """As `checked_tags` gives them."""


@frozen
class CreatedGame:
    """A game as it was at its first entry."""

    row: GameRow
    first: Logged


def first_not_deleted(store: Store, maker: str, command_id: str) -> str:
    """A command id for a game that the server makes again if it has been deleted. Blocks."""
    ids = (f"{command_id}/{again}" if again else command_id for again in count())
    return next(each for each in ids if not store.deletion(derived_id("game", maker, each)))


def create_game(node: Node, new_game: NewGame) -> CreatedGame:
    """Stores a new game, or finds the one that the same request made before. Blocks."""
    command_id = node.checked_id(new_game.command_id, "command_id")
    game_id = derived_id("game", new_game.actor.credential, command_id)
    # A limit that has been lowered since must not refuse a retry.
    is_retry = node.store.game(game_id) is not None
    limits = Limits(relaxed=True) if is_retry else node.limits
    # A paired round gets all of its games, and its organiser pays afterwards.
    if not (is_retry or new_game.tournament):
        check_store()
    new_game = evolve(new_game, scenario=with_forces(new_game.scenario, node.rulesets, limits))
    rules, command = read_scenario(new_game.scenario, node.rulesets, limits)
    if not command.seats and not new_game.seatless:
        raise reasons.NOT_A_GAME(ruleset=rules.name).at("ruleset")
    for seat in new_game.seating.values():
        if seat not in command.seats:
            raise NO_SUCH_SEAT(seat=shortened(seat), seats=command.seats).at("players")

    checkpoint()
    vault = Vault(os.urandom)
    step = create(rules, game_id, Request(new_game.actor, command, command_id, now()), vault)
    stored, head = to_stored(step, None, vault)
    codec = codec_for(rules)
    with inside("scenario"):
        for shown in (codec.state_json(step.game), codec.json(command)):
            checkpoint()
            limits.check(STATE_BYTES, len(to_json(shown).encode()))
    listing = Listing(
        id=game_id,
        ruleset=rules.name,
        title=command.title,
        seats=command.seats,
        owner=new_game.owner,
        public=new_game.public,
        created=step.entry.time,
        tournament=new_game.tournament,
        seating=new_game.seating,
        tags=new_game.tags,
    )
    credentials = new_game.issuer.credentials(listing) if new_game.issuer else []
    if node.store.create(NewLog(listing, head, [stored], credentials, new_game.labels)):
        count_stored(head.size + _LISTING_BYTES + _TAG_BYTES * len(listing.tags))
        return CreatedGame(GameRow(listing, head), Logged(stored.record, *step))

    row = node.store.game(game_id)
    first = next(History(node.store, game_id, node.rulesets).logged(0, 1))
    if row is None or row.listing.public != new_game.public or not _asks_for(new_game, first):
        raise reasons.ID_REUSED().at("command_id")
    if (row.listing.seating, row.listing.tags) != (new_game.seating, new_game.tags):
        raise reasons.ID_REUSED().at("command_id")
    head = head_after(first.record, Step(first.entry, first.game), None)
    return CreatedGame(GameRow(row.listing, head), first)


def _asks_for(new_game: NewGame, first: Logged) -> bool:
    """A retry may come after an upgrade, so it is read by the versions that the game began with."""
    rules = first.game.rules
    begun: object = first.entry.command
    try:
        asked = read_scenario(new_game.scenario, {rules.name: rules}, Limits(relaxed=True)).command
    except Refusal:
        return False
    return evolve(asked, kernel=first.game.terms.kernel) == begun
