"""Scores, and the end of the game: H10 to H12."""

from fleetlog.engine import Result
from fleetlog.rules.squadrons.state import Model, State, Status


def worth(model: Model, status: Status) -> int:
    """What the enemy scores for a model: its points if lost, doubled if captured."""
    if status is Status.ACTIVE:
        return 0
    return model.profile.points * (2 if status is Status.CAPTURED else 1)


def half_points(model: Model) -> int:
    """H11: half its points, rounded down."""
    return model.profile.points // 2


def at_half_hull(state: State, model: Model) -> bool:
    """H11: its owner's word in referee mode. Play mode looks at the hull, under `half_points`."""
    if state.refereed:
        return model.half_hull
    return state.options.half_points and 2 * model.hull <= model.full_hull


def damage_points(state: State, model: Model) -> int:
    """H11: what the enemy scores for a model that is still on the table."""
    return half_points(model) if not model.is_lost and at_half_hull(state, model) else 0


def scored_for(state: State, model: Model) -> int:
    """What the enemy has for this model now."""
    return worth(model, model.status) + damage_points(state, model)


def scores(state: State) -> dict[str, int]:
    """Each seat's score so far."""
    models = state.models.values()
    return {
        seat: sum(scored_for(state, model) for model in models if model.seat != seat)
        + sum(objective.points for objective in state.objectives if objective.seat == seat)
        for seat in state.seats
    }


def result(state: State) -> Result | None:
    """The last seat with a model wins. After the last turn, the higher score does."""
    standing = [seat for seat in state.seats if any(state.forces(seat))]
    if len(standing) == 1:
        return Result(standing[0], scores(state))
    if state.out_of_turns or not standing:
        return Result.on_points(scores(state))
    return None
