"""What happens in a tournament."""

from attrs import frozen

from fleetlog.engine import by_tag, tagged
from fleetlog.tournament.scenario import Entrant, Grade, Points, TieBreak
from fleetlog.tournament.state import Cause, Citation, Outcome, Pair, Source


@tagged("players_added")
@frozen
class PlayersAdded:
    """Players entered, after `missed` rounds had been paired."""

    entrants: tuple[Entrant, ...]
    missed: int
    rule: str = "T2"


@tagged("force_set")
@frozen
class ForceSet:
    """A force was handed in or taken back."""

    player: str
    force: str | None = None
    rule: str = "T3"
    list: int | None = None


@tagged("template_set")
@frozen
class TemplateSet:
    """The tables' scenario was changed or removed."""

    template: str | None = None
    rule: str = "T3"


@tagged("rounds_set")
@frozen
class RoundsSet:
    """The number of rounds was settled."""

    rounds: int
    rule: str = "T5"


@tagged("player_dropped")
@frozen
class PlayerDropped:
    """A player will not be paired again."""

    player: str
    rule: str = "T4"


@tagged("player_readmitted")
@frozen
class PlayerReadmitted:
    """A dropped player will be paired again."""

    player: str
    rule: str = "T4"


@tagged("round_paired")
@frozen
class RoundPaired:
    """A round began, and the one before it closed."""

    round: int
    tables: tuple[Pair, ...]
    bye: str | None = None
    walkovers: tuple[str, ...] = ()
    rule: str = "T5"
    byes: tuple[str, ...] | None = None


@tagged("rematch_paired")
@frozen
class RematchPaired:
    """These two have met before."""

    table: int
    players: Pair
    rule: str = "T6"


@tagged("bye_repeated")
@frozen
class ByeRepeated:
    """This player has had a bye before."""

    player: str
    rule: str = "T6"


@tagged("result_claimed")
@frozen
class ResultClaimed:
    """One player reported a paper result."""

    round: int
    table: int
    player: str
    outcome: Outcome
    rule: str = "T9"


@tagged("result_recorded")
@frozen
class ResultRecorded:
    """A result counts, in place of `before` if there was one."""

    round: int
    table: int
    outcome: Outcome
    source: Source
    rule: str
    before: Outcome | None = None
    reason: str = ""


@tagged("game_cited")
@frozen
class GameCited:
    """A table's game finished, changed or reopened."""

    round: int
    table: int
    citation: Citation
    rule: str = "T10"


@tagged("game_outranked")
@frozen
class GameOutranked:
    """The organiser's result stands, whatever the game says."""

    round: int
    table: int
    rule: str = "T11"


@tagged("result_withdrawn")
@frozen
class ResultWithdrawn:
    """The game reopened in the present round, so its result no longer counts."""

    round: int
    table: int
    rule: str = "T10"


@tagged("table_flagged")
@frozen
class TableFlagged:
    """The game changed after its round had closed."""

    round: int
    table: int
    rule: str = "T12"


@tagged("clock_started")
@frozen
class ClockStarted:
    """The round has `minutes` left."""

    round: int
    minutes: int
    ends_at: int
    rule: str = "T14"


@tagged("time_called")
@frozen
class TimeCalled:
    """The round's time is up."""

    round: int
    at: int
    rule: str = "T14"


@tagged("event_ended")
@frozen
class TournamentEnded:
    """The last round closed."""

    rounds: int
    rule: str = "T16"


@tagged("force_replaced")
@frozen
class ForceReplaced:
    """An official replaced a locked force."""

    player: str
    list: int
    force: str
    reason: str
    rule: str = "T3"


@tagged("force_unsealed")
@frozen
class ForceUnsealed:
    """A force that matches its seal takes the seal's place."""

    players: tuple[str, ...]
    seal: str
    force: str
    rule: str = "T19"


