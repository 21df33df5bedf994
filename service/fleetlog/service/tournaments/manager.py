"""Every change to a tournament passes through here."""

import asyncio
from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager
from functools import partial
from weakref import WeakValueDictionary

import attrs

from fleetlog.engine import Actor, Code, Game, Limits, Refusal, Remark, inside
from fleetlog.engine.base import Json, malformed
from fleetlog.engine.codec import codec_for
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
from fleetlog.service.node.reasons import ID_REUSED
from fleetlog.service.tournaments import names as labels
from fleetlog.service.tournaments import pairer, reasons
from fleetlog.service.tournaments.games import game_id, games_of
from fleetlog.service.tournaments.reconciler import Reconciler
from fleetlog.store import Credential, Damaged, GameRow
from fleetlog.tournament import RULES, Names, check_playable, citing, folded
from fleetlog.tournament.chapters.entrants import find_player
from fleetlog.tournament.commands import AddPlayers, PairRound
from fleetlog.tournament.drafting.drafts import ENTERED_ALREADY, draft, draft_scenario
from fleetlog.tournament.reasons import NOT_PLACED

__all__ = ["TournamentManager"]

_BRING_FORCES = {"set_force", "add_players"}
_CLOSE_A_ROUND = {"pair_round", "end_event"}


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
            raise (missing if refusal.code is Code.NOT_FOUND else refusal) from None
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

    async def game_at(self, tournament: str, round: int, table: int) -> CachedGame:
        """A table's game, which is created now if its round was paired a moment ago."""
        game = game_id(tournament, round, table)
        try:
            return await self.app.cache.fresh(game)
        except Refusal as refusal:
            if refusal.code is not Code.NOT_FOUND:
                raise
        await self.reconciler.reconcile(tournament)
        return await self.app.cache.fresh(game)

    async def row_at(self, tournament: str, round: int, table: int) -> dict[str, GameRow]:
        """A table's game as lists show it, by its id. Damage is named when a player opens it."""
        try:
            game = await self.game_at(tournament, round, table)
        except Damaged:
            rows = await self._node.in_thread(games_of, self._node.store, tournament)
            return {id: row for id, row in rows.items() if id == game_id(tournament, round, table)}
        return {game.listing.id: GameRow(game.listing, game.head)}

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
        new_game = NewGame(
            actor=Actor(maker.id, maker.role),
            command_id=command_id,
            scenario=logged,
            owner=maker.id,
            public=public,
            seatless=True,
            labels=labels.as_labels(names),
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
            raise reasons.NO_SUCH_CLUB(club=malformed.shortened(subject)).at("club")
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
        if not isinstance(command := submission.command, dict):
            cached.codec.read_command(command)
        assert isinstance(command, dict), "anything else has been refused"
        if command.keys() & _BRING_FORCES:
            command = await self._node.in_thread(ForceReader(self._node.limits).command, command)
        attempt = partial(self._attempt, cached, submission, command)
        earlier = partial(self._node.in_thread, self._earlier, cached, submission, command)
        async with self.lock(cached):
            with citing():
                logged = await append_once(cached, attempt, earlier)
        if isinstance(logged.entry.command, PairRound):
            await self.reconciler.reconcile(cached.listing.id)
        return logged

    async def _attempt(self, cached: CachedGame, submission: Submission, command: Json) -> Logged:
        """Works the command out for the log as it is now, and appends it."""
        node, tournament = self._node, cached.listing.id
        # A repeat must be found first, or it would stage names that its entry does not have.
        if earlier := await node.in_thread(self._earlier, cached, submission, command):
            return earlier
        if command.keys() & _CLOSE_A_ROUND and not cached.game.paused:
            await self.reconciler.reconcile(tournament)
        game = cached.game
        submission.check_expected(game.seq)
        before = after = await self.names(cached) if "add_players" in command else Names()
        if "pair_round" in command:
            pairing = await self.paired(cached, game, submission.actor, command)
            command = cached.codec.tagged_json(pairing)
        else:
            command, after = await node.in_thread(
                draft, game.state, command, before, now(), node.limits
            )
        await node.in_thread(self._check, cached, game, submission.actor, command)
        submission = attrs.evolve(submission, command=command, expected_seq=game.seq)
        if after == before:
            return await self.app.submit(cached, submission)
        key = command_key(submission.actor, submission.id)
        try:
            await node.in_thread(labels.stage, node.store, tournament, key, before, after)
            return await self.app.submit(cached, submission)
        finally:
            await node.in_thread(labels.settle, node.store, tournament, key)

    async def paired(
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

    def _check(self, cached: CachedGame, game: Game, actor: Actor, command: Json) -> None:
        value = cached.codec.read_command(command)
        rehearse(game, actor, value, no_past)
        check_playable(game.state, value, self._node.rulesets, self._node.limits)

    def _earlier(self, cached: CachedGame, submission: Submission, command: Json) -> Logged | None:
        """The entry that the id has. Refuses the id if this command would not have made it."""
        if (earlier := cached.history.find(submission.actor, submission.id)) is None:
            return None
        try:
            if earlier.entry.actor == submission.actor and self._made(cached, command, earlier):
                return earlier
        except Refusal as refusal:
            if refusal.code is Code.UNAVAILABLE:
                raise
        raise ID_REUSED().at("command_id")

    def _made(self, cached: CachedGame, command: Json, earlier: Logged) -> bool:
        first, store, relaxed = earlier.entry.command, self._node.store, Limits(relaxed=True)
        read = codec_for(earlier.game.rules, relaxed).read_command
        if "pair_round" in command:
            return _fits(read(command), first)
        state = cached.history.at(earlier.entry.seq - 1).state
        drafted, sent = draft(state, command, Names(), getattr(first, "now", 0), relaxed)
        if not (isinstance(again := read(drafted), AddPlayers) and isinstance(first, AddPlayers)):
            return bool(again == first)
        if [(p.id, p.force) for p in again.players] != [(p.id, p.force) for p in first.players]:
            return False
        # The log has no names to compare, and those beside it serve only until one is changed.
        kept = labels.read_names(store, cached.listing.id)
        return labels.was_edited(store, cached.listing.id) or _called(again, sent) == _called(
            first, kept
        )


def _fits(fixed: object, paired: object) -> bool:
    """Whether a recorded round is what a request to pair asked for."""
    return (
        isinstance(fixed, PairRound)
        and isinstance(paired, PairRound)
        and paired.tables[: len(fixed.tables)] == fixed.tables
        and fixed.bye in (None, paired.bye)
        and fixed.walkovers in ((), paired.walkovers)
        and fixed.round in (None, paired.round)
    )


def _called(command: AddPlayers, names: Names) -> list[tuple[str, str]]:
    return [(names.of(p.id), folded(names.clubs.get(p.club or "", ""))) for p in command.players]
