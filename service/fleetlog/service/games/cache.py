"""Games in memory. They are a cache of the store, and never run ahead of it."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Sequence
from itertools import count
from weakref import WeakValueDictionary

from fleetlog.engine import Game
from fleetlog.engine.codec import codec_for
from fleetlog.engine.play import Vault
from fleetlog.service.games.history import History, Logged
from fleetlog.service.games.log_shares import LogShares
from fleetlog.service.games.restoring import finish_restore
from fleetlog.service.node import Node, find_game, reasons
from fleetlog.service.node.limits import CACHE_BYTES, CACHED_GAMES
from fleetlog.service.node.shares import current_owner
from fleetlog.store import Deleted, GameRow, Head

__all__ = ["CachedGame", "GameCache"]

_RECENT = 8
_PAGE_BYTES = 2**20
_WOKEN_AT_ONCE = 4
_GAP_SECONDS = 0.001
_LARGE_BYTES = 64 * 2**10
"""Of a scenario: about 300 ships, whose situation takes 15 ms to write."""
_GROWTH = 10
"""About how many times larger than its stored bytes a state or an entry is in memory: 5 to 20."""
_LEAST_MEMORY = 32 * 2**10
_CACHE_SHARES = 2


class CachedGame:
    """One game: its present state, its latest entries, and the lock for appending to it."""

    def __init__(self, node: Node, row: GameRow, history: History) -> None:
        """Blocks, since it reads the store."""
        self._node = node
        self.listing, self.head = row
        self.history = history
        self.codec = codec_for(history.rules, node.limits)
        self.log_shares = LogShares(len(row.listing.seats), node.limits)
        self.is_large = history.scenario_bytes > _LARGE_BYTES or not row.listing.seats
        """Whether its state is too much for the event loop. A tournament's grows, so it counts."""
        self.memory = _LEAST_MEMORY + _GROWTH * history.scenario_bytes
        self.opened_by = current_owner()
        latest, self.vault = self._load(row.head.seq, row.head.seq)
        self._recent = deque(latest, maxlen=_RECENT)
        self.lock = asyncio.Lock()
        self._reading = asyncio.Lock()
        self._moments = count(1)
        self._invalidated_at = self._read_at = 0
        self.waiters: set[asyncio.Event] = set()
        """One for each reader who waits for the next entry."""
        self._to_wake: OrderedDict[asyncio.Event, None] = OrderedDict()

    @property
    def game(self) -> Game:
        """The game after the latest entry."""
        return self._recent[-1].game

    @property
    def stale(self) -> bool:
        """Whether the store may hold more than this copy."""
        return self._invalidated_at > self._read_at

    def add(self, logged: Logged, head: Head) -> None:
        """Takes in an entry that has just been committed."""
        # A refresh may have found it first.
        if head.seq == self.head.seq + 1:
            self.head = head
            self._recent.append(logged)
            self.wake()

    def invalidate(self) -> None:
        """Makes the next reader ask the store, and wakes those who wait."""
        self._invalidated_at = next(self._moments)
        self.wake()

    def wake(self) -> None:
        """Wakes the waiting readers."""
        if not self.waiters:
            return
        is_waking = bool(self._to_wake)
        self._to_wake.update(dict.fromkeys(self.waiters))
        if not is_waking:
            self._wake_some()

    def _wake_some(self) -> None:
        """A few at a time, with gaps in which the store's thread can commit for other games."""
        for _ in range(min(_WOKEN_AT_ONCE, len(self._to_wake))):
            self._to_wake.popitem(last=False)[0].set()
        if self._to_wake:
            asyncio.get_running_loop().call_later(_GAP_SECONDS, self._wake_some)

    async def refresh(self) -> bool:
        """Catches up with the store, and says whether the log had moved."""
        started = self.head
        await self._read_after(next(self._moments))
        return self.head != started

    async def refresh_if_stale(self) -> None:
        """Catches up with the store, if it may hold more."""
        if self.stale:
            await self._read_after(self._invalidated_at)

    async def _read_after(self, moment: int) -> None:
        """One read at a time, so an old answer never replaces a newer. It serves all who waited."""
        async with self._reading:
            if self._read_at < moment:
                began = next(self._moments)
                while not await self._catch_up():
                    pass
                self._read_at = began

    async def _catch_up(self) -> bool:
        """False if this copy changed meanwhile, in a way that leaves it behind the store."""
        known = self.head
        row = await self._node.look_up(find_game, self._node.store, self.listing.id)
        self.listing = row.listing
        if row.head.hash != known.hash:
            seq = row.head.seq
            start = min(seq, max(known.seq + 1, seq + 1 - _RECENT))
            latest, vault = await self._node.look_up(self._load, start, seq)
            if self.head is not known:
                return self.head.seq >= seq
            self.head, self.vault = row.head, vault
            self._recent = deque(latest, maxlen=_RECENT)
            self.wake()
        return True

    def _load(self, first: int, last: int) -> tuple[list[Logged], Vault]:
        return list(self.history.logged(first, last + 1)), self.history.vault()

    def recall(self, seq: int) -> Logged | None:
        """An entry, if it is one of the latest."""
        back = self.head.seq - seq
        return self._recent[-1 - back] if 0 <= back < len(self._recent) else None

    async def at(self, seq: int | None, field: str = "seq") -> Game:
        """The game after entry `seq`, or else as it is now."""
        if seq is None:
            return self.game
        if seq > self.head.seq:
            raise reasons.past_the_end(seq, self.head.seq, field)
        logged = self.recall(seq)
        return logged.game if logged else await self._node.in_thread(self.history.at, seq)

    async def page(self, start: int, most: int) -> list[Logged]:
        """Up to `most` entries from `start`, or fewer if they are large."""
        stop = min(start + most, self.head.seq + 1)
        if start >= stop or self.recall(start):
            return [logged for seq in range(start, stop) if (logged := self.recall(seq))]
        return await self._node.in_thread(self._read_page, start, stop)

    def memory_for(self, page: Sequence[Logged]) -> int:
        """About what a page from the store holds, beyond what is in memory anyway."""
        if not page or page[0] is self.recall(page[0].entry.seq):
            return 0
        return _GROWTH * (self.history.scenario_bytes + sum(len(one.record.data) for one in page))

    def _read_page(self, start: int, stop: int) -> list[Logged]:
        page, size = [], 0
        for logged in self.history.logged(start, stop):
            page.append(logged)
            size += len(logged.record.data)
            if size > _PAGE_BYTES:
                break
        return page


