"""Unseals forces, creates each round's games, and carries their results into the tournament's log.

It keeps no list of work done. Each pass compares the logs, and every id is derived, so a crash or
a second node loses and doubles nothing.
"""

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

from fleetlog.engine import Code, Game, Refusal, events
from fleetlog.service.app import Application
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.command_handler import Submission
from fleetlog.service.games.history import Logged
from fleetlog.service.tournaments import seals
from fleetlog.service.tournaments.games import SERVER, create_table_game, game_id, games_of
from fleetlog.store import Damaged, Deleted, GameRow, Head
from fleetlog.store.counts import entries_by_tournament
from fleetlog.tournament import RULES, Citation, Pairing, Place, Tournament, game_news
from fleetlog.tournament.chapters.joining import made_from
from fleetlog.tournament.chapters.seals import is_seal, seals_in
from fleetlog.tournament.drafting.sealing import unsealings
from fleetlog.tournament.events import RoundPaired, TableSeated

__all__ = ["Reconciler"]

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 10
_NEWS = (events.GameFinished, events.GameReopened, events.Resumed, RoundPaired, TableSeated)


class Reconciler:
    """Acts on this node's commits at once, and sweeps for what a dead node left undone."""

    def __init__(self, app: Application) -> None:
        self._app = app
        self._due: set[str] = set()
        self._wakeup = asyncio.Event()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._swept: dict[str, int] = {}

    def start(self) -> None:
        """Works unasked from now on, until the node stops."""
        self._app.command_handler.listeners.append(self._hear)
        self._app.start_task(self._answer())
        self._app.start_task(self._sweep_for_ever())

    async def reconcile(self, tournament: str) -> None:
        """Returns when every game exists, and every result that was there to carry is carried."""
        node = self._app.node
        async with node.locked(self._locks.setdefault(tournament, asyncio.Lock())):
            log = await self._app.cache.fresh(tournament)
            await self._unseal(log)
            seen = log.game
            rows = await node.in_thread(games_of, node.store, tournament)
            for place, table in await node.in_thread(_unsettled, seen, rows):
                # A damaged game holds up no other table. The organiser can enter its result.
                with suppress(Damaged):
                    if game_id(tournament, *place) in rows:
                        await self._carry(log, place)
                    else:
                        await node.in_thread(
                            create_table_game, node, log.listing, seen, place, table
                        )

    async def _unseal(self, log: CachedGame) -> None:
        node, tournament = self._app.node, log.listing.id
        state: Tournament = log.game.state
        if not (state.sealed and state.has_started and (closed := seals_in(state))):
            return
        secrets = await node.in_thread(seals.read_secrets, node.store, tournament)
        while command := next(unsealings(log.game.state, secrets), None):
            await self._append(log, f"unseal/{log.head.seq}", command, log.head.seq)
        opened = closed.keys() - seals_in(log.game.state).keys()
        await node.in_thread(seals.forget, node.store, tournament, opened)

    async def _carry(self, log: CachedGame, place: Place) -> None:
        game = await self._app.cache.get(game_id(log.listing.id, *place))
        opening = await self._app.node.in_thread(game.history.at, 0)
        while True:
            await game.refresh()
            state, (round, table, _) = log.game.state, place
            if not state.counts(place):
                return
            news = game_news(state, round, table, game.game, game.head.hash, opening)
            if news is None:
                return
            await self._append(log, f"{news.game}/{news.seq}", news, log.head.seq)

    async def _append(self, log: CachedGame, command_id: str, command: object, seq: int) -> None:
        """If the log has moved past `seq`, it appends nothing, and the caller looks again."""
        submission = Submission(
            SERVER, command_id, log.codec.tagged_json(command), expected_seq=seq
        )
        try:
            await self._app.submit(log, submission)
        except Refusal as refusal:
            if refusal.code is not Code.CONFLICT:
                raise
        await log.refresh()

    def _hear(self, cached: CachedGame, logged: Logged) -> None:
        listing = cached.listing
        tournament = listing.id if listing.ruleset == RULES.name else listing.tournament
        if tournament and any(isinstance(event, _NEWS) for event in logged.entry.events):
            self._due.add(tournament)
            self._wakeup.set()

    async def _answer(self) -> None:
        while await self._wakeup.wait():
            self._wakeup.clear()
            while self._due:
                await self._attempt(self._due.pop())

    async def _sweep_for_ever(self) -> None:
        while True:
            # The health check reports a store that is down, and the next sweep tries again.
            with suppress(Refusal):
                await self._sweep()
            await asyncio.sleep(SWEEP_SECONDS)

    async def _sweep(self) -> None:
        """Passes over a tournament whose logs have not moved since it was last found settled."""
        node = self._app.node
        counts = await node.in_thread(entries_by_tournament, node.store, RULES.name)
        for tournament, entries in counts.items():
            if self._swept.get(tournament) != entries and await self._attempt(tournament):
                self._swept[tournament] = entries

    async def _attempt(self, tournament: str) -> bool:
        try:
            await self.reconcile(tournament)
        except Deleted:
            self._swept.pop(tournament, None)
        except Refusal as refusal:
            logger.warning("tournament %s is not reconciled yet: %s", tournament, refusal)
        except (Exception, SystemExit):
            logger.exception("reconciling tournament %s failed", tournament)
        else:
            return True
        return False


def _unsettled(log: Game, rows: dict[str, GameRow]) -> list[tuple[Place, Pairing]]:
    """The tables whose game is missing and can be made, or counts and by its head may have news."""
    state: Tournament = log.state
    aside = {each.place for each in state.set_aside}

    def is_unsettled(place: Place, table: Pairing) -> bool:
        if (row := rows.get(game_id(log.terms.id, *place))) is None:
            return not any(text and is_seal(text) for text in made_from(state, table))
        return place not in aside and _may_have_news(row.head, table.cited)

    return [each for each in state.games.items() if is_unsettled(*each)]


def _may_have_news(head: Head, cited: Citation | None) -> bool:
    if cited is None or cited.outcome is None:
        return head.finished
    return head.seq > cited.seq
