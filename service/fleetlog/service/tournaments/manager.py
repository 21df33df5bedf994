"""Every change to a tournament passes through here."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

import attrs

from fleetlog.engine import Actor, Code, Game, Refusal, Remark, inside
from fleetlog.engine.base import Json, malformed
from fleetlog.engine.play import no_past, rehearse
from fleetlog.files.tournaments import ForceReader
from fleetlog.service.app import Application
from fleetlog.service.auth import access
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.games.creation import CreatedGame, NewGame, create_game
from fleetlog.service.games.history import Logged, command_key
from fleetlog.service.games.retries import append_once
from fleetlog.service.node import now
from fleetlog.service.node.reasons import NO_SUCH_GAME
from fleetlog.service.tournaments import names as labels
from fleetlog.service.tournaments import pairer, reasons, seals
from fleetlog.service.tournaments.games import game_id, games_of
from fleetlog.service.tournaments.reconciler import Reconciler
from fleetlog.service.tournaments.retries import earlier_entry
from fleetlog.store import Credential, Damaged, GameRow
from fleetlog.tournament import RULES, Names, Tournament, check_playable, citing, folded
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.chapters.results import was_played
from fleetlog.tournament.chapters.seals import seals_in
from fleetlog.tournament.commands import ChooseList, PairRound
from fleetlog.tournament.drafting.drafts import ENTERED_ALREADY, draft, draft_scenario
from fleetlog.tournament.drafting.sealing import opened, seal_command, seal_forces
from fleetlog.tournament.events import RoundPaired, TableSeated
from fleetlog.tournament.reasons import GAME_BEGUN, NO_SUCH_CLUB, NOT_PLACED

__all__ = ["Rehearsal", "TournamentManager"]

_BRING_FORCES = {"set_force", "replace_force", "add_players"}
_BRING_NAMES = {"add_players", "set_club", "merge_clubs"}
_NEED_EVERY_RESULT = {"pair_round", "end_event", "withdraw_round", "swap", "replace_force"}


class Rehearsal(NamedTuple):
    """A command that `game` would accept, as the log has it and as a value, and what it brings."""

    game: Game
    command: Json
    value: object
    events: list[object]
    names_before: Names
    names: Names


class TournamentManager:
    """A node's tournaments. Results come in by themselves once its reconciler is started."""

    def __init__(self, app: Application) -> None:
        self.app = app
        self.reconciler = Reconciler(app)
        self._node = app.node
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def readable(self, caller: access.Caller, tournament: str) -> CachedGame:
        """A tournament's log, up to date, for a caller who may read it."""
        missing = reasons.NO_SUCH_TOURNAMENT(id=malformed.shortened(tournament))
        try:
            cached = await self.app.readable(
                caller, self._node.checked_id(tournament, "tournament")
            )
        except Refusal as refusal:
            raise (missing if refusal.id == NO_SUCH_GAME.id else refusal) from None
        if cached.listing.ruleset != RULES.name:
            raise missing
        return cached

    async def managed(self, caller: access.Caller, tournament: str) -> CachedGame:
        """The same, for its organiser only."""
        cached = await self.readable(access.organiser(caller), tournament)
        access.check_manages(caller, cached.listing)
        return cached

    async def names(self, cached: CachedGame) -> Names:
        """Read them after taking the state, so that nobody in it lacks a name."""
        return await self._node.in_thread(labels.read_names, self._node.store, cached.listing.id)

    async def namesakes(self, cached: CachedGame, names: Iterable[str], but: str = "") -> set[str]:
        """Those of these names that some player has, leaving out the one with the id `but`."""
        known = (await self.names(cached)).players
        taken = {folded(name) for player, name in known.items() if player != but}
        return {name for name in names if folded(name) in taken}

    async def game_at(
        self, tournament: str, round: int, table: int, attempt: int = 0
    ) -> CachedGame:
        """A table's game, which is created now if its round was paired a moment ago."""
        game = game_id(tournament, round, table, attempt)
        try:
            return await self.app.cache.fresh(game)
        except Refusal as refusal:
            if refusal.code is not Code.NOT_FOUND:
                raise
        await self.reconciler.reconcile(tournament)
        return await self.app.cache.fresh(game)

    async def row_at(self, tournament: str, *place: int) -> dict[str, GameRow]:
        """A table's game as lists show it, by its id. Damage is named when a player opens it."""
        try:
            game = await self.game_at(tournament, *place)
        except Damaged:
            rows = await self._node.in_thread(games_of, self._node.store, tournament)
            return {id: row for id, row in rows.items() if id == game_id(tournament, *place)}
        return {game.listing.id: GameRow(game.listing, game.head)}

    def opened(self, game: Game) -> Tournament:
        """A tournament with its sealed forces in place, which only officials may see. Blocks."""
        state: Tournament = game.state
        if not (state.sealed and seals_in(state)):
            return state
        return opened(state, seals.read_secrets(self._node.store, game.terms.id))

    def lock(self, cached: CachedGame) -> AbstractAsyncContextManager[None]:
        """Held while a change takes several writes."""
        return self._node.locked(self._locks.setdefault(cached.listing.id, asyncio.Lock()))

    def create(
        self, maker: Credential, command_id: str, scenario: Json, public: bool
    ) -> CreatedGame:
        """Stores a new tournament with its names, or finds the one made before. Blocks."""
        node = self._node
        if scenario.get("ruleset") != RULES.name:
            raise reasons.NOT_A_TOURNAMENT().at("ruleset")
        scenario = ForceReader(node.limits).fields(scenario)
        logged, names = draft_scenario(scenario, node.rulesets, node.limits)
        actor, kept = Actor(maker.id, maker.role), labels.as_labels(names)
        if logged.get("sealed"):
            logged, secrets = seal_forces(logged, seals.salter(self.app.signer, actor, command_id))
            kept |= seals.as_labels(secrets)
        new_game = NewGame(
            actor=actor,
            command_id=command_id,
            scenario=logged,
            owner=maker.id,
            public=public,
            seatless=True,
            labels=kept,
        )
        return create_game(node, new_game)

    async def set_public(self, caller: access.Caller, tournament: str, public: bool) -> None:
        """Opens or closes the tournament, and then its games."""
        await self.managed(caller, tournament)
        await self.app.set_public(caller, tournament, public)
        await self.reconciler.reconcile(tournament)
        rows = await self._node.in_thread(games_of, self._node.store, tournament)
        for listing, _ in rows.values():
            if listing.public != public:
                await self.app.set_public(caller, listing.id, public)

    async def rename(
        self, cached: CachedGame, subject: str, name: str | None, *, club: bool
    ) -> None:
        """Corrects a player's or a club's name, or with None erases it."""
        state, node = cached.game.state, self._node
        if not club:
            with inside("player"):
                find_player(state, subject)
        elif all(player.club != subject for player in state.players.values()):
            raise NO_SUCH_CLUB(club=malformed.shortened(subject)).at("club")
        if name is not None:
            with inside("name"):
                if not (name := cached.codec.read(name, Remark).strip()):
                    raise malformed.BLANK()
        async with self.lock(cached):
            if name and not club and await self.namesakes(cached, [name], but=subject):
                with citing():
                    raise ENTERED_ALREADY(name=malformed.shortened(name)).at("name")
            await node.in_thread(
                labels.edit, node.store, cached.listing.id, subject, name, club=club
            )
        cached.wake()

    async def submit(self, cached: CachedGame, submission: Submission) -> Logged:
        """Appends a command as a script would write it, or finds the entry that its id has."""
        self._node.checked_id(submission.id, "command_id")
        command = await self._with_forces_read(cached, submission.command)
        attempt = partial(self._attempt, cached, submission, command)
        earlier = partial(
            self._node.in_thread, earlier_entry, self.app, cached, submission, command
        )
        async with self.lock(cached):
            with citing():
                logged = await append_once(cached, attempt, earlier)
        if any(isinstance(event, RoundPaired | TableSeated) for event in logged.entry.events):
            await self.reconciler.reconcile(cached.listing.id)
        return logged

    async def preview(self, cached: CachedGame, actor: Actor, command: object) -> Rehearsal:
        """What `submit` would append now."""
        with citing():
            return await self._rehearse(
                cached, actor, await self._with_forces_read(cached, command)
            )

    async def _with_forces_read(self, cached: CachedGame, command: object) -> Json:
        if not isinstance(command, dict):
            cached.codec.read_command(command)
        assert isinstance(command, dict), "anything else has been refused"
        if command.keys() & _BRING_FORCES:
            return await self._node.in_thread(ForceReader(self._node.limits).command, command)
        return command

    async def _attempt(self, cached: CachedGame, submission: Submission, command: Json) -> Logged:
        """Works the command out for the log as it is now, and appends it."""
        node, tournament, actor = self._node, cached.listing.id, submission.actor
        # A repeat must be found first, or it would stage names that its entry does not have.
        if earlier := await node.in_thread(earlier_entry, self.app, cached, submission, command):
            return earlier
        game, command, _, _, before, after = await self._rehearse(
            cached, actor, command, submission.check_expected
        )
        salter = seals.salter(self.app.signer, actor, submission.id)
        command, secrets = await node.in_thread(seal_command, game.state, command, salter)
        if secrets:
            await node.in_thread(seals.keep, node.store, tournament, secrets)
        submission = attrs.evolve(submission, command=command, expected_seq=game.seq)
        logged = await self._append(cached, submission, before, after)
        if game.state.is_sealed and "set_force" in command:
            gone = seals_in(game.state).keys() - seals_in(logged.game.state).keys()
            await node.in_thread(seals.forget, node.store, tournament, gone)
        return logged

    async def _append(
        self, cached: CachedGame, submission: Submission, before: Names, after: Names
    ) -> Logged:
        if after == before:
            return await self.app.submit(cached, submission)
        node, tournament = self._node, cached.listing.id
        key = command_key(submission.actor, submission.id)
        try:
            await node.in_thread(labels.stage, node.store, tournament, key, before, after)
            return await self.app.submit(cached, submission)
        finally:
            await node.in_thread(labels.settle, node.store, tournament, key)

    async def _rehearse(
        self,
        cached: CachedGame,
        actor: Actor,
        command: Json,
        check_seq: Callable[[int], None] = lambda seq: None,
    ) -> Rehearsal:
        node = self._node
        if command.keys() & _NEED_EVERY_RESULT and not cached.game.paused:
            await self.reconciler.reconcile(cached.listing.id)
        game = cached.game
        check_seq(game.seq)
        before = after = await self.names(cached) if command.keys() & _BRING_NAMES else Names()
        if "pair_round" in command:
            command = cached.codec.tagged_json(await self._paired(cached, game, actor, command))
        else:
            command, after = await node.in_thread(
                draft, game.state, command, before, now(), node.limits
            )
        value, events = await node.in_thread(self._check, cached, game, actor, command)
        if isinstance(value, ChooseList) and actor.seat is not None:
            await self._check_not_begun(game, events)
        return Rehearsal(game, command, value, events, before, after)

    async def _check_not_begun(self, log: Game, events: Iterable[object]) -> None:
        """T18. A player's choice of a list may set aside only a game in which nothing happened."""
        for event in events:
            if isinstance(event, TableSeated) and log.state.template:
                game = await self.game_at(log.terms.id, *log.state.place(event.round, event.table))
                opening = await self._node.in_thread(game.history.at, 0)
                if game.game.result or was_played(game.game, opening):
                    raise GAME_BEGUN()

    async def _paired(
        self, cached: CachedGame, game: Game, actor: Actor, command: Json
    ) -> PairRound:
        """The whole round that a `pair_round` command asks for. It records nothing."""
        fixed = cached.codec.read_command(command)
        assert isinstance(fixed, PairRound)
        # The rules turn away whoever may not pair, or is too early, before any work is done.
        try:
            rehearse(game, actor, fixed, no_past)
        except Refusal as refusal:
            if refusal.id != NOT_PLACED.id:
                raise
        return await pairer.pair(self._node, game.state, fixed)

    def _check(
        self, cached: CachedGame, game: Game, actor: Actor, command: Json
    ) -> tuple[object, list[object]]:
        value = cached.codec.read_command(command)
        events, _ = rehearse(game, actor, value, no_past)
        # A refusal can quote another player's force, so a player is told of no sealed one.
        state = game.state if actor.seat is not None else self.opened(game)
        check_playable(state, value, self._node.rulesets, self._node.limits)
        return value, events
