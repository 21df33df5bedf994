"""A judge's corrections, and their consequences."""

from collections.abc import Iterator

from fleetlog.engine import Correctable
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.chapters import break_tests, losses, scoring
from fleetlog.rules.squadrons.commands import Correct
from fleetlog.rules.squadrons.evolve import Story
from fleetlog.rules.squadrons.scenario import check_on_table
from fleetlog.rules.squadrons.state import Cause, Model, Squadron, State, Status

_KEYS = {
    "model": ("hull", "at", "status", "half_hull"),
    "squadron": ("broken", "owes_test", "tested"),
    "objective": ("points",),
}
"""What a correction can name, and what it can then set."""


def correctable(state: State) -> Iterator[Correctable[Correct]]:
    """Every squadron, model and objective. Referee mode tracks no hull and no position."""
    for squadron in state.squadrons.values():
        now = Correct(
            squadron=squadron.id,
            broken=squadron.broken,
            owes_test=squadron.owes_test,
            tested=squadron.tested,
        )
        yield Correctable(now, "squadron")
    for model in state.models.values():
        if state.refereed:
            now = Correct(model=model.id, status=model.status, half_hull=model.half_hull)
        else:
            now = Correct(model=model.id, hull=model.hull, at=model.at, status=model.status)
        yield Correctable(now, "model")
    for objective in state.objectives:
        yield Correctable(Correct(objective=objective.number, points=objective.points), "objective")


def correct(story: Story, command: Correct) -> None:
    """Corrects one model, one squadron or one objective."""
    _check_keys(command)
    if command.model is not None:
        _correct_model(story, story.state.model(command.model), command)
    elif command.squadron is not None:
        _correct_squadron(story, story.state.squadron(command.squadron), command)
    else:
        assert command.objective is not None and command.points is not None
        was = story.state.objective(command.objective)
        story.add(e.ObjectiveCorrected(was.number, was.seat, was.points, command.points))


def _check_keys(command: Correct) -> None:
    subjects = [subject for subject in _KEYS if getattr(command, subject) is not None]
    if len(subjects) != 1:
        raise reasons.MODEL_OR_SQUADRON().at("model")
    (subject,) = subjects
    own = [reasons.KEYS[key] for key in _KEYS[subject]]
    given = [key for keys in _KEYS.values() for key in keys if getattr(command, key) is not None]
    for key in given:
        if key not in _KEYS[subject]:
            raise reasons.STRAY_CORRECTION(subject=reasons.KEYS[subject], keys=own).at(key)
    if not given:
        raise reasons.EMPTY_CORRECTION(keys=own).at(subject)


def _check_model(state: State, model: Model, command: Correct) -> None:
    if state.refereed:
        for key in ("hull", "at"):
            if getattr(command, key) is not None:
                raise reasons.NOT_TRACKED().at(key)
        return
    if command.half_hull is not None:
        raise reasons.DAMAGE_IS_TRACKED().at("half_hull")
    hull = model.hull if command.hull is None else command.hull
    if hull > model.full_hull:
        raise reasons.TOO_MUCH_HULL(model=model.id, most=model.full_hull).at("hull")
    if hull == 0 and command.status is Status.ACTIVE:
        raise reasons.NO_HULL(model=model.id).at("hull")
    if command.at is not None:
        check_on_table(command.at, state.options.table)


def _correct_model(story: Story, model: Model, command: Correct) -> None:
    _check_model(story.state, model, command)
    if command.at is not None:
        story.add(e.PositionCorrected(*model.names, model.at, command.at))
    if command.hull is not None:
        story.add(e.HullCorrected(*model.names, model.hull, command.hull))
    if command.half_hull is not None:
        story.add(e.HalfHullCorrected(*model.names, model.half_hull, command.half_hull))
    if command.status is None:
        if command.hull == 0 and not model.is_lost:
            losses.lose(story, model, Cause.DESTROYED, "H6")
    elif model.is_lost or command.status is Status.ACTIVE:
        story.add(e.StatusCorrected(*model.names, model.status, command.status))
    else:
        losses.lose(story, model, Cause(command.status), "B1")
    if command.hull is not None and not story.state.models[model.id].is_lost:
        scoring.score_damage(story, model)


def _correct_squadron(story: Story, squadron: Squadron, command: Correct) -> None:
    name, seat = squadron.id, squadron.seat
    if command.broken is not None:
        story.add(e.BrokenCorrected(name, seat, squadron.broken, command.broken))
    if command.owes_test is not None:
        story.add(e.OwesTestCorrected(name, seat, squadron.owes_test, command.owes_test))
    if command.tested is not None:
        story.add(e.TestedCorrected(name, seat, squadron.tested, command.tested))
    squadron = story.state.squadrons[name]
    if squadron.owes_test and (excuse := break_tests.excuse_for(story.state, squadron)):
        story.add(e.BreakTestExcused(name, seat, excuse, True, "B4"))
