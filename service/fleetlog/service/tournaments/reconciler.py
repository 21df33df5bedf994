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
from fleetlog.service.games.cache import Table
from fleetlog.service.games.command_handler import Order
from fleetlog.service.games.history import Logged
from fleetlog.service.tournaments.games import SERVER, found_game, game_id, games_of, places
from fleetlog.store import GameQuery, GameRow, Head
from fleetlog.tournament import RULES, Citation, game_news
from fleetlog.tournament.events import RoundPaired

__all__ = ["Reconciler"]

log = logging.getLogger(__name__)

SWEEP_SECONDS = 10
_NEWS = (events.GameFinished, events.GameReopened, events.Resumed, RoundPaired)


class Reconciler:
    """Acts on this node's commits at once, and sweeps for what a dead node left undone."""

    def __init__(self, app: Application) -> None:
        self._app = app
        self._due: set[str] = set()
        self._bell = asyncio.Event()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._swept: dict[str, tuple[int, int]] = {}

    def start(self) -> None:
        """Works unasked from now on, until the node stops."""
        self._app.scribe.listeners.append(self._hear)
        self._app.start_chore(self._answer())
        self._app.start_chore(self._sweep_for_ever())

    async def reconcile(self, tournament: str) -> None:
        """Returns when every game exists, and every result that was there to carry is carried."""
        node = self._app.node
        async with self._turns.setdefault(tournament, asyncio.Lock()):
            event = await self._app.tables.fresh(tournament)
            seen = event.game
            rows = await node.aside(games_of, node.store, tournament)
            for round, table in await node.aside(_unsettled, seen, rows):
                if game_id(tournament, round, table) in rows:
                    await self._carry(event, round, table)
                else:
                    await node.aside(found_game, node, event.listing, seen, round, table)

    async def _carry(self, event: Table, round: int, table: int) -> None:
        game = await self._app.tables.cached(game_id(event.listing.id, round, table))
        while True:
            await game.refresh()
            news = game_news(event.game.state, round, table, game.game, game.head.hash)
            if news is None:
                return
            command, seq = event.codec.tagged_json(news), event.head.seq
            order = Order(SERVER, f"{news.game}/{news.seq}", command, expected_seq=seq)
            try:
                await self._app.submit(event, order)
                await event.refresh()
            except Refusal as refusal:
                if refusal.code is not Code.CONFLICT:
                    raise

    def _hear(self, table: Table, logged: Logged) -> None:
        listing = table.listing
        tournament = listing.id if listing.ruleset == RULES.name else listing.tournament
        if tournament and any(isinstance(event, _NEWS) for event in logged.entry.events):
            self._due.add(tournament)
            self._bell.set()

    async def _answer(self) -> None:
        while await self._bell.wait():
            self._bell.clear()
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
        node, query = self._app.node, GameQuery(everything=True, ruleset=RULES.name)
        for listing, head in await node.aside(lambda: list(node.store.every_game(query))):
            rows = await node.aside(games_of, node.store, listing.id)
            stamp = head.seq, sum(row.head.seq for row in rows.values())
            if self._swept.get(listing.id) != stamp and await self._attempt(listing.id):
                self._swept[listing.id] = stamp

    async def _attempt(self, tournament: str) -> bool:
        try:
            await self.reconcile(tournament)
        except Refusal as refusal:
            log.warning("tournament %s is not reconciled yet: %s", tournament, refusal)
        except (Exception, SystemExit):
            log.exception("reconciling tournament %s failed", tournament)
        else:
            return True
        return False


def _unsettled(event: Game, rows: dict[str, GameRow]) -> list[tuple[int, int]]:
    """The tables whose game is missing, or by its head may have news."""
    return [
        place
        for place in places(event.state)
        if (row := rows.get(game_id(event.terms.id, *place))) is None
        or _may_have_news(row.head, event.state.table(*place).cited)
    ]


def _may_have_news(head: Head, cited: Citation | None) -> bool:
    if cited is None or cited.outcome is None:
        return head.finished
    return head.seq > cited.seq
