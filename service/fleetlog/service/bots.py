"""The server's bot, which plays the seats that are handed to it."""

import asyncio
import logging
import random
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

import attrs

from fleetlog.catalog.installed import confined
from fleetlog.engine import (
    Action,
    Actor,
    Code,
    DiceNeeded,
    Game,
    Reason,
    Refusal,
    Role,
    bot,
    commands,
    inside,
)
from fleetlog.engine.codec import codec_for
from fleetlog.engine.events import ProposalKind
from fleetlog.engine.play import check_seat
from fleetlog.engine.ruleset import AnyRuleSet
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.auth.tokens import Grant, mint
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.games.history import Logged
from fleetlog.service.node import derived_id, now, reasons
from fleetlog.service.node.shares import checkpoint, work_for
from fleetlog.store import Credential, Deleted, GameQuery, Store
from fleetlog.store.batches import credentials_with_prefix

__all__ = ["Bots", "assign_seat", "efforts", "is_bot", "play", "seats_held_in", "with_checks"]

log = logging.getLogger(__name__)

PAUSE_SECONDS = 0.7
"""Before each move, so that people can follow."""
AFTER_UNDO_SECONDS = 10.0
"""Before a move after an undo, so that people can go further back."""

_PREFIX = "bot-"
_SEARCHING = "bot-searching-"
"""A credential's id records the bot's effort, since its name can be erased."""
_PASSING = (Code.CONFLICT, Code.ID_REUSED, Code.UNAVAILABLE)
"""Someone else moved first, perhaps this bot on another node; or the store is down."""

_NO_SUCH_EFFORT = Reason(
    "The effort is 0 for the quick bot, or 1 for the searching bot, and not {effort}.",
    "Сила бота — 0 (быстрый) или 1 (думающий), а не {effort}.",
    code=Code.INVALID,
    id="bot.no_such_effort",
)

_luck = random.SystemRandom()


def assign_seat(
    store: Store, game: str, seat: str, manager: Credential, effort: int | None = None
) -> Credential:
    """The bot's credential for a seat, which is all that records that it plays there. Blocks."""
    earlier = [held for held in _credentials(store, game) if held.seat == seat]
    for held in earlier:
        if held.revoked is None:
            if effort in (None, _effort(held.id)):
                store.confirm()
                return held
            store.revoke(held.id, manager.id, now())
    name = (_SEARCHING if effort else _PREFIX) + derived_id("bot", game, seat, str(len(earlier)))
    # Made under a token that is thrown away, so that nobody can sign in as the bot.
    credential = mint(Grant(Role.SEAT, game, seat, "bot"), name, manager, secrets.token_hex())
    store.add_credential(credential)
    return store.credential(name) or credential


def efforts(store: Store, game: str) -> dict[str, int]:
    """The seats that the bot plays in a game, and with what effort. Blocks."""
    return {actor.seat: _effort(actor.credential) for actor in _players(store, game) if actor.seat}


def seats_held_in(store: Store, games: Sequence[str]) -> dict[str, list[str]]:
    """The seats that the bot plays, for those of the games that have any. Blocks."""
    seats: dict[str, list[str]] = {}
    for held in credentials_with_prefix(store, games, _PREFIX):
        if held.game and held.seat and held.revoked is None:
            seats.setdefault(held.game, []).append(held.seat)
    return seats


def is_bot(actor: Actor) -> bool:
    """Whether the server's bot made an entry."""
    return actor.credential.startswith(_PREFIX)


async def play(
    app: Application, cached: CachedGame, actor: Actor, command: object, seq: int
) -> Logged:
    """Appends a command right after entry `seq`, and rolls any table dice that it needs."""
    body = codec_for(cached.game.rules).tagged_json(command)
    submission = Submission(actor, f"{_PREFIX}{seq}", body, expected_seq=seq)
    while True:
        try:
            return await app.command_handler.append(cached, submission)
        except DiceNeeded as needed:
            faces = (_luck.randint(1, needed.throw.sides) for _ in range(needed.throw.count))
            submission = attrs.evolve(submission, faces=(*submission.faces, *faces))


