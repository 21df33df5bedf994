"""A judge's corrections, and their consequences."""

from collections.abc import Iterator

from fleetlog.engine import Correctable
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.chapters import break_tests, losses
from fleetlog.rules.squadrons.commands import Correct
from fleetlog.rules.squadrons.evolve import Story
from fleetlog.rules.squadrons.scenario import check_on_table
from fleetlog.rules.squadrons.state import Cause, Model, Squadron, State, Status

_MODEL_KEYS = ("hull", "at", "status")
_SQUADRON_KEYS = ("broken", "owes_test")


def correctable(state: State) -> Iterator[Correctable[Correct]]:
    """Every squadron and model. Referee mode tracks no hull and no position."""
    for squadron in state.squadrons.values():
        now = Correct(squadron=squadron.id, broken=squadron.broken, owes_test=squadron.owes_test)
        yield Correctable(now, "squadron")
    for model in state.models.values():
        hull, at = (None, None) if state.refereed else (model.hull, model.at)
        yield Correctable(Correct(model=model.id, hull=hull, at=at, status=model.status), "model")


def correct(story: Story, command: Correct) -> None:
    """Corrects one model or one squadron."""
    if command.model is not None and command.squadron is None:
        _check_keys(command, "model", _MODEL_KEYS, _SQUADRON_KEYS)
        _correct_model(story, story.state.model(command.model), command)
    elif command.squadron is not None and command.model is None:
        _check_keys(command, "squadron", _SQUADRON_KEYS, _MODEL_KEYS)
        _correct_squadron(story, story.state.squadron(command.squadron), command)
    else:
        raise reasons.MODEL_OR_SQUADRON().at("model")


def _check_keys(
    command: Correct, subject: str, own: tuple[str, ...], others: tuple[str, ...]
) -> None:
    for key in others:
        if getattr(command, key) is not None:
            raise reasons.STRAY_CORRECTION(subject=subject, keys=own).at(key)
    if all(getattr(command, key) is None for key in own):
        raise reasons.EMPTY_CORRECTION(keys=own).at(subject)


def _check_model(state: State, model: Model, command: Correct) -> None:
    if state.refereed:
        for key in ("hull", "at"):
            if getattr(command, key) is not None:
                raise reasons.NOT_TRACKED().at(key)
        return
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
    if command.status is None:
        if command.hull == 0 and not model.is_lost:
            losses.lose(story, model, Cause.DESTROYED, "H6")
    elif model.is_lost or command.status is Status.ACTIVE:
        story.add(e.StatusCorrected(*model.names, model.status, command.status))
    else:
        losses.lose(story, model, Cause(command.status), "B1")


def _correct_squadron(story: Story, squadron: Squadron, command: Correct) -> None:
    name, seat = squadron.id, squadron.seat
    if command.broken is not None:
        story.add(e.BrokenCorrected(name, seat, squadron.broken, command.broken))
    if command.owes_test is not None:
        story.add(e.OwesTestCorrected(name, seat, squadron.owes_test, command.owes_test))
    squadron = story.state.squadrons[name]
    if squadron.owes_test and (excuse := break_tests.excuse_for(story.state, squadron)):
        story.add(e.BreakTestExcused(name, seat, excuse, True, "B4"))
