"""A copy of a remote game in the engine's own values, for programs that have the rules."""

from fleetlog.catalog import RULESETS
from fleetlog.client.errors import FORKED_LOG
from fleetlog.client.sync.game import RemoteGame
from fleetlog.engine import Game
from fleetlog.engine.record import GENESIS, Record, Timeline, next_hash, rules_of
from fleetlog.engine.ruleset import RuleSets

__all__ = ["Replica"]


class Replica:
    """A local copy of a `RemoteGame`, as a `Game` that `fleetlog.engine.bot` can play.

    It is rebuilt from the game's entries, so the game's rule set must be installed here.
    """

    def __init__(self, remote: RemoteGame, rulesets: RuleSets = RULESETS) -> None:
        self._remote = remote
        self._records: list[Record] = []
        self._fetch()
        rules = rules_of(self._records[0], rulesets)
        self._timeline = Timeline(rules, lambda start, stop: self._records[start:stop])
        self.game: Game = self._timeline.at(len(self._records) - 1)

    def catch_up(self) -> Game:
        """The game as it is on the server now."""
        self._fetch()
        for record in self._records[self.game.seq + 1 :]:
            self.game = self._timeline.advance(self.game, record).game
        return self.game

    def _fetch(self) -> None:
        for entry in self._remote.entries(len(self._records), data=True):
            before = self._records[-1].hash if self._records else GENESIS
            if next_hash(before, entry.data) != entry.receipt.hash:
                raise FORKED_LOG(seq=max(entry.seq - 1, 0))
            self._records.append(Record(entry.seq, entry.data, entry.receipt.hash))
