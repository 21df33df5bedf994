"""A tournament after some entry. Rounds and tables are numbered from 1."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from attrs import frozen

from fleetlog.tournament.scenario import (
    Entrant,
    Grade,
    Points,
    RoundScenario,
    Setup,
    System,
    TieBreak,
)


class Pair(NamedTuple):
    """A table's players, in the order of the template's seats."""

    first: str
    second: str

    def opponent(self, player: str) -> str:
        """The other one."""
        return self.second if player == self.first else self.first


class Place(NamedTuple):
    """A table. `attempt` is how many tables of that round and number were set aside before it."""

    round: int
    table: int
    attempt: int = 0


class Source(StrEnum):
    """Whose word a result is. The organiser's outranks any other."""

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
    played: bool | None = None
    """False if its state was still the opening one. The first release did not say."""


@frozen
class Claim:
    """A paper result that waits for the opponent's word."""

    player: str
    outcome: Outcome


@frozen
class Appeal:
    """An official changed a result."""

    before: Outcome
    reason: str


@frozen
class Pairing:
    """`result` is what counts. `cited` is the game's latest word, whether or not it counts."""

    players: Pair
    result: Outcome | None = None
    source: Source | None = None
    claim: Claim | None = None
    cited: Citation | None = None
    flagged: bool = False
    """The game says something else than the result, which no official has reviewed yet."""
    appeal: Appeal | None = None
    attempt: int = 0
    lists: tuple[int, ...] = (1, 1)
    """Which of their lists each player plays."""
    made_from: tuple[int | None, ...] = ()
    """Where its template and two forces are in `Tournament.documents`. Empty with no game."""


class Cause(StrEnum):
    """Why a table was set aside."""

    ROUND_WITHDRAWN = "round_withdrawn"
    PLAYERS_SWAPPED = "players_swapped"
    FORCE_REPLACED = "force_replaced"
    LIST_CHOSEN = "list_chosen"


@frozen
class SetAside:
    """A table that no longer counts, as it was then."""

    place: Place
    pairing: Pairing
    cause: Cause
    reason: str


@frozen
class Round:
    """Times are milliseconds since 1970, as in entries."""

    tables: tuple[Pairing, ...]
    bye: str | None = None
    walkovers: tuple[str, ...] = ()
    """In a round robin, those whose opponent has dropped. Each scores as for a bye."""
    ends_at: int | None = None
    time_called_at: int | None = None
    stopped_at: int | None = None
    byes: tuple[str, ...] = ()
    """Those awarded besides `bye`."""
    changed_lists: tuple[str, ...] = ()
    """The players who have chosen another list since it was paired."""

    @property
    def all_byes(self) -> tuple[str, ...]:
        """Everyone who has a bye."""
        return self.byes if self.bye is None else (self.bye, *self.byes)

    @property
    def unopposed(self) -> tuple[str, ...]:
        """Everyone who scores a bye."""
        return (*self.all_byes, *self.walkovers)

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who takes part."""
        return (*(player for table in self.tables for player in table.players), *self.unopposed)

    def table_of(self, player: str) -> int | None:
        """The number of that player's table, if they have one."""
        return next((n for n, table in enumerate(self.tables, 1) if player in table.players), None)


@frozen
class Adjustment:
    """Points added or taken away."""

    points: int
    reason: str


@frozen
class Player:
    """`missed` is how many rounds had been paired before they entered."""

    club: str | None = None
    force: str | None = None
    missed: int = 0
    dropped: bool = False
    faction: str | None = None
    other_lists: Mapping[str, str] = {}
    """By number, from "2". `force` is the first."""
    choices: Mapping[str, int] = {}
    """The list chosen for a round, by the round's number."""
    adjustments: tuple[Adjustment, ...] = ()

    @classmethod
    def entered(cls, entrant: Entrant, missed: int = 0) -> "Player":
        """One who has just entered."""
        return cls(entrant.club, entrant.force, missed, faction=entrant.faction)

    @property
    def lists(self) -> dict[int, str]:
        """The forces that they have handed in, by number."""
        first = {} if self.force is None else {1: self.force}
        return first | {int(number): force for number, force in sorted(self.other_lists.items())}

    def list_for(self, round: int) -> int:
        """The list that they chose for a round, or else their first."""
        chosen = self.choices.get(str(round), 1)
        return chosen if chosen in self.lists else 1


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
    scale: tuple[Grade, ...] = ()
    """By rising margin."""
    unplayed_scores: tuple[int, ...] = ()
    scenarios: Mapping[str, RoundScenario] = {}
    """By the round's number."""
    lists: int = 1
    points_limit: int | None = None
    sealed: bool = False
    set_aside: tuple[SetAside, ...] = ()
    documents: tuple[str, ...] = ()
    """Each template and force that a game has been made from, which a later change leaves alone."""

    @property
    def has_started(self) -> bool:
        """Whether anybody has had a table, even in a round that was then withdrawn."""
        return bool(self.rounds or self.set_aside)

    @property
    def is_sealed(self) -> bool:
        """Whether a force that is handed in now enters the log only as a seal."""
        return self.sealed and not self.has_started

    @property
    def waiting(self) -> list[str]:
        """Those who have not dropped, and have no place in the present round."""
        placed = set(self.rounds[-1].players if self.rounds else self.players)
        return [player for player in self.active if player not in placed]

    @property
    def active(self) -> list[str]:
        """Those who have not dropped, in order of entry."""
        return [name for name, player in self.players.items() if not player.dropped]

    @property
    def places(self) -> list[tuple[int, int]]:
        """The round and number of every table so far."""
        rounds = enumerate(self.rounds, 1)
        return [(round, n) for round, paired in rounds for n in range(1, len(paired.tables) + 1)]

    @property
    def games(self) -> dict[Place, Pairing]:
        """Every table that has a game, with those that were set aside."""
        tables = {self.place(*at): self.table(*at) for at in self.places}
        tables |= {each.place: each.pairing for each in self.set_aside}
        return {place: table for place, table in tables.items() if table.made_from}

    def place(self, round: int, table: int) -> Place:
        """That of a table that counts."""
        return Place(round, table, self.table(round, table).attempt)

    def counts(self, place: Place) -> bool:
        """Whether a table that was once paired has not been set aside."""
        return all(each.place != place for each in self.set_aside)

    def scenario(self, round: int) -> RoundScenario:
        """A round's own scenario, which may be empty."""
        return self.scenarios.get(str(round), RoundScenario(round))

    def template_for(self, round: int) -> str | None:
        """The template of a round's games, if there are games."""
        return self.template and (self.scenario(round).template or self.template)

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
        players={entrant.id: Player.entered(entrant) for entrant in setup.players},
        vary_tables=bool(setup.vary_tables),
        scale=by_margin(setup.scale or ()),
        unplayed_scores=setup.unplayed_scores or (),
        scenarios={str(each.round): each for each in setup.scenarios or ()},
        lists=setup.lists or 1,
        points_limit=setup.points_limit,
        sealed=bool(setup.sealed),
    )


def by_margin(scale: tuple[Grade, ...]) -> tuple[Grade, ...]:
    """A scale's rows, the smallest margin first."""
    return tuple(sorted(scale, key=lambda grade: grade.margin))
