"""The tournament as frontends get it."""

from collections.abc import Mapping

from attrs import frozen

from fleetlog.tournament.chapters.rounds import planned_rounds
from fleetlog.tournament.chapters.standings import Standing, standings
from fleetlog.tournament.scenario import Grade, Points, System, TieBreak
from fleetlog.tournament.state import Round, SetAside, Tournament


@frozen
class PlayerView:
    """A player without the text of their force, which is long."""

    club: str | None
    has_force: bool
    missed: int
    dropped: bool
    faction: str | None = None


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
    scale: tuple[Grade, ...] = ()
    unplayed_scores: tuple[int, ...] = ()
    set_aside: tuple[SetAside, ...] = ()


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
            name: PlayerView(p.club, p.force is not None, p.missed, p.dropped, p.faction)
            for name, p in state.players.items()
        },
        rounds=state.rounds,
        standings=standings(state),
        scale=state.scale,
        unplayed_scores=state.unplayed_scores,
        set_aside=state.set_aside,
    )
