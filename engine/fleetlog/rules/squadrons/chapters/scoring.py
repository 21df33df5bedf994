"""Points that come from something other than a loss: H11 and H12."""

from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.chapters import losses, victory
from fleetlog.rules.squadrons.commands import ReportDamage, ReportObjective
from fleetlog.rules.squadrons.evolve import Story
from fleetlog.rules.squadrons.state import Model, State

MOST_OBJECTIVES = 100
"""For each seat. The state lists them all, so they must not grow without end."""


def report_damage(story: Story, seat: str, command: ReportDamage) -> None:
    """H11, in referee mode: the owner says whether a model is at half its hull or less."""
    model = story.state.model(command.model)
    if not story.state.refereed:
        raise reasons.DAMAGE_IS_TRACKED()
    if model.seat != seat:
        raise reasons.NOT_YOUR_DAMAGE(model=model.id, seat=model.seat)
    losses.check_not_lost(model)
    scored = (command.half_hull - model.half_hull) * victory.half_points(model)
    story.add(e.DamageReported(*model.names, command.half_hull, scored))


def score_damage(story: Story, before: Model) -> None:
    """H11, in play mode: notes that a model which is still in play has crossed half its hull."""
    state = story.state
    after = state.models[before.id]
    if scored := victory.damage_points(state, after) - victory.damage_points(state, before):
        story.add(e.HalfPointsScored(*after.names, scored))


def may_report_objective(state: State, seat: str) -> bool:
    """Whether the seat's list of objectives has room for another."""
    return sum(objective.seat == seat for objective in state.objectives) < MOST_OBJECTIVES


def report_objective(story: Story, seat: str, command: ReportObjective) -> None:
    """H12, in referee mode: the seat scores the points that it says it has earned."""
    state = story.state
    if not state.refereed:
        raise reasons.NO_OBJECTIVES_IN_PLAY()
    if not may_report_objective(state, seat):
        raise reasons.TOO_MANY_OBJECTIVES(most=MOST_OBJECTIVES)
    number = len(state.objectives) + 1
    story.add(e.ObjectiveReported(number, seat, command.points, command.text.strip()))
