"""H1 and H2: turns and rounds."""

from fleetlog.engine import Dice
from fleetlog.rules.space import events as e
from fleetlog.rules.space.chapters import boarding, ground, invasion
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.scenario import BoardingStages
from fleetlog.rules.space.state import State


def to_act(state: State) -> list[str]:
    """The seats with prizes to decide (9.6), or else the one whose turn it is."""
    if winners := {state.boardings[ship].seat for ship in state.prizes}:
        return [seat for seat in state.seats if seat in winners]
    return [] if state.turn is None else [state.turn]


def end_turn(battle: Battle, seat: str, dice: Dice) -> None:
    """The second seat's starts the next round, unless this was the last (H7)."""
    state = battle.state
    first, second = state.seats
    if seat == first:
        battle.add(e.TurnEnded(seat, second))
        if state.options.boarding_stages is BoardingStages.EACH_TURN:
            _fight_boardings(battle, dice)
    elif state.round == state.options.rounds:
        battle.add(e.TurnEnded(seat, rule="H7"))
    else:
        battle.add(e.TurnEnded(seat, first))
        battle.add(e.RoundStarted(state.round + 1))
        _fight_boardings(battle, dice)
        for body in state.bodies.values():
            ground.fight(battle, body, dice)
        for transport in state.flights:
            invasion.fly(battle, transport, dice)


def stages_to_come(state: State) -> int:
    """How many more stages a boarding can fight before the last round ends (9.3, H7)."""
    rounds = state.options.rounds - state.round
    if state.options.boarding_stages is BoardingStages.EACH_ROUND:
        return rounds
    return 2 * rounds + (state.turn == state.seats[0])


def _fight_boardings(battle: Battle, dice: Dice) -> None:
    for ship in battle.state.boardings:
        boarding.fight_stage(battle, ship, dice)
