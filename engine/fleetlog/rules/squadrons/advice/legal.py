"""Every command that a seat may send now."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from fleetlog.engine import Action, Between, FreeText, Hundredths, OneOf, Option, Within
from fleetlog.rules.squadrons import commands as c
from fleetlog.rules.squadrons.chapters import attacks, break_tests, scoring, turns, victory
from fleetlog.rules.squadrons.scenario import Weapon
from fleetlog.rules.squadrons.state import Activation, Cause, Model, Squadron, State
from fleetlog.rules.squadrons.table import distance

_Actions = Iterator[Action[c.Command]]

_CROWD = 16
"""With more of one weapon than this, models that reach the same targets share an action."""

_MOST_OFFERED_POINTS = 10_000
"""For one objective. A form stops here, since more than any fleet is worth would be a slip."""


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
            yield from _reports(state, seat)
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
    reports = break_tests.possible_reports(state, squadron)
    apart, near = {}, {}
    for report in reports:
        test = break_tests.size_up(state, squadron, report)
        about = {"needed": test.needed, "factor": [each.factor.value for each in test.penalties]}
        others = (other for other in reports if other.out_of_command == report.out_of_command)
        surely_near = all(other.near_commodore for other in others)
        apart[report.out_of_command] = about | {"surely_near": surely_near}
        near[report.near_commodore] = {"dice": test.pool}
    choices = [
        OneOf(field, [Option(answer, facts[answer]) for answer in (False, True) if answer in facts])
        for field, facts in (("out_of_command", apart), ("near_commodore", near))
    ]
    return Action(reports[0], choices, concerns=squadron.id)


def _reports(state: State, seat: str) -> _Actions:
    """What a real table has to tell, apart from losses."""
    broken = (squadron for squadron in state.fleet(seat) if turns.can_rally(state, squadron))
    yield from (Action(c.ReportRally(squadron.id), concerns=squadron.id) for squadron in broken)
    own = list(state.forces(seat))
    choices = [_a_model("model", own), _one_of("half_hull", True, False)]
    yield Action(c.ReportDamage(own[0].id, half_hull=True), choices, secondary=True)
    if scoring.may_report_objective(state, seat):
        points = Between("points", 1, _MOST_OFFERED_POINTS)
        yield Action(c.ReportObjective(1), [points, FreeText("text")], secondary=True)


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
