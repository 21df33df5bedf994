"""What the searching bot tries. It settles one model at a time: its move, and its shots."""

from collections.abc import Iterator
from math import cos, hypot, sin, tau

from attrs import evolve as changed

from fleetlog.engine import Hundredths, Plan
from fleetlog.rules.squadrons import commands as c
from fleetlog.rules.squadrons.advice.evaluation import shot
from fleetlog.rules.squadrons.advice.playout import toward
from fleetlog.rules.squadrons.chapters import attacks, break_tests, turns
from fleetlog.rules.squadrons.scenario import Weapon
from fleetlog.rules.squadrons.state import Activation, Model, State
from fleetlog.rules.squadrons.table import Point, distance, inches

SquadronsPlan = Plan[State, c.Command]

_LARGEST = 400
"""In models and weapons. A larger battle is left to the quick bot."""
_WATCHED = 10
"""How many of the nearest enemies, and friends, a move is weighed against."""
_HEADINGS = 12
_CAUTION = (1.0, 0.4, 2.5)
"""How much a risk weighs against an equal gain. The search tries each."""
_NEXT_TURN = 0.4
_ELBOW_ROOM = inches(2)


def plans(state: State, seat: str) -> list[SquadronsPlan]:
    """A real table's game, with no places to weigh, is left to the quick bot too."""
    size = sum(1 + len(model.profile.weapons) for model in state.models.values())
    if state.refereed or size > _LARGEST:
        return []
    if due := break_tests.due(state):
        return [Plan(c.BreakTest(next(squadron.id for squadron in due if squadron.seat == seat)))]
    activation = state.activation
    if activation is None:
        ready: list[SquadronsPlan] = [Plan(c.Activate(s.id)) for s in turns.ready(state, seat)]
        return ready or [Plan(c.EndTurn())]
    for model in state.survivors(state.squadrons[activation.squadron]):
        if model.id not in activation.moved:
            return _moves(state, activation, model)
        if attack := _best_attack(state, activation, model):
            return [Plan(attack)]
    return [Plan(c.EndActivation())]


def _unfired(activation: Activation, model: Model) -> list[Weapon]:
    return [w for w in model.profile.weapons if w.id not in activation.fired.get(model.id, ())]


def _best_attack(state: State, activation: Activation, model: Model) -> c.Attack | None:
    shots = [
        (shot(state, model, weapon, enemy, distance(model.at, enemy.at)), weapon.id, enemy.id)
        for weapon in _unfired(activation, model)
        for enemy in state.forces(state.enemy_of(model.seat))
    ]
    gain, weapon, target = max(shots, default=(0, "", ""))
    return c.Attack(model.id, weapon, target) if gain > 0 else None


def _moves(state: State, activation: Activation, model: Model) -> list[SquadronsPlan]:
    """The best place for each degree of caution. A shot that is best from here comes first."""
    field = _Field(state, model, _unfired(activation, model))
    here = field.shots(model.at)
    outlooks = [(at, field.shots(at), field.promise(at), field.risk(at)) for at in field.places()]
    stays = changed(state, activation=changed(activation, moved=(*activation.moved, model.id)))
    found: list[SquadronsPlan] = []
    for caution in _CAUTION:
        at, there, _, _ = max(outlooks, key=lambda o: max(o[1], here) + o[2] - caution * o[3])
        if here >= there and (attack := _best_attack(state, activation, model)):
            plan: SquadronsPlan = Plan(attack)
        else:
            plan = Plan(None, state=stays) if at == model.at else Plan(c.Move(model.id, at))
        if plan not in found:
            found.append(plan)
    return found


