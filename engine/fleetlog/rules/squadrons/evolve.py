"""The reducer. Events carry their outcomes, so it only copies them into the state."""

from typing import Any, assert_never

from attrs import evolve as changed

from fleetlog.engine import Draft
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons.state import Activation, Objective, State, Status

Story = Draft[State, e.Event]
"""A command's events so far, with the state that they lead to."""


def evolve(state: State, event: e.Event) -> State:
    """The state after an event."""
    match event:
        case e.Activated():
            activation = Activation(event.squadron, event.seat)
            state = changed(state, activation=activation, went_last=event.seat)
            return _squadron(state, event.squadron, activated=True)
        case e.ActivationEnded():
            return changed(state, activation=None)
        case e.TurnBegan():
            squadrons = {
                name: changed(squadron, activated=False, tested=False)
                for name, squadron in state.squadrons.items()
            }
            return changed(state, turn=event.turn, went_last=None, squadrons=squadrons)
        case e.LastTurnEnded():
            return changed(state, out_of_turns=True)

        case e.Moved():
            return _model(_used(state, event), event.model, at=event.after)
        case e.AttackDeclared():
            return _used(state, event)
        case e.Fired():
            return _used(state, event) if event.counter else state
        case e.HitsResolved() | e.HullCorrected():
            return _model(state, event.model, hull=event.after)
        case e.PositionCorrected():
            return _model(state, event.model, at=event.after)
        case e.ModelLost():
            return _model(state, event.model, status=Status(event.cause))
        case e.StatusCorrected():
            return _model(state, event.model, status=event.after)

        case e.DamageReported():
            return _model(state, event.model, half_hull=event.half_hull)
        case e.HalfHullCorrected():
            return _model(state, event.model, half_hull=event.after)
        case e.ObjectiveReported():
            objective = Objective(event.objective, event.seat, event.points, event.text)
            return changed(state, objectives=(*state.objectives, objective))
        case e.ObjectiveCorrected():
            objectives = tuple(
                changed(each, points=event.after) if each.number == event.objective else each
                for each in state.objectives
            )
            return changed(state, objectives=objectives)

        case e.BreakTestOwed():
            return _squadron(state, event.squadron, owes_test=True)
        case e.BreakTestExcused():
            return _squadron(state, event.squadron, owes_test=False) if event.cancelled else state
        case e.BreakTestTaken():
            return _squadron(
                state, event.squadron, owes_test=False, tested=True, last_test=event.roll
            )
        case e.BreakTestsForgotten():
            again = {name: changed(state.squadrons[name], tested=False) for name in event.squadrons}
            return changed(state, squadrons={**state.squadrons, **again})
        case e.SquadronBroken():
            return _squadron(state, event.squadron, broken=True)
        case e.Rallied():
            return _squadron(state, event.squadron, broken=False)
        case e.BrokenCorrected():
            return _squadron(state, event.squadron, broken=event.after)
        case e.OwesTestCorrected():
            return _squadron(state, event.squadron, owes_test=event.after)
        case e.TestedCorrected():
            return _squadron(state, event.squadron, tested=event.after)

        case (
            e.CounterSpent()
            | e.AttackStopped()
            | e.HalfPointsScored()
            | e.CommodoreDied()
            | e.BreakTestDue()
            | e.RallyRolled()
            | e.FleetLost()
        ):
            return state
        case _:
            assert_never(event)


def _model(state: State, name: str, **changes: Any) -> State:
    return changed(state, models={**state.models, name: changed(state.models[name], **changes)})


def _squadron(state: State, name: str, **changes: Any) -> State:
    squadron = changed(state.squadrons[name], **changes)
    return changed(state, squadrons={**state.squadrons, name: squadron})


def _used(state: State, event: e.Moved | e.AttackDeclared | e.Fired) -> State:
    """Notes something that a model may do only once in an activation."""
    used = state.activation
    assert used is not None
    match event:
        case e.Moved():
            used = changed(used, moved=(*used.moved, event.model))
        case e.AttackDeclared():
            weapons = (*used.fired.get(event.model, ()), event.weapon)
            used = changed(used, fired={**used.fired, event.model: weapons})
        case e.Fired():
            used = changed(used, countered=(*used.countered, event.model))
    return changed(state, activation=used)