class Bots:
    """The node that commits an entry looks at its game, and stays while a bot has a move there."""

    def __init__(self, app: Application) -> None:
        self._app = app
        self._attended: dict[str, bool] = {}
        """For each game being looked at, whether it has changed since the look began."""
        self._without_bots: WeakSet[CachedGame] = WeakSet()
        self._failed_at: WeakKeyDictionary[CachedGame, int] = WeakKeyDictionary()

    def start(self) -> None:
        """Answers entries from now on, and takes up the games that a stop interrupted."""
        self._app.command_handler.listeners.append(lambda cached, _: self._wake(cached))
        self._app.start_task(self._resume())

    async def seat(
        self, caller: access.Caller, game_id: str, seat: str, effort: int | None = None
    ) -> Credential:
        """Hands a seat to the bot, which salts at once, before anyone can roll."""
        app = self._app
        access.organiser(caller)
        cached = await app.cache.fresh(game_id)
        manager = access.check_manages(caller, cached.listing)
        if not cached.listing.seats:
            raise reasons.NOT_A_GAME(ruleset=cached.listing.ruleset).at("game")
        app.node.checked_id(seat, "seat")
        with inside("seat"):
            check_seat(cached.game, seat)
        if effort not in (None, 0, 1):
            raise _NO_SUCH_EFFORT(effort=effort).at("effort")
        try:
            credential = await app.node.in_thread(
                assign_seat, app.node.store, game_id, seat, manager, effort
            )
            await app.node.in_thread(app.node.store.mark_changed, game_id)
        finally:
            self._without_bots.discard(cached)
            self._wake(cached)
        if seat in cached.game.may_salt:
            # If the game has moved on or is paused, the bot's next look sees to it.
            with suppress(Refusal):
                await play(app, cached, _actor(credential), _salt(), cached.head.seq)
        return credential

    def failures(self) -> dict[str, int]:
        """By game, the entry that the bot could not answer. The next one makes it try again."""
        return {cached.listing.id: seq for cached, seq in self._failed_at.items()}

    async def _resume(self) -> None:
        node, unfinished = self._app.node, GameQuery(everything=True, finished=False)
        rows = node.store.every_game(unfinished)
        while row := await node.in_thread(lambda: next(rows, None)):
            game = row.listing
            if await node.in_thread(_players, node.store, game.id):
                with suppress(Refusal), confined(game.ruleset, f"game {game.id}"):
                    self._wake(await self._app.cache.get(game.id))

    def _wake(self, cached: CachedGame) -> None:
        if not cached.listing.seats or cached in self._without_bots or self._app.watches.stopping:
            return
        if cached.listing.id not in self._attended:
            self._app.start_task(self._attend(cached))
        self._attended[cached.listing.id] = True

    async def _attend(self, cached: CachedGame) -> None:
        game_id = cached.listing.id
        work_for(self._app.node.owners.of_bots(cached.listing.owner))
        try:
            while self._attended[game_id]:
                await asyncio.sleep(PAUSE_SECONDS)
                self._attended[game_id] = False
                try:
                    await self._look(cached)
                except Deleted:
                    return
                except Refusal as refusal:
                    if refusal.code not in _PASSING and not reasons.may_pass(refusal):
                        log.warning("the bot cannot move in game %s: %s", game_id, refusal.code)
                        self._note_failure(cached)
                        return
                    self._wake(cached)
        except (Exception, SystemExit):
            log.exception("the bot has failed in game %s, of %s", game_id, cached.listing.ruleset)
            self._note_failure(cached)
        finally:
            del self._attended[game_id]

    def _note_failure(self, cached: CachedGame) -> None:
        self._failed_at[cached] = cached.head.seq
        node = self._app.node
        self._app.start_task(node.in_thread(node.store.mark_changed, cached.listing.id))

    async def _look(self, cached: CachedGame) -> None:
        node, game_id = self._app.node, cached.listing.id
        players = await node.look_up(_players, node.store, game_id)
        if not players:
            if not (node.store.shared or self._attended[game_id]):
                self._without_bots.add(cached)
            return
        await cached.refresh()
        game = cached.game
        just_undone = now() - cached.head.updated < AFTER_UNDO_SECONDS * 1000
        if game.redoable is not None and game.proposal is None and just_undone:
            self._wake(cached)
        elif move := await node.in_thread(_next_move, game, players):
            await play(self._app, cached, *move, game.seq)


def _credentials(store: Store, game: str) -> list[Credential]:
    return [held for held in store.every_credential(game) if held.id.startswith(_PREFIX)]


def _players(store: Store, game: str) -> list[Actor]:
    return [_actor(held) for held in _credentials(store, game) if held.revoked is None]


def _effort(credential: str) -> int:
    return int(credential.startswith(_SEARCHING))


def _actor(credential: Credential) -> Actor:
    return Actor(credential.id, credential.role, credential.seat)


def _salt() -> commands.Salt:
    return commands.Salt(secrets.token_hex(16))


def _next_move(game: Game, players: Sequence[Actor]) -> tuple[Actor, object] | None:
    # A finished game can still have a proposal to amend it.
    if game.paused or (game.result is not None and game.proposal is None):
        return None
    for player in sorted(players, key=lambda player: player.seat not in game.may_salt):
        command = _command_for(game, player.seat or "", _effort(player.credential))
        if command is not None:
            return player, command
    return None


def with_checks(rules: AnyRuleSet, check: Callable[[], None]) -> AnyRuleSet:
    """The same rules, which call `check` at each step that a bot takes or weighs."""

    def checked(work: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: object) -> Any:
            check()
            return work(*arguments)

        return run

    def actions(state: object, seat: str) -> Iterator[Action[Any]]:
        for action in rules.actions(state, seat):
            check()
            yield action

    return attrs.evolve(
        rules, decide=checked(rules.decide), appraise=checked(rules.appraise), actions=actions
    )


def _command_for(game: Game, seat: str, effort: int) -> object | None:
    if seat in game.may_salt:
        return _salt()
    if game.clock and not game.result and {*game.clock.out_of_time(now())} - {seat}:
        return commands.ClaimTime()
    proposal = game.proposal
    if proposal is None:
        if seat not in game.to_act:
            return None
        checked = attrs.evolve(game, rules=with_checks(game.rules, checkpoint))
        return bot.choose(checked, seat, _luck, effort)
    # A move now would void the proposal.
    if seat == proposal.seat or seat in proposal.agreed:
        return None
    scores = game.rules.scores(game.state)
    if proposal.kind is ProposalKind.FINISH and scores[seat] < max(scores.values()):
        return commands.Decline(proposal.seq)
    return commands.Accept(proposal.seq)
