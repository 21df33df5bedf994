"""Following a whole round as one watch. Nothing queues: a slow reader gets the latest state."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from typing import NamedTuple

from fleetlog.engine import Game
from fleetlog.service.games.cache import CachedGame
from fleetlog.service.games.watches import Watch
from fleetlog.service.tournaments.manager import TournamentManager
from fleetlog.store import Damaged, GameRow
from fleetlog.tournament import Names, Tournament

__all__ = ["RoundUpdate", "follow_hall"]

GATHER_SECONDS = 0.25


class RoundUpdate(NamedTuple):
    """The present round at one moment. With `whole`, `changed` is every table that is followed."""

    log: Game
    names: Names
    games: Mapping[str, GameRow]
    changed: list[int]
    whole: bool


async def follow_hall(
    manager: TournamentManager, watch: Watch, player: str | None
) -> AsyncGenerator[RoundUpdate]:
    """An update after each change and each quiet spell. With a `player`, of their table only."""
    hall = _Hall(manager, watch, player)
    try:
        quiet = True
        while True:
            watch.wakeup.clear()
            if update := await hall.check(even_unchanged=quiet):
                await watch.check()
                yield update
            quiet = await hall.wait()
    finally:
        hall.leave()


class _Hall:
    """Waits on each game of the round, so that any node's commit wakes the watch."""

    def __init__(self, manager: TournamentManager, watch: Watch, player: str | None) -> None:
        self._manager, self._watch, self._player = manager, watch, player
        self._games: dict[int, CachedGame] = {}
        self._damaged: dict[str, GameRow] = {}
        self._numbers: list[int] = []
        self._seating: object = None
        self._shown: dict[int, object] = {}
        self._heading: tuple[int, Names] | None = None
        self._due = 0.0

    async def check(self, *, even_unchanged: bool) -> RoundUpdate | None:
        await self._watch.check()
        log = self._watch.cached.game
        round = len(log.state.rounds)
        if whole := _seating(log.state) != self._seating:
            await self._enter(log)
        for game in self._games.values():
            await game.refresh_if_stale()
        names = await self._manager.names(self._watch.cached)
        heads = {n: GameRow(game.listing, game.head) for n, game in self._games.items()}
        rows = self._damaged | {row.listing.id: row for row in heads.values()}
        showing = {n: (log.state.table(round, n), heads.get(n)) for n in self._numbers}
        renamed = self._heading is None or names != self._heading[1]
        changed = [n for n in showing if whole or renamed or showing[n] != self._shown[n]]
        if not (changed or even_unchanged or self._heading != (log.seq, names)):
            return None
        self._shown, self._heading = dict(showing), (log.seq, names)
        return RoundUpdate(log, names, rows, changed, whole)

    async def wait(self) -> bool:
        """Says whether a heartbeat is due."""
        watches, clock = self._manager.app.watches, asyncio.get_running_loop().time
        self._due = self._due or clock() + watches.heartbeat
        await asyncio.sleep(GATHER_SECONDS)
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._due):
                await self._watch.wakeup.wait()
        if clock() < self._due:
            return False
        self._due = 0.0
        # Another node's word of a change can be lost, so every heartbeat comes with a read.
        if watches.shared:
            self._watch.recheck = True
            for cached in (self._watch.cached, *self._games.values()):
                await cached.refresh()
        return True

    def leave(self) -> None:
        while self._games:
            self._games.popitem()[1].waiters.discard(self._watch.wakeup)

    async def _enter(self, log: Game) -> None:
        self.leave()
        state, self._seating = log.state, _seating(log.state)
        tables = enumerate(state.rounds[-1].tables if state.rounds else (), 1)
        self._numbers = [n for n, table in tables if self._player in (None, *table.players)]
        for number in self._numbers if state.template else ():
            place = state.place(len(state.rounds), number)
            try:
                game = await self._manager.game_at(log.terms.id, *place)
            except Damaged:
                self._damaged |= await self._manager.row_at(log.terms.id, *place)
            else:
                game.waiters.add(self._watch.wakeup)
                self._games[number] = game


def _seating(state: Tournament) -> object:
    """Changes whenever a table of the present round comes or goes."""
    present = state.rounds[-1] if state.rounds else None
    return (
        len(state.rounds),
        len(state.set_aside),
        present and (len(present.tables), present.unopposed),
    )
