"""How much a bot wants each legal command. None of this is a rule."""

from itertools import islice

from fleetlog.rules.squadrons import commands as c
from fleetlog.rules.squadrons.chapters import attacks, break_tests
from fleetlog.rules.squadrons.state import Cause, Model, State
from fleetlog.rules.squadrons.table import Point, distance, inches

_NEVER, _IDLE, _WANTED, _FIRST = -1, 0, 1, 1_000_000
_CLOSE_ENOUGH = inches(6)
_REFEREED_TURNS = 6
_WATCHED = 32
"""How many enemies a move is weighed against, which keeps a huge battle playable."""
_ELBOW_ROOM = inches(3)
"""Models this far apart are drawn apart, so that a tap picks the right one."""
_AVOIDED = 128


def appraise(state: State, seat: str, command: c.Command) -> int:
    """A squadron closes, then fires, and only then ends its activation."""
    match command:
        case c.BreakTest() | c.Activate():
            return _WANTED
        case c.Move():
            return _move(state, command)
        case c.Attack():
            return _attack(state, command)
        case c.ReportLoss():
            return _loss(state, seat, command) if state.refereed else _NEVER
        case c.ReportRally():
            return _NEVER if state.squadrons[command.squadron].tested else _WANTED
        case c.ReportDamage() | c.ReportObjective():
            return _NEVER
        case _:
            return _IDLE


def _move(state: State, command: c.Move) -> int:
    model = state.models[command.model]
    enemies = [enemy.at for enemy in islice(state.forces(state.enemy_of(model.seat)), _WATCHED)]
    leader = break_tests.command_model(state, state.squadrons[model.squadron]) or model

    def unease(at: Point) -> int:
        to_enemy = max(min(distance(at, enemy) for enemy in enemies) - _CLOSE_ENOUGH, 0)
        straying = max(distance(at, leader.at) - state.options.command_range, 0)
        return to_enemy if model is leader else to_enemy + 2 * straying

    gain = unease(model.at) - unease(command.to)
    if gain <= 0 or _is_taken(state, model, command.to):
        return _NEVER
    # The command model goes first, so that the others can keep station on it.
    return _FIRST * (2 if model is leader else 1) + gain


def _is_taken(state: State, model: Model, place: Point) -> bool:
    others = (other for other in islice(state.models.values(), _AVOIDED) if other is not model)
    return any(
        abs(other.at.x - place.x) < _ELBOW_ROOM and distance(other.at, place) < _ELBOW_ROOM
        for other in others
    )


def _attack(state: State, command: c.Attack) -> int:
    model, target = state.models[command.model], state.models[command.target]
    weapon = attacks.weapon_of(model, command.weapon)
    pool, _ = attacks.pool_of(state, model, attacks.dice_at(weapon, distance(model.at, target.at)))
    return _WANTED + 100 * pool // (min(attacks.ratings(target)) * target.hull)


def _loss(state: State, seat: str, command: c.ReportLoss) -> int:
    """With no real table to report from, the bot wears its fleet down at a steady pace."""
    if state.activation is None or state.activation.seat != seat:
        return _NEVER
    fleet = state.fleet(seat)
    starting = sum(len(squadron.models) for squadron in fleet)
    lost = starting - len(list(state.forces(seat)))
    activations = (state.turn - 1) * len(fleet) + sum(squadron.activated for squadron in fleet)
    if lost * _REFEREED_TURNS * len(fleet) >= starting * activations:
        return _NEVER
    spares_commodore = command.model != state.commodores.get(seat)
    in_the_fight = state.models[command.model].squadron == state.activation.squadron
    return _WANTED + 4 * spares_commodore + 2 * in_the_fight + (command.cause is Cause.DESTROYED)
