"""Creates each round's games, and carries their results into the tournament's log.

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
from fleetlog.service.tournaments.games import SERVER, create_table_game, game_id, games_of, places
from fleetlog.store import Damaged, GameRow, Head
from fleetlog.store.counts import entries_by_tournament
from fleetlog.tournament import RULES, Citation, game_news
from fleetlog.tournament.events import RoundPaired

__all__ = ["Reconciler"]

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 10
_NEWS = (events.GameFinished, events.GameReopened, events.Resumed, RoundPaired)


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
            seen = log.game
            rows = await node.in_thread(games_of, node.store, tournament)
            for round, table in await node.in_thread(_unsettled, seen, rows):
                # A damaged game holds up no other table. The organiser can enter its result.
                with suppress(Damaged):
                    if game_id(tournament, round, table) in rows:
                        await self._carry(log, round, table)
                    else:
                        await node.in_thread(
                            create_table_game, node, log.listing, seen, round, table
                        )

    async def _carry(self, log: CachedGame, round: int, table: int) -> None:
        game = await self._app.cache.get(game_id(log.listing.id, round, table))
        while True:
            await game.refresh()
            news = game_news(log.game.state, round, table, game.game, game.head.hash)
            if news is None:
                return
            command, seq = log.codec.tagged_json(news), log.head.seq
            submission = Submission(SERVER, f"{news.game}/{news.seq}", command, expected_seq=seq)
            try:
                await self._app.submit(log, submission)
                await log.refresh()
            except Refusal as refusal:
                if refusal.code is not Code.CONFLICT:
                    raise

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
        except Refusal as refusal:
            logger.warning("tournament %s is not reconciled yet: %s", tournament, refusal)
        except (Exception, SystemExit):
            logger.exception("reconciling tournament %s failed", tournament)
        else:
            return True
        return False


def _unsettled(log: Game, rows: dict[str, GameRow]) -> list[tuple[int, int]]:
    """The tables whose game is missing, or by its head may have news."""
    return [
        place
        for place in places(log.state)
        if (row := rows.get(game_id(log.terms.id, *place))) is None
        or _may_have_news(row.head, log.state.table(*place).cited)
    ]


def _may_have_news(head: Head, cited: Citation | None) -> bool:
    if cited is None or cited.outcome is None:
        return head.finished
    return head.seq > cited.seq
