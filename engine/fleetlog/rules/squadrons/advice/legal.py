"""Every command that a seat may send now."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from fleetlog.engine import Action, Hundredths, OneOf, Option, Within
from fleetlog.rules.squadrons import commands as c
from fleetlog.rules.squadrons.chapters import attacks, break_tests, turns, victory
from fleetlog.rules.squadrons.scenario import Weapon
from fleetlog.rules.squadrons.state import Activation, Cause, Model, Squadron, State
from fleetlog.rules.squadrons.table import distance

_Actions = Iterator[Action[c.Command]]

_CROWD = 16
"""With more of one weapon than this, models that reach the same targets share an action."""


def actions(state: State, seat: str) -> _Actions:
    """Includes what the seat may do out of turn."""
    if victory.result(state):
        return
    if due := break_tests.due(state):
        yield from (_break_test(state, squadron) for squadron in due if squadron.seat == seat)
    else:
        if state.activation is None:
            yield from _between_activations(state, seat)
        elif state.activation.seat == seat:
            yield from _in_activation(state, state.activation)
        if state.refereed:
            broken = (s for s in state.fleet(seat) if turns.can_rally(state, s))
            yield from (Action(c.ReportRally(s.id), concerns=s.id) for s in broken)
    own = list(state.forces(seat))
    choices = [_a_model("model", own), _one_of("cause", *Cause)]
    yield Action(c.ReportLoss(own[0].id, Cause.DESTROYED), choices, secondary=True)


def _one_of(field: str, *values: object) -> OneOf:
    return OneOf(field, [Option(value) for value in values])


def _a_model(field: str, models: Iterable[Model]) -> OneOf:
    return OneOf(field, [Option(model.id, piece=model.id) for model in models])


def _break_test(state: State, squadron: Squadron) -> Action[c.Command]:
    if not state.refereed:
        return Action(c.BreakTest(squadron.id), concerns=squadron.id)
    near = (False, True) if break_tests.living_commodore(state, squadron.seat) else (False,)
    choices = [_one_of("out_of_command", False, True), _one_of("near_commodore", *near)]
    return Action(c.BreakTest(squadron.id, False, False), choices, concerns=squadron.id)


def _between_activations(state: State, seat: str) -> _Actions:
    up = turns.next_seat(state)
    if state.refereed or up == seat:
        yield from (Action(c.Activate(s.id), concerns=s.id) for s in turns.ready(state, seat))
    if state.refereed or up is None:
        yield Action(c.EndTurn())


def _in_activation(state: State, activation: Activation) -> _Actions:
    if not state.refereed:
        models = list(state.survivors(state.squadrons[activation.squadron]))
        moved = set(activation.moved)
        corner = (Hundredths(0), Hundredths(0))
        for model in models:
            if model.id not in moved:
                reach = Within("to", model.at, model.profile.move, corner, state.options.table, "″")
                yield Action(c.Move(model.id, model.at), [reach], piece=model.id)
        yield from _attacks(state, activation, models)
    yield Action(c.EndActivation())


def _attacks(state: State, activation: Activation, models: list[Model]) -> _Actions:
    enemies = list(state.forces(state.enemy_of(activation.seat)))
    loaded: dict[str, list[tuple[Model, Weapon]]] = {}
    for model in models:
        for weapon in model.profile.weapons:
            if weapon.id not in activation.fired.get(model.id, ()):
                loaded.setdefault(weapon.id, []).append((model, weapon))

    def in_range(gun: tuple[Model, Weapon]) -> list[Model]:
        model, weapon = gun
        return [enemy for enemy in enemies if attacks.dice_at(weapon, distance(model.at, enemy.at))]

    for name, guns in loaded.items():
        for targets, battery in groupby(guns, in_range):
            if not targets:
                continue
            if len(guns) <= _CROWD:
                yield from (_aimed(state, model, weapon, targets) for model, weapon in battery)
            else:
                firers = [model for model, _ in battery]
                choices = [_a_model("model", firers), _a_model("target", targets)]
                yield Action(c.Attack(firers[0].id, name, targets[0].id), choices, secondary=True)


def _aimed(state: State, model: Model, weapon: Weapon, targets: list[Model]) -> Action[c.Command]:
    options = []
    for target in targets:
        gap = distance(model.at, target.at)
        about = {
            "distance": gap / 100,
            "band": attacks.band_at(gap),
            "dice": attacks.pool_of(state, model, attacks.dice_at(weapon, gap))[0],
            "counter_fire": attacks.fires_back(state, target, gap),
        }
        options.append(Option(target.id, about, piece=target.id))
    attack = c.Attack(model.id, weapon.id, targets[0].id)
    return Action(attack, [OneOf("target", options)], piece=model.id)