class _Field:
    """What each place on the table is worth to one model, in points."""

    def __init__(self, state: State, model: Model, unfired: list[Weapon]) -> None:
        self._state = state
        self._model = model
        self._unfired = unfired
        self._enemies = self._nearest(state.enemy_of(model.seat))
        self._friends = self._nearest(model.seat)
        self._is_last_turn = state.turn >= state.options.turns
        self._advances = self._enemy_advances()
        self._leader = break_tests.command_model(state, state.squadrons[model.squadron])
        self._worths: dict[tuple[str, str, str, int], float] = {}
        self._threats = [
            (enemy, hypot(*(self._threat(enemy, friend, friend.at) for friend in self._friends)))
            for enemy in self._enemies
            if not (self._is_last_turn and state.squadrons[enemy.squadron].activated)
        ]

    def places(self) -> list[Point]:
        """Where it is, two rings around that, and the edges of the range bands of the enemies."""
        model, table = self._model, self._state.options.table
        others = [*self._enemies, *self._friends]
        return [model.at] + [
            at
            for at in self._around()
            if table.holds(at)
            and distance(model.at, at) <= model.profile.move
            and all(distance(at, other.at) >= _ELBOW_ROOM for other in others)
        ]

    def shots(self, at: Point) -> float:
        """What it would gain from there with the weapons that it has yet to fire."""
        return sum(self._best_shot(weapon, at, 0) for weapon in self._unfired)

    def promise(self, at: Point) -> float:
        """What it could gain next turn, and a little for keeping near the enemy and in command."""
        model, leader = self._model, self._leader
        if self._is_last_turn:
            return 0
        gain = sum(self._best_shot(w, at, model.profile.move) for w in model.profile.weapons)
        far = min(distance(at, enemy.at) for enemy in self._enemies) / inches(100)
        strays = (
            leader
            and leader is not model
            and distance(at, leader.at) > self._state.options.command_range
        )
        return _NEXT_TURN * gain - far - (model.profile.points / 50 if strays else 0)

    def risk(self, at: Point) -> float:
        """What the enemy would gain by it. A gun that has better targets adds little."""
        model = self._model
        return sum(
            hypot(self._threat(e, model, at), others) - others for e, others in self._threats
        )

    def _around(self) -> Iterator[Point]:
        start, move = self._model.at, self._model.profile.move
        for length in (move - 2, move // 2):
            for angle in (tau * heading / _HEADINGS for heading in range(_HEADINGS)):
                x, y = start.x + int(length * cos(angle)), start.y + int(length * sin(angle))
                yield Point(Hundredths(x), Hundredths(y))
        for enemy in self._enemies:
            gap = distance(start, enemy.at)
            band = attacks.band_at(gap)
            for edge in range(max(band - 2, 1), band + 1):
                yield toward(start, enemy.at, gap - edge * attacks.BAND + inches(1) // 4)

    def _nearest(self, seat: str) -> list[Model]:
        others = (other for other in self._state.forces(seat) if other is not self._model)
        return sorted(others, key=lambda other: distance(self._model.at, other.at))[:_WATCHED]

    def _enemy_advances(self) -> bool:
        """An enemy that has had its chance, and has moved nothing, is expected to stay."""
        state, seat = self._state, self._state.enemy_of(self._model.seat)
        had_chance = state.turn > 1 or any(squadron.activated for squadron in state.fleet(seat))
        return not had_chance or any(
            m.at != m.profile.at for m in state.models.values() if m.seat == seat
        )

    def _best_shot(self, weapon: Weapon, at: Point, move: int) -> float:
        gaps = ((enemy, distance(at, enemy.at) - move) for enemy in self._enemies)
        return max(0, *(self._shot(self._model, weapon, enemy, gap) for enemy, gap in gaps))

    def _threat(self, enemy: Model, target: Model, at: Point) -> float:
        gap = distance(enemy.at, at) - (enemy.profile.move if self._advances else 0)
        return sum(max(self._shot(enemy, w, target, gap), 0) for w in enemy.profile.weapons)

    def _shot(self, model: Model, weapon: Weapon, target: Model, gap: int) -> float:
        key = (model.id, weapon.id, target.id, attacks.band_at(Hundredths(gap)))
        if key not in self._worths:
            self._worths[key] = shot(self._state, model, weapon, target, gap)
        return self._worths[key]