class GameCache:
    """The games used most lately, and any that a call still holds."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._held: WeakValueDictionary[str, CachedGame] = WeakValueDictionary()
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._latest: OrderedDict[str, CachedGame] = OrderedDict()
        self._memory = 0

    def __len__(self) -> int:
        return len(self._held)

    async def get(self, game_id: str) -> CachedGame:
        """A game that may be behind the store, as suits an append, which the store checks."""
        cached = self._held.get(game_id)
        if cached is None:
            # A slow second opening could miss what was appended through the first.
            async with self._node.locked(self._opening.setdefault(game_id, asyncio.Lock())):
                cached = self._held.get(game_id)
                if cached is None:
                    cached = await self._node.in_thread(self._open, game_id)
                    self._make_room(cached)
                    self._held[game_id] = cached
        self._keep(cached)
        return cached

    async def fresh(self, game_id: str) -> CachedGame:
        """A game with every entry that any node has acknowledged."""
        cached = await self.get(game_id)
        try:
            await (cached.refresh() if self._node.store.shared else cached.refresh_if_stale())
        except Deleted:
            await self.forget(game_id)
            raise
        return cached

    def invalidate(self, game_id: str) -> None:
        """Notes that a game has changed in the store."""
        if cached := self._held.get(game_id):
            cached.invalidate()

    async def forget(self, game_id: str) -> None:
        """Lets go of a deleted game. Those who hold it learn why when they next read it."""
        # An opening that read the game before it was deleted must come in first.
        async with self._opening.setdefault(game_id, asyncio.Lock()):
            self.invalidate(game_id)
            self._drop(game_id)
            self._held.pop(game_id, None)

    def _keep(self, cached: CachedGame) -> None:
        game_id, limits = cached.listing.id, self._node.limits
        if game_id in self._latest:
            self._latest.move_to_end(game_id)
            return
        self._latest[game_id] = cached
        self._memory += cached.memory
        while len(self._latest) > limits[CACHED_GAMES] or self._memory > limits[CACHE_BYTES]:
            self._drop(next(iter(self._latest)))

    def _drop(self, game_id: str) -> None:
        if dropped := self._latest.pop(game_id, None):
            self._memory -= dropped.memory

    def _make_room(self, new: CachedGame) -> None:
        """An owner's large games push out only each other, and none that a call still holds."""
        if new.opened_by is None or new.history.scenario_bytes <= _LARGE_BYTES:
            return
        share = self._node.limits[CACHE_BYTES] // _CACHE_SHARES
        own = {
            game_id: cached.memory
            for game_id, cached in self._held.items()
            if cached.opened_by is new.opened_by and cached.history.scenario_bytes > _LARGE_BYTES
        }
        for game_id in [each for each in self._latest if each in own]:
            if sum(own.values()) + new.memory > share:
                self._drop(game_id)
                if game_id not in self._held:
                    del own[game_id]
        if own and sum(own.values()) + new.memory > share:
            raise reasons.TOO_MUCH_HELD(most=share, name=CACHE_BYTES.name)

    def _open(self, game_id: str) -> CachedGame:
        node = self._node
        row = find_game(node.store, node.checked_id(game_id, "game"))
        history = History(node.store, game_id, node.rulesets)
        history.prepare(row.head)
        return CachedGame(node, finish_restore(node.store, row, history), history)
