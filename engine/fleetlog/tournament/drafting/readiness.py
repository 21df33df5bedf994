"""Whether a tournament takes forces, and what its next round waits for."""

from typing import NamedTuple

from fleetlog.engine import Limits, Refusal
from fleetlog.engine.ruleset import RuleSets
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import read_template
from fleetlog.tournament.chapters.joining import check_force
from fleetlog.tournament.chapters.rounds import planned_rounds, some
from fleetlog.tournament.state import Tournament

__all__ = ["Obstacle", "obstacles", "points_limit", "takes_forces"]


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
    return _fault_with_no_forces(state, rulesets) is not None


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
    if len(unarmed) < len(active):
        return [*found, Obstacle(reasons.FORCES_MISSING(players=some(unarmed)), unarmed)]
    if fault := _fault_with_no_forces(state, rulesets):
        found.append(
            Obstacle(reasons.NO_UNITS(place=fault.field or "template", cause=fault.text), unarmed)
        )
    return found


def _fault_with_no_forces(state: Tournament, rulesets: RuleSets) -> Refusal | None:
    template = state.template_for(len(state.rounds) + 1)
    try:
        check_force(template or "", None, rulesets, Limits(relaxed=True))
    except Refusal as refusal:
        return refusal
    return None