@tagged("list_chosen")
@frozen
class ListChosen:
    """A player will play this list in that round."""

    player: str
    list: int
    round: int
    rule: str = "T18"


@tagged("force_terms_set")
@frozen
class ForceTermsSet:
    """How many lists there are, what they may cost, and whether they are sealed."""

    lists: int
    sealed: bool
    points_limit: int | None = None
    rule: str = "T18"


@tagged("scoring_set")
@frozen
class ScoringSet:
    """The way to work out the standings changed."""

    points: Points
    scale: tuple[Grade, ...]
    unplayed_scores: tuple[int, ...]
    tie_breaks: tuple[TieBreak, ...]
    rule: str = "T15"


@tagged("scenario_set")
@frozen
class ScenarioSet:
    """A round got a scenario of its own, or lost it."""

    round: int
    name: str
    template: str | None = None
    rule: str = "T18"


@tagged("faction_set")
@frozen
class FactionSet:
    """A player's faction was given, changed or taken away."""

    player: str
    faction: str | None = None
    rule: str = "T2"


@tagged("club_set")
@frozen
class ClubSet:
    """Players moved to a club, or to none."""

    players: tuple[str, ...]
    club: str | None = None
    rule: str = "T2"


@tagged("table_set_aside")
@frozen
class TableSetAside:
    """A table no longer counts, and nor does its game or its `result`."""

    round: int
    table: int
    players: Pair
    cause: Cause
    reason: str
    result: Outcome | None = None
    rule: str = "T17"


@tagged("round_withdrawn")
@frozen
class RoundWithdrawn:
    """The present round was taken back, and the one before it is open again."""

    round: int
    reason: str
    rule: str = "T17"


@tagged("players_swapped")
@frozen
class PlayersSwapped:
    """Two players exchange any byes. Their tables are seated again by other events."""

    round: int
    players: Pair
    reason: str
    rule: str = "T17"


@tagged("table_seated")
@frozen
class TableSeated:
    """A table was added, or took the place of one set aside. Its players give up any bye."""

    round: int
    table: int
    players: Pair
    rule: str = "T17"


@tagged("bye_given")
@frozen
class ByeGiven:
    """A player got a bye after the round was paired."""

    round: int
    player: str
    rule: str = "T17"


@tagged("points_adjusted")
@frozen
class PointsAdjusted:
    """A player got a penalty or a bonus."""

    player: str
    points: int
    reason: str
    rule: str = "T20"


@tagged("game_unused")
@frozen
class GameUnused:
    """Nothing was played in the game, so what was reported stands."""

    round: int
    table: int
    rule: str = "T9"


@tagged("game_disagrees")
@frozen
class GameDisagrees:
    """A played game says something else than both players did. It flags the table."""

    round: int
    table: int
    rule: str = "T9"


@tagged("clock_stopped")
@frozen
class ClockStopped:
    """The round's clock stands."""

    round: int
    at: int
    rule: str = "T14"


@tagged("event_reopened")
@frozen
class TournamentReopened:
    """The end was taken back."""

    reason: str
    rule: str = "T16"


Event = (
    PlayersAdded
    | ForceSet
    | TemplateSet
    | RoundsSet
    | PlayerDropped
    | PlayerReadmitted
    | RoundPaired
    | RematchPaired
    | ByeRepeated
    | ResultClaimed
    | ResultRecorded
    | GameCited
    | GameOutranked
    | ResultWithdrawn
    | TableFlagged
    | ClockStarted
    | TimeCalled
    | TournamentEnded
    | ForceReplaced
    | ForceUnsealed
    | ListChosen
    | ForceTermsSet
    | ScoringSet
    | ScenarioSet
    | FactionSet
    | ClubSet
    | TableSetAside
    | RoundWithdrawn
    | PlayersSwapped
    | TableSeated
    | ByeGiven
    | PointsAdjusted
    | GameUnused
    | GameDisagrees
    | ClockStopped
    | TournamentReopened
)

EVENTS = by_tag(Event)
