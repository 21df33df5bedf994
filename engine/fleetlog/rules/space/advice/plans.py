"""What the searching bot tries. It settles one thing at a time: a shot, a move, a launch."""

from collections.abc import Callable, Iterator

from fleetlog.engine import Plan, Policy
from fleetlog.rules.space import commands as c
from fleetlog.rules.space.advice import aims, playout
from fleetlog.rules.space.advice.evaluation import worth
from fleetlog.rules.space.advice.playout import attack, evade, hold, stand_off
from fleetlog.rules.space.advice.steering import Steps
from fleetlog.rules.space.advice.survey import Outlook, Survey
from fleetlog.rules.space.hexes import gap
from fleetlog.rules.space.kinds import Fate, UnitStatus
from fleetlog.rules.space.state import State, Unit

SpacePlan = Plan[State, c.Command]

_LARGEST = 600
"""In units, troops, hexes and weapons. A larger battle is left to the quick bot."""
_MOST_TARGETS = 3
_NEAR = 5
_ROUNDS_TO_CLOSE = 3
_SHOTS, _MOVES = 0.1, 0.45
"""Their shares of a turn's work. The moves' is split by what each unit is worth."""


def plans(state: State, seat: str) -> list[SpacePlan]:
    """Shots come first. Then each unit in turn moves, and launches or lands what it carries."""
    if _size(state) > _LARGEST:
        return []
    if prizes := state.prizes:
        ship = next(ship for ship in prizes if state.boardings[ship].seat == seat)
        return [Plan(c.DecidePrize(ship, fate)) for fate in (Fate.CAPTURE, Fate.DESTROY)]
    own = [u for u in state.units.values() if u.seat == seat and u.status is UnitStatus.ACTIVE]
    for unit in own:
        if shots := _shots(state, unit, _SHOTS / (sum(len(u.weapons) for u in own) or 1)):
            return shots
    for unit in own:
        if unit.troops and (arrival := playout.arrival_of(state, unit)):
            return [Plan(arrival)]
    # Large units go first, so a unit that was left where it stood comes before the last to move.
    own.sort(key=lambda unit: not unit.is_large)
    done = max((place for place, unit in enumerate(own) if unit.id in state.moved), default=-1)
    for place, unit in enumerate(own):
        if (place > done or not unit.is_large) and playout.can_move(state, unit):
            stakes = sum(worth(state, u) + 1 for u in own if u.stats.speed)
            return _moves(state, unit, _MOVES * (worth(state, unit) + 1) / stakes)
        if unit.hangars and (launch := playout.launch_from(state, unit)):
            return [Plan(launch)]
    return [Plan(c.EndTurn())]


def opponents(state: State, seat: str) -> list[Policy[State, c.Command]]:
    """An enemy may attack or wait. One that has had time to close in, and has not, is waiting."""
    large = [unit for unit in state.on_map() if unit.is_large]
    own = [at for unit in large if unit.seat == seat for at in unit.hexes]
    is_near = own and any(gap(own, u.hexes) <= _NEAR for u in large if u.seat != seat)
    return [attack, hold] if is_near or state.round <= _ROUNDS_TO_CLOSE else [hold]


def _size(state: State) -> int:
    units = sum(1 + len(unit.hexes) + len(unit.weapons) for unit in state.units.values())
    return units + len(state.troops) + sum(len(body.entry) for body in state.bodies.values())


def _shots(state: State, unit: Unit, share: float) -> list[SpacePlan]:
    """The likeliest targets of the unit's first weapon that has any."""
    for weapon in aims.loaded(unit):
        targets = [
            enemy
            for enemy in state.units.values()
            if enemy.seat != unit.seat
            and enemy.status is UnitStatus.ACTIVE
            and enemy.id not in state.boardings
            and gap(unit.hexes, enemy.hexes) <= weapon.range
        ]
        if targets and weapon.id not in state.fired.get(unit.id, ()):
            targets.sort(key=lambda u: -(worth(state, u) + 1) / (u.armour + u.shield) ** 2)
            shots = (c.Fire(unit.id, weapon.id, u.id) for u in targets[:_MOST_TARGETS])
            return [Plan(shot, share=share) for shot in shots]
    return []


def _moves(state: State, unit: Unit, share: float) -> list[SpacePlan]:
    stays = state._replace(moved=(*state.moved, unit.id))
    return [
        Plan(c.Move(unit.id, steps), then, None, share) if steps else Plan(None, then, stays, share)
        for steps, then in dict.fromkeys(_ideas(state, unit))
    ]


def _ideas(state: State, unit: Unit) -> Iterator[tuple[Steps, Policy[State, c.Command]]]:
    """Moves of different kinds, each with the way of fighting that it suits."""
    survey = Survey(state, unit)
    plain, rams = survey.moves()
    post = survey.post()

    def best(merit: Callable[[Outlook], float]) -> Steps:
        return max(plain, key=merit).course.steps

    nearest = best(lambda o: -100 * o.remoteness - o.danger)
    guarded = best(lambda o: o.offence - o.danger - o.remoteness / 4)
    sniping = best(lambda o: o.offence - o.exposure - o.remoteness / 4)
    safest = best(lambda o: o.clearance - o.danger)
    posted = best(
        lambda o: (
            -o.exposure / 4
            - 4 * o.course.at.distance(post)
            - o.course.at.step(o.course.facing).distance(post)
        )
    )
    yield from ((r.steps, attack) for r in rams if r.rams and aims.ram_damage(state, unit, r.rams))
    if not unit.is_large and not unit.troops:
        yield guarded, attack
    yield nearest, attack
    yield playout.keep_clear(state, unit), evade
    yield from ((ram.steps, attack) for ram in rams)
    yield guarded, attack
    yield safest, evade
    yield posted, playout.man_post(unit.id, post)
    yield sniping, stand_off
    yield (), attack
    yield guarded, stand_off
    yield safest, stand_off
    yield sniping, attack
    yield playout.keep_range(state, unit), stand_off
    yield (), hold
    yield nearest, evade
    yield best(lambda o: 4 * o.offence - o.danger - o.remoteness / 4), attack
    yield safest, attack
