"""Whether a tournament takes forces, and what its next round waits for."""

from typing import NamedTuple

from fleetlog.engine import Limits, Refusal, Text
from fleetlog.engine.ruleset import RuleSets
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import read_template
from fleetlog.tournament.chapters.joining import check_force
from fleetlog.tournament.chapters.rounds import planned_rounds, some
from fleetlog.tournament.state import Tournament

__all__ = ["Obstacle", "obstacles", "points_limit", "takes_forces"]

_NO_UNITS = Text(
    "The scenario makes no game by itself. Hand in every player's force, or choose a scenario "
    "that has its own units.",
    "Одного этого сценария для партии мало. Внесите составы всех игроков или выберите сценарий "
    "со своими силами.",
)


class Obstacle(NamedTuple):
    """Why the next round cannot be paired, and the players who owe a force."""

    refusal: Refusal
    players: tuple[str, ...] = ()


def takes_forces(state: Tournament, rulesets: RuleSets) -> bool:
    """Whether to offer players to hand in a force. A template with its own units needs none."""
    if any(player.lists for player in state.players.values()):
        return True
    if state.rounds:
        return False
    if state.template is None:
        return state.sealed or state.lists > 1 or state.points_limit is not None
    return _needs_forces(state, rulesets)


def points_limit(state: Tournament) -> int | None:
    """The lowest limit that a new force must keep to."""
    coming = [each.template for each in state.scenarios.values() if each.round > len(state.rounds)]
    templates = filter(None, (state.template, *coming))
    limits = [state.points_limit, *(read_template(each).get("points_limit") for each in templates)]
    return min((limit for limit in limits if type(limit) is int and limit > 0), default=None)


def obstacles(state: Tournament, rulesets: RuleSets) -> list[Obstacle]:
    """What the next round waits for, apart from the present one's results."""
    if state.ended or len(state.rounds) >= planned_rounds(state):
        return []
    active = state.active
    found = [Obstacle(reasons.TOO_FEW_PLAYERS())] if len(active) < 2 else []
    unarmed = tuple(player for player in active if state.players[player].force is None)
    if state.template is None or not unarmed:
        return found
    missing = reasons.FORCES_MISSING(players=some(unarmed))
    if len(unarmed) == len(active):
        if not _needs_forces(state, rulesets):
            return found
        missing.text = _NO_UNITS
    return [*found, Obstacle(missing, unarmed)]


def _needs_forces(state: Tournament, rulesets: RuleSets) -> bool:
    template = state.template_for(len(state.rounds) + 1)
    try:
        check_force(template or "", None, rulesets, Limits(relaxed=True))
    except Refusal:
        return True
    return False
