"""A tournament's commands. Where `round` may be left out, it means the present one.

The organiser, like the admin, may send all but `record_game` and `unseal_forces`. Each says who
else may. A field that was added later defaults to None, which is not logged.
"""

from collections.abc import Mapping
from typing import Annotated

from attrs import frozen

from fleetlog.engine import NUMBER, AtLeast, AtMost, Id, Positive, Remark, by_tag, tagged
from fleetlog.engine.base import Seq
from fleetlog.tournament.scenario import (
    PLAYERS,
    USUAL_TIE_BREAKS,
    Caption,
    Entrant,
    Force,
    ListNumber,
    Points,
    RoundCount,
    Scale,
    Template,
    TieBreak,
    UnplayedScores,
)
from fleetlog.tournament.state import Pair

RECONCILER = "reconciler"
"""The credential of the organiser that carries results over from games."""

_Time = Annotated[int, AtLeast(0), AtMost(2**48)]
_OneOrBoth = Annotated[tuple[Id, ...], AtLeast(1), AtMost(2)]
_Two = Annotated[tuple[Id, ...], AtLeast(2), AtMost(2)]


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
    list: ListNumber | None = None


@tagged("replace_force")
@frozen
class ReplaceForce:
    """Replaces a locked force from the next round on. A judge may.

    With `restart`, the player's present table is set aside, and gets a new game.
    """

    player: Id
    force: Force
    reason: Remark
    list: ListNumber = 1
    restart: bool = False


@tagged("choose_list")
@frozen
class ChooseList:
    """Picks a list for a round, by default the next one. A judge or that player may."""

    player: Id
    list: ListNumber
    round: RoundCount | None = None


@frozen
class Unsealed:
    """What a seal was made from."""

    force: Force
    salt: Annotated[str, AtMost(64)]


@tagged("unseal_forces")
@frozen
class UnsealForces:
    """The reconciler puts sealed forces into the log, once the first round is paired."""

    forces: Annotated[tuple[Unsealed, ...], AtLeast(1), PLAYERS]


@tagged("set_force_terms")
@frozen
class SetForceTerms:
    """Replaces all three terms, before the start."""

    lists: ListNumber = 1
    points_limit: Positive | None = None
    sealed: bool = False


@tagged("set_faction")
@frozen
class SetFaction:
    """Gives a player a faction, or none. That player may, until they have been paired."""

    player: Id
    faction: Caption | None = None


@tagged("set_club")
@frozen
class SetClub:
    """Puts players in a club, or in none."""

    players: Annotated[tuple[Id, ...], AtLeast(1), PLAYERS]
    club: Id | None = None


@tagged("merge_clubs")
@frozen
class MergeClubs:
    """Moves all of one club's players into another."""

    club: Id
    into: Id


@tagged("set_scoring")
@frozen
class SetScoring:
    """Replaces all four terms, for every round."""

    points: Points = Points()
    scale: Scale = ()
    unplayed_scores: UnplayedScores | None = None
    tie_breaks: tuple[TieBreak, ...] = USUAL_TIE_BREAKS


@tagged("set_scenario")
@frozen
class SetScenario:
    """Gives a round that is not paired yet its own scenario. With neither field, the usual one."""

    round: RoundCount
    name: Caption = ""
    template: Template | None = None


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
    byes: Annotated[tuple[Id, ...], PLAYERS] | None = None
    """Those awarded besides `bye`."""

    @property
    def all_byes(self) -> tuple[str, ...]:
        """Everyone who gets a bye."""
        return (*(() if self.bye is None else (self.bye,)), *(self.byes or ()))


@tagged("withdraw_round")
@frozen
class WithdrawRound:
    """Takes back the present round. `round`, if given, must be its number."""

    reason: Remark
    round: Positive | None = None


@tagged("swap")
@frozen
class Swap:
    """Exchanges two places in the present round. Either may be a bye, and one may be no place."""

    players: _Two
    reason: Remark = ""


@tagged("add_table")
@frozen
class AddTable:
    """Adds a table to the present round, for two players who have a bye or no place."""

    players: _Two


@tagged("give_bye")
@frozen
class GiveBye:
    """Gives a bye in the present round to a player who has no place in it."""

    player: Id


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


@tagged("amend_result")
@frozen
class AmendResult(ReportResult):
    """For a form that starts from the table's result. A judge may.

    With the same scores and no other winner it changes nothing, so a forfeit stays a forfeit.
    """


@tagged("adjust_points")
@frozen
class AdjustPoints:
    """A penalty or a bonus. A judge may."""

    player: Id
    points: Annotated[int, AtLeast(-1_000), AtMost(1_000)]
    reason: Remark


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
    played: bool | None = None


@tagged("start_clock")
@frozen
class StartClock:
    """Gives the present round `minutes` from `now` (milliseconds since 1970). A judge may."""

    now: _Time
    minutes: Annotated[int, AtLeast(1), AtMost(527_040)]


@tagged("stop_clock")
@frozen
class StopClock:
    """Stops the clock with the time that is left. A judge may."""

    now: _Time


@tagged("resume_clock")
@frozen
class ResumeClock:
    """Lets a stopped clock run on. A judge may."""

    now: _Time


@tagged("call_time")
@frozen
class CallTime:
    """Tells the hall that time is up. It ends no game by itself. A judge may."""

    now: _Time


@tagged("end_event")
@frozen
class EndTournament:
    """Closes the last round. The log stays open, for appeals."""


@tagged("reopen_event")
@frozen
class ReopenTournament:
    """Takes back the end, which opens the last round again."""

    reason: Remark = ""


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
    | ReopenTournament
    | WithdrawRound
    | Swap
    | AddTable
    | GiveBye
    | AmendResult
    | AdjustPoints
    | StopClock
    | ResumeClock
    | ReplaceForce
    | ChooseList
    | UnsealForces
    | SetForceTerms
    | SetScoring
    | SetScenario
    | SetFaction
    | SetClub
    | MergeClubs
)

COMMANDS = by_tag(Command)
