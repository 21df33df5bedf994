"""What happens in a tournament."""

from attrs import frozen

from fleetlog.engine import by_tag, tagged
from fleetlog.tournament.scenario import Entrant
from fleetlog.tournament.state import Citation, Outcome, Pair, Source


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
)

EVENTS = by_tag(Event)
