"""The words beside a model, in a picture and in a sketch."""

from fleetlog.rules.squadrons.state import Model, State


def model_caption(state: State, model: Model) -> str:
    """Its id, with its hull where Fleetlog counts that."""
    if state.refereed or model.is_lost:
        return model.id
    return f"{model.id} {model.hull}/{model.full_hull}"
