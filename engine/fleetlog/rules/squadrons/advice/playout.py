"""The playout policy: a whole activation, a model at a time, with no list of legal actions."""

from collections.abc import Iterator

from fleetlog.engine import Hundredths, Position
from fleetlog.engine.bot import Luck
from fleetlog.rules.squadrons import commands as c
from fleetlog.rules.squadrons.chapters import attacks, break_tests, turns
from fleetlog.rules.squadrons.state import Model, State
from fleetlog.rules.squadrons.table import Point, distance, inches

Commands = Iterator[c.Command]

_CLOSE_ENOUGH = inches(7)
"""Inside the first range band."""


def attack(position: Position[State], seat: str, luck: Luck) -> Commands:
    """A squadron closes on the enemy nearest to its leader, and each weapon takes its best shot."""
    state = position.state
    if state.refereed:
        return
    if due := break_tests.due(state):
        yield from (c.BreakTest(squadron.id) for squadron in due if squadron.seat == seat)
        return
    if state.activation is None:
        if not (ready := turns.ready(state, seat)):
            yield c.EndTurn()
            return
        yield c.Activate(ready[luck.randint(0, len(ready) - 1)].id)
        state = position.state
    assert state.activation is not None
    models = list(state.survivors(state.squadrons[state.activation.squadron]))
    if models:
        enemies = (enemy.at for enemy in state.forces(state.enemy_of(seat)))
        goal = min(enemies, key=lambda at: distance(models[0].at, at))
        for model in models:
            if model.id not in state.activation.moved and (to := _closer(model, goal)):
                yield c.Move(model.id, to)
            yield from _shots(position, model.id)
    yield c.EndActivation()


def toward(at: Point, goal: Point, length: int) -> Point:
    """The point at most that far along the line to the goal, or away from it if it is negative."""
    share = length / (distance(at, goal) or 1)
    return Point(
        Hundredths(at.x + int((goal.x - at.x) * share)),
        Hundredths(at.y + int((goal.y - at.y) * share)),
    )


def _closer(model: Model, goal: Point) -> Point | None:
    length = min(distance(model.at, goal) - _CLOSE_ENOUGH, model.profile.move)
    return toward(model.at, goal, length) if length > 0 else None


def _shots(position: Position[State], name: str) -> Commands:
    for weapon in position.state.models[name].profile.weapons:
        state = position.state
        model = state.models[name]
        assert state.activation is not None
        if model.is_lost or weapon.id in state.activation.fired.get(name, ()):
            continue
        best, target = 0.0, None
        for enemy in state.forces(state.enemy_of(model.seat)):
            if dice := attacks.dice_at(weapon, distance(model.at, enemy.at)):
                promise = dice / (min(attacks.ratings(enemy)) * enemy.hull)
                if promise > best:
                    best, target = promise, enemy
        if target:
            yield c.Attack(name, weapon.id, target.id)
