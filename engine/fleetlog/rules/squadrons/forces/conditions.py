"""What has become of each model."""

from collections.abc import Iterator

from fleetlog.engine.ruleset import Condition, Survival
from fleetlog.rules.squadrons.state import State, Status

_SURVIVAL = {Status.ACTIVE: Survival.SURVIVED, Status.CAPTURED: Survival.CAPTURED}


def conditions(state: State) -> Iterator[Condition]:
    """A model of a Broken squadron has survived."""
    for model in state.models.values():
        survival = _SURVIVAL.get(model.status, Survival.LOST)
        yield Condition(model.id, None, model.seat, survival, model.hull)
