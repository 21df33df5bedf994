"""Moving: H3."""

from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.chapters import turns
from fleetlog.rules.squadrons.commands import Move
from fleetlog.rules.squadrons.events import Moved
from fleetlog.rules.squadrons.evolve import Story
from fleetlog.rules.squadrons.table import distance


def move(story: Story, seat: str, command: Move) -> None:
    """Each model of the active squadron moves once, up to its `move`, staying on the table."""
    state = story.state
    model = state.model(command.model)
    if state.refereed:
        raise reasons.MOVES_ARE_AT_THE_TABLE()
    if model.id in turns.acting(state, seat, model).moved:
        raise reasons.ALREADY_MOVED(model=model.id)
    if not state.options.table.holds(command.to):
        raise reasons.OFF_TABLE(at=command.to, table=state.options.table).at("to")
    length = distance(model.at, command.to)
    if length > model.profile.move:
        raise reasons.TOO_FAR(model=model.id, move=model.profile.move, distance=length).at("to")
    story.add(Moved(*model.names, model.at, command.to, length))
