"""Turns, activations and rallies: H1, H2 and H9."""

from fleetlog.engine import Dice
from fleetlog.rules.squadrons import events as e
from fleetlog.rules.squadrons import reasons
from fleetlog.rules.squadrons.chapters import break_tests, losses, victory
from fleetlog.rules.squadrons.commands import Activate, ReportRally
from fleetlog.rules.squadrons.evolve import Story
from fleetlog.rules.squadrons.rolls import Purpose
from fleetlog.rules.squadrons.state import Activation, Model, Squadron, State


def ready(state: State, seat: str) -> list[Squadron]:
    """H1: the seat's squadrons that have a model left, and have not activated this turn."""
    return [s for s in state.fleet(seat) if not s.activated and any(state.survivors(s))]


def next_seat(state: State) -> str | None:
    """H2, in play mode: who activates next, or None if nothing is left to activate."""
    opener = state.seats[(state.turn - 1) % 2]
    up = opener if state.went_last is None else state.enemy_of(state.went_last)
    return next((seat for seat in (up, state.enemy_of(up)) if ready(state, seat)), None)


def to_act(state: State) -> tuple[str, ...]:
    """The seats that the game is waiting for."""
    if victory.result(state):
        return ()
    if state.activation is not None:
        return (state.activation.seat,)
    if testing := [squadron.seat for squadron in break_tests.due(state)]:
        return tuple(seat for seat in state.seats if seat in testing)
    up = None if state.refereed else next_seat(state)
    return state.seats if up is None else (up,)


def activate(story: Story, seat: str, command: Activate) -> None:
    """H1: one activation at a time, and one a turn for each squadron. H2: in order."""
    state = story.state
    squadron = state.squadron(command.squadron)
    if squadron.seat != seat:
        raise reasons.NOT_YOUR_SQUADRON(squadron=squadron.id, seat=squadron.seat)
    _check_none_open(state)
    if squadron.activated:
        raise reasons.ALREADY_ACTIVATED(squadron=squadron.id)
    if not any(state.survivors(squadron)):
        raise reasons.WIPED_OUT(squadron=squadron.id)
    if not state.refereed and (up := next_seat(state)) != seat:
        raise reasons.OUT_OF_ORDER(seat=up)
    story.add(e.Activated(squadron.id, seat))
    break_tests.forget_tests(story)


def own_activation(state: State, seat: str) -> Activation:
    """The open activation, which must be this seat's."""
    activation = state.activation
    if activation is None:
        raise reasons.NO_ACTIVATION()
    if activation.seat != seat:
        raise reasons.NOT_YOUR_SQUADRON(squadron=activation.squadron, seat=activation.seat)
    return activation


def acting(state: State, seat: str, model: Model) -> Activation:
    """The activation in which the seat may move or fire this model."""
    activation = own_activation(state, seat)
    if model.squadron != activation.squadron:
        raise reasons.NOT_ACTIVE(model=model.id, squadron=activation.squadron)
    losses.check_not_lost(model)
    return activation


def end_activation(story: Story, seat: str) -> None:
    """B5: owed tests now fall due, on both sides."""
    story.add(e.ActivationEnded(own_activation(story.state, seat).squadron, seat))
    for squadron in break_tests.due(story.state):
        story.add(e.BreakTestDue(squadron.id, squadron.seat))


def end_turn(story: Story, dice: Dice) -> None:
    """H2: either seat ends the turn. H9: rallies come first. H10: the last turn ends the game."""
    state = story.state
    _check_none_open(state)
    if not state.refereed and (up := next_seat(state)) is not None:
        raise reasons.STILL_TO_ACTIVATE(squadron=ready(state, up)[0].id)
    if _is_last_turn(state):
        story.add(e.LastTurnEnded(state.turn))
        return
    for test in rallies(state):
        name, seat = test.squadron.id, test.squadron.seat
        roll = test.roll(dice, Purpose.RALLY)
        story.add(e.RallyRolled(name, seat, test.situation, roll))
        if roll.passed:
            story.add(e.Rallied(name, seat))
    story.add(e.TurnBegan(state.turn + 1))


def can_rally(state: State, squadron: Squadron) -> bool:
    """H9: it is Broken, and has a model left that is not attached."""
    return squadron.broken and break_tests.command_model(state, squadron) is not None


def rallies(state: State) -> list[break_tests.Test]:
    """H9: the rolls that ending this turn brings, in scenario order."""
    if state.refereed or _is_last_turn(state):
        return []
    return [break_tests.size_up(state, s) for s in state.squadrons.values() if can_rally(state, s)]


def report_rally(story: Story, seat: str, command: ReportRally) -> None:
    """H9, in referee mode: the owner says that the squadron rallied."""
    state = story.state
    squadron = state.squadron(command.squadron)
    if not state.refereed:
        raise reasons.RALLIES_ARE_ROLLED()
    if squadron.seat != seat:
        raise reasons.NOT_YOUR_RALLY(squadron=squadron.id, seat=squadron.seat)
    if not squadron.broken:
        raise reasons.NOT_BROKEN(squadron=squadron.id)
    if not can_rally(state, squadron):
        raise reasons.NOBODY_TO_RALLY(squadron=squadron.id)
    story.add(e.Rallied(squadron.id, seat))


def _is_last_turn(state: State) -> bool:
    return not state.refereed and state.turn == state.options.turns


def _check_none_open(state: State) -> None:
    if state.activation is not None:
        raise reasons.ACTIVATION_OPEN(squadron=state.activation.squadron)
