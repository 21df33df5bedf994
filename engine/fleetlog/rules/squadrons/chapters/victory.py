"""Scores, and the end of the game: H10."""

from fleetlog.engine import Result
from fleetlog.rules.squadrons.state import Model, State, Status


def worth(model: Model, status: Status) -> int:
    """What the enemy scores for a model: its points if lost, doubled if captured."""
    if status is Status.ACTIVE:
        return 0
    return model.profile.points * (2 if status is Status.CAPTURED else 1)


def scores(state: State) -> dict[str, int]:
    """Each seat's score so far."""
    models = state.models.values()
    return {
        seat: sum(worth(model, model.status) for model in models if model.seat != seat)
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
