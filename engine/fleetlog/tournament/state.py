"""A tournament after some entry. Rounds and tables are numbered from 1."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from attrs import frozen

from fleetlog.tournament.scenario import Points, Setup, System, TieBreak


class Pair(NamedTuple):
    """A table's players, in the order of the template's seats."""

    first: str
    second: str

    def opponent(self, player: str) -> str:
        """The other one."""
        return self.second if player == self.first else self.first


class Source(StrEnum):
    """Whose word a result is. The organiser's outranks a game's, and a game's the players'."""

    PLAYERS = "players"
    GAME = "game"
    ORGANISER = "organiser"


@frozen
class Outcome:
    """How a table ended, by player id. With no winner it is a draw, unless both forfeited."""

    scores: Mapping[str, int]
    winner: str | None = None
    forfeited: tuple[str, ...] = ()


@frozen
class Citation:
    """What a game's log said at entry `seq`, whose hash is in hex. No outcome means reopened."""

    game: str
    seq: int
    hash: str
    outcome: Outcome | None = None


@frozen
class Claim:
    """A paper result that waits for the opponent's word."""

    player: str
    outcome: Outcome


@frozen
class Pairing:
    """`result` is what counts. `cited` is the game's latest word, whether or not it counts."""

    players: Pair
    result: Outcome | None = None
    source: Source | None = None
    claim: Claim | None = None
    cited: Citation | None = None
    flagged: bool = False
    """The game changed after the round had closed, and the result is not yet amended."""


@frozen
class Round:
    """Times are milliseconds since 1970, as in entries."""

    tables: tuple[Pairing, ...]
    bye: str | None = None
    walkovers: tuple[str, ...] = ()
    """In a round robin, those whose opponent has dropped. Each scores as for a bye."""
    ends_at: int | None = None
    time_called_at: int | None = None

    @property
    def unopposed(self) -> tuple[str, ...]:
        """Everyone who scores a bye."""
        return self.walkovers if self.bye is None else (self.bye, *self.walkovers)

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who takes part."""
        return (*(player for table in self.tables for player in table.players), *self.unopposed)

    def table_of(self, player: str) -> int | None:
        """The number of that player's table, if they have one."""
        return next((n for n, table in enumerate(self.tables, 1) if player in table.players), None)


@frozen
class Player:
    """`missed` is how many rounds had been paired before they entered."""

    club: str | None = None
    force: str | None = None
    missed: int = 0
    dropped: bool = False


@frozen
class Tournament:
    """The state. Standings are not in it: `standings` works them out."""

    seed: int
    system: System
    points: Points
    tie_breaks: tuple[TieBreak, ...]
    most_players: int
    template: str | None
    planned_rounds: int | None
    players: Mapping[str, Player]
    rounds: tuple[Round, ...] = ()
    ended: bool = False
    vary_tables: bool = False

    @property
    def active(self) -> list[str]:
        """Those who have not dropped, in order of entry."""
        return [name for name, player in self.players.items() if not player.dropped]

    @property
    def places(self) -> list[tuple[int, int]]:
        """The round and number of every table so far."""
        rounds = enumerate(self.rounds, 1)
        return [(round, n) for round, paired in rounds for n in range(1, len(paired.tables) + 1)]

    def is_closed(self, round: int) -> bool:
        """A round closes when the next is paired or the tournament ends."""
        return self.ended or round < len(self.rounds)

    def table(self, round: int, table: int) -> Pairing:
        """That table of that round, both of which must exist."""
        return self.rounds[round - 1].tables[table - 1]


def start(setup: Setup) -> Tournament:
    """The tournament before any command."""
    return Tournament(
        seed=setup.seed,
        system=setup.system,
        points=setup.points,
        tie_breaks=setup.tie_breaks,
        most_players=setup.most_players,
        template=setup.template,
        planned_rounds=setup.rounds,
        players={entrant.id: Player(entrant.club, entrant.force) for entrant in setup.players},
        vary_tables=bool(setup.vary_tables),
    )
