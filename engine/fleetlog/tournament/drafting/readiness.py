"""Whether a tournament takes forces, and what its next round waits for."""

from collections.abc import Callable
from typing import NamedTuple

from fleetlog.engine import Limits, Refusal, Text
from fleetlog.engine.ruleset import RuleSets
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import read_template
from fleetlog.tournament.chapters.joining import check_force
from fleetlog.tournament.chapters.rounds import planned_rounds, some
from fleetlog.tournament.state import Tournament

__all__ = ["Obstacle", "obstacles", "points_limit", "takes_forces"]

_NO_FORCES_YET = Text(
    "Nobody has handed in a force yet, and the scenario makes no game without them.",
    "Флот ещё никто не сдал, а без флотов по этому сценарию сыграть нельзя.",
)


class Obstacle(NamedTuple):
    """Why the next round cannot be paired, and the players who owe a force."""

    id: str
    text: Text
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


def obstacles(state: Tournament, rulesets: RuleSets, name: Callable[[str], str]) -> list[Obstacle]:
    """What the next round waits for, apart from the present one's results."""
    if state.ended or len(state.rounds) >= planned_rounds(state):
        return []
    active = state.active
    too_few = reasons.TOO_FEW_PLAYERS()
    found = [Obstacle(too_few.id, too_few.text)] if len(active) < 2 else []
    unarmed = tuple(player for player in active if state.players[player].force is None)
    if state.template is None or not unarmed:
        return found
    if len(unarmed) < len(active):
        missing = reasons.FORCES_MISSING(players=some([name(player) for player in unarmed]))
        found.append(Obstacle(missing.id, missing.text, unarmed))
    elif _needs_forces(state, rulesets):
        found.append(Obstacle(reasons.NO_UNITS.id, _NO_FORCES_YET, unarmed))
    return found


def _needs_forces(state: Tournament, rulesets: RuleSets) -> bool:
    template = state.template_for(len(state.rounds) + 1)
    try:
        check_force(template or "", None, rulesets, Limits(relaxed=True))
    except Refusal:
        return True
    return False
