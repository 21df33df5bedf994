"""Losing a model, and what follows: B1 to B3, and H8."""

from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.chapters import break_tests, victory
from fleetlog.rules.squadrons.commands import ReportLoss
from fleetlog.rules.squadrons.evolve import Story
from fleetlog.rules.squadrons.state import Cause, Model, Status


def report(story: Story, seat: str, command: ReportLoss) -> None:
    """H8: a seat may report the loss of its own model at any time."""
    model = story.state.model(command.model)
    if model.seat != seat:
        raise reasons.NOT_YOUR_LOSS(model=model.id, seat=model.seat)
    check_not_lost(model)
    lose(story, model, command.cause, "H8")


def check_not_lost(model: Model) -> None:
    """B1: a lost model takes no further part."""
    if model.is_lost:
        raise reasons.ALREADY_LOST(model=model.id)


def lose(story: Story, model: Model, cause: Cause, rule: str) -> None:
    """Takes a model out of the game, by `rule`, and works out who must test.

    `model` is as it was before the command, since the enemy may have had half its points then.
    """
    scored_before = victory.damage_points(story.state, model)
    scored = victory.worth(model, Status(cause)) - scored_before
    story.add(e.ModelLost(*model.names, cause, scored, rule, scored_before or None))
    state = story.state
    carried_commodore = state.commodores.get(model.seat) == model.id
    if carried_commodore:
        story.add(e.CommodoreDied(*model.names))
        for squadron in state.fleet(model.seat):
            break_tests.owe(story, squadron, e.Trigger.COMMODORE_DIED)
    elif model.profile.attached:
        story.add(e.BreakTestExcused(model.squadron, model.seat, e.Excuse.ATTACHED, False, "B3"))
    else:
        break_tests.owe(story, state.squadrons[model.squadron], e.Trigger.MODEL_LOST)
    if not any(state.forces(model.seat)):
        story.add(e.FleetLost(model.seat))
