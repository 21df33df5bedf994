"""What an organiser settles before the first round."""

from enum import StrEnum
from typing import Annotated

from attrs import frozen

from fleetlog.engine import NUMBER, AtLeast, AtMost, Id, Limit, Positive
from fleetlog.engine.forces import FORCE_BYTES

PLAYERS = Limit("players", 1_024, 4_096)
FORCE_LENGTH = Limit("force_length", FORCE_BYTES.default)
TEMPLATE_LENGTH = Limit("template_length", 262_144)

Force = Annotated[str, FORCE_LENGTH]
"""A player's part of a scenario, as JSON text: see `chapters/joining.py`."""
Template = Annotated[str, TEMPLATE_LENGTH]
"""The scenario of every table, as JSON text, with its `ruleset`, `seats`, `dice` and `undo`."""
RoundCount = Annotated[int, AtLeast(1), AtMost(128)]
_Award = Annotated[int, AtLeast(0), AtMost(100)]
ListNumber = Annotated[int, AtLeast(1), AtMost(8)]
"""Which of a player's lists, or how many they may have."""
Caption = Annotated[str, AtMost(200)]
"""The name of a faction or a scenario."""
UnplayedScores = Annotated[tuple[Annotated[int, NUMBER], ...], AtLeast(2), AtMost(2)]
"""The scores for and against, in a bye or a win by forfeit."""


class System(StrEnum):
    """How rounds are paired."""

    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"


class TieBreak(StrEnum):
    """What orders players who have equal points."""

    STRENGTH_OF_SCHEDULE = "strength_of_schedule"
    SCORE_DIFFERENCE = "score_difference"
    SCORE = "score"
    EXTENDED_STRENGTH_OF_SCHEDULE = "extended_strength_of_schedule"


USUAL_TIE_BREAKS = (TieBreak.STRENGTH_OF_SCHEDULE, TieBreak.SCORE_DIFFERENCE, TieBreak.SCORE)


@frozen
class Points:
    """What a round is worth. Whoever forfeits gets nothing."""

    win: _Award = 3
    draw: _Award = 1
    loss: _Award = 0
    bye: _Award = 3


@frozen
class Grade:
    """The winner's and the loser's `points`, for a lead of `margin` or more."""

    margin: Annotated[int, AtLeast(0), NUMBER]
    points: Annotated[tuple[_Award, ...], AtLeast(2), AtMost(2)]


Scale = Annotated[tuple[Grade, ...], AtMost(100)]


@frozen
class RoundScenario:
    """What one round plays. With no `template`, it has the tournament's."""

    round: RoundCount
    name: Caption = ""
    template: Template | None = None


@frozen
class Entrant:
    """A player as the log knows them. The id and the club are opaque: neither is a name."""

    id: Id
    club: Id | None = None
    force: Force | None = None
    faction: Caption | None = None


@frozen
class Setup:
    """With no `template`, only results are logged. With no `rounds`, the field's size decides.

    A term that is None is not logged, and so leaves the entries of older tournaments as they were.
    """

    players: Annotated[tuple[Entrant, ...], PLAYERS] = ()
    rounds: RoundCount | None = None
    seed: int = 0
    system: System = System.SWISS
    points: Points = Points()
    tie_breaks: tuple[TieBreak, ...] = USUAL_TIE_BREAKS
    template: Template | None = None
    most_players: Annotated[int, AtLeast(2), PLAYERS] = PLAYERS.default
    vary_tables: bool | None = None
    """Keeps a player from getting the same table twice."""
    scale: Scale | None = None
    unplayed_scores: UnplayedScores | None = None
    scenarios: Annotated[tuple[RoundScenario, ...], AtMost(128)] | None = None
    lists: ListNumber | None = None
    points_limit: Positive | None = None
    sealed: bool | None = None
