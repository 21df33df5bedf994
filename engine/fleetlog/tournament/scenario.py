"""What an organiser settles before the first round."""

from enum import StrEnum
from typing import Annotated

from attrs import frozen

from fleetlog.engine import AtLeast, AtMost, Id, Limit

PLAYERS = Limit("players", 1_024, 4_096)
FORCE_LENGTH = Limit("force_length", 32_768)
TEMPLATE_LENGTH = Limit("template_length", 262_144)

Force = Annotated[str, FORCE_LENGTH]
"""A player's part of a scenario, as JSON text: see `chapters/joining.py`."""
Template = Annotated[str, TEMPLATE_LENGTH]
"""The scenario of every table, as JSON text, with its `ruleset`, `seats`, `dice` and `undo`."""
RoundCount = Annotated[int, AtLeast(1), AtMost(128)]
_Award = Annotated[int, AtLeast(0), AtMost(100)]


class System(StrEnum):
    """How rounds are paired."""

    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"


class TieBreak(StrEnum):
    """What orders players who have equal points."""

    STRENGTH_OF_SCHEDULE = "strength_of_schedule"
    SCORE_DIFFERENCE = "score_difference"
    SCORE = "score"


@frozen
class Points:
    """What a round is worth. Whoever forfeits gets nothing."""

    win: _Award = 3
    draw: _Award = 1
    loss: _Award = 0
    bye: _Award = 3


@frozen
class Entrant:
    """A player as the log knows them. The id and the club are opaque: neither is a name."""

    id: Id
    club: Id | None = None
    force: Force | None = None


@frozen
class Setup:
    """With no `template`, only results are logged. With no `rounds`, the field's size decides."""

    players: Annotated[tuple[Entrant, ...], PLAYERS] = ()
    rounds: RoundCount | None = None
    seed: int = 0
    system: System = System.SWISS
    points: Points = Points()
    tie_breaks: tuple[TieBreak, ...] = tuple(TieBreak)
    template: Template | None = None
    most_players: Annotated[int, AtLeast(2), PLAYERS] = PLAYERS.default
    vary_tables: bool | None = None
    """Keeps a player from getting the same table twice. None is off, and is not logged."""
