"""Hands each command to its chapter of the rules."""

from typing import assert_never

from fleetlog.engine import Actor, Dice
from fleetlog.rules.squadrons import commands as c
from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.chapters import (
    attacks,
    break_tests,
    corrections,
    losses,
    movement,
    scoring,
    turns,
)
from fleetlog.rules.squadrons.evolve import Story, evolve
from fleetlog.rules.squadrons.state import State


def decide(state: State, actor: Actor, command: c.Command, dice: Dice) -> Story:
    """The kernel has seen to it that a judge sends `correct`, and a seat everything else."""
    story = Story(state, evolve)
    if isinstance(command, c.Correct):
        corrections.correct(story, command)
        return story

    seat = actor.seat
    assert seat is not None
    if not isinstance(command, c.BreakTest | c.ReportLoss) and (due := break_tests.due(state)):
        raise reasons.TEST_DUE(squadron=due[0].id)
    match command:
        case c.Activate():
            turns.activate(story, seat, command)
        case c.Move():
            movement.move(story, seat, command)
        case c.Attack():
            attacks.attack(story, seat, command, dice)
        case c.ReportLoss():
            losses.report(story, seat, command)
        case c.ReportDamage():
            scoring.report_damage(story, seat, command)
        case c.ReportObjective():
            scoring.report_objective(story, seat, command)
        case c.EndActivation():
            turns.end_activation(story, seat)
        case c.BreakTest():
            break_tests.take(story, seat, command, dice)
        case c.ReportRally():
            turns.report_rally(story, seat, command)
        case c.EndTurn():
            turns.end_turn(story, dice)
        case _:
            assert_never(command)
    return story
