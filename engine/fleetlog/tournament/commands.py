"""A tournament's commands. Where `round` may be left out, it means the present one.

The organiser, like the admin, may send all but `record_game`. Each says who else may.
"""

from collections.abc import Mapping
from typing import Annotated

from attrs import frozen

from fleetlog.engine import NUMBER, AtLeast, AtMost, Id, Positive, Remark, by_tag, tagged
from fleetlog.engine.base import Seq
from fleetlog.tournament.scenario import PLAYERS, Entrant, Force, RoundCount, Template
from fleetlog.tournament.state import Pair

RECONCILER = "reconciler"
"""The credential of the organiser that carries results over from games."""

_Time = Annotated[int, AtLeast(0), AtMost(2**48)]
_OneOrBoth = Annotated[tuple[Id, ...], AtLeast(1), AtMost(2)]


@tagged("add_players")
@frozen
class AddPlayers:
    """Enters all of them or none. A late entrant starts with no points."""

    players: Annotated[tuple[Entrant, ...], AtLeast(1), PLAYERS]


@tagged("set_force")
@frozen
class SetForce:
    """Hands in a force, or takes it back, before the start. A player may, for their own."""

    player: Id
    force: Force | None = None


@tagged("set_template")
@frozen
class SetTemplate:
    """Changes the template before the start. With none, only results are logged."""

    template: Template | None = None


@tagged("set_rounds")
@frozen
class SetRounds:
    """Changes how many rounds there will be."""

    rounds: RoundCount


@tagged("drop")
@frozen
class Drop:
    """Leaves a player out of later rounds; a present table stays. A judge or that player may."""

    player: Id


@tagged("readmit")
@frozen
class Readmit:
    """Brings back a player who dropped."""

    player: Id


@tagged("pair_round")
@frozen
class PairRound:
    """Closes the present round and records the next, from `pair_next` or by hand.

    `round`, if given, must be the next one's number, so that a stale pairing is refused.
    """

    tables: Annotated[tuple[Pair, ...], PLAYERS] = ()
    bye: Id | None = None
    walkovers: Annotated[tuple[Id, ...], PLAYERS] = ()
    round: Positive | None = None


@tagged("report_result")
@frozen
class ReportResult:
    """The higher score wins, unless `winner` or `draw` says otherwise.

    From the organiser or a judge it counts at once, in any round, and clears a flag. From a
    player it counts when the opponent reports the same.
    """

    table: Positive
    scores: Annotated[Mapping[Id, Annotated[int, NUMBER]], AtMost(2)]
    round: Positive | None = None
    winner: Id | None = None
    draw: bool = False
    reason: Remark = ""


@tagged("forfeit")
@frozen
class Forfeit:
    """One or both players lose without a score. A judge may."""

    table: Positive
    players: _OneOrBoth
    round: Positive | None = None
    reason: Remark = ""


@tagged("no_show")
@frozen
class NoShow:
    """One or both players forfeit in the present round, and are dropped. A judge may."""

    table: Positive
    players: _OneOrBoth


@tagged("record_game")
@frozen
class RecordGame:
    """The reconciler's word on a table's game: see `game_news`. No `scores` means reopened."""

    round: Positive
    table: Positive
    game: Annotated[str, AtLeast(1), AtMost(200)]
    seq: Seq
    hash: str
    scores: Annotated[Mapping[Id, int], AtMost(2)] | None = None
    winner: Id | None = None


@tagged("start_clock")
@frozen
class StartClock:
    """Gives the present round `minutes` from `now` (milliseconds since 1970). A judge may."""

    now: _Time
    minutes: Annotated[int, AtLeast(1), AtMost(527_040)]


@tagged("call_time")
@frozen
class CallTime:
    """Tells the hall that time is up. It ends no game by itself. A judge may."""

    now: _Time


@tagged("end_event")
@frozen
class EndTournament:
    """Closes the last round. The log stays open, for appeals."""


Command = (
    AddPlayers
    | SetForce
    | SetTemplate
    | SetRounds
    | Drop
    | Readmit
    | PairRound
    | ReportResult
    | Forfeit
    | NoShow
    | RecordGame
    | StartClock
    | CallTime
    | EndTournament
)

COMMANDS = by_tag(Command)
