"""The tournament as frontends get it."""

from collections.abc import Mapping

from attrs import frozen

from fleetlog.tournament.chapters.rounds import planned_rounds
from fleetlog.tournament.chapters.standings import Standing, standings
from fleetlog.tournament.scenario import Points, System, TieBreak
from fleetlog.tournament.state import Round, Tournament


@frozen
class PlayerView:
    """A player without the text of their force, which is long."""

    club: str | None
    has_force: bool
    missed: int
    dropped: bool


@frozen
class View:
    """The state with its standings. `round` is the present one, or 0 before the start."""

    system: System
    seed: int
    points: Points
    tie_breaks: tuple[TieBreak, ...]
    has_template: bool
    planned_rounds: int
    round: int
    ended: bool
    players: Mapping[str, PlayerView]
    rounds: tuple[Round, ...]
    standings: tuple[Standing, ...]


def view(state: Tournament) -> View:
    """Works out the standings, so its cost grows with players times rounds."""
    return View(
        system=state.system,
        seed=state.seed,
        points=state.points,
        tie_breaks=state.tie_breaks,
        has_template=state.template is not None,
        planned_rounds=planned_rounds(state),
        round=len(state.rounds),
        ended=state.ended,
        players={
            name: PlayerView(player.club, player.force is not None, player.missed, player.dropped)
            for name, player in state.players.items()
        },
        rounds=state.rounds,
        standings=standings(state),
    )
