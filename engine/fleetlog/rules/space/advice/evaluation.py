"""Who is likely to win an unfinished battle. None of this is a rule."""

from math import tanh

from fleetlog.rules.space.advice.odds import takes_ship
from fleetlog.rules.space.chapters import rounds, victory
from fleetlog.rules.space.chapters.boarding import is_commando
from fleetlog.rules.space.kinds import UnitStatus
from fleetlog.rules.space.state import Body, State, Unit

_STURDY = 12
"""The armour and shield of a unit that is as likely as not to outlive the battle."""
_CLEAR_LEAD = 0.15
"""As a share of all the units' points."""


def evaluate(state: State, seat: str) -> float:
    """The score, with the points that damage, boardings and landings are likely to bring."""
    points: dict[str, float] = {**victory.scores(state)}
    to_come = min(state.options.rounds - state.round + 1, 4) / 4
    for unit in state.units.values():
        if unit.status is UnitStatus.ACTIVE:
            frailty = _STURDY / (_STURDY + unit.armour + unit.shield)
            points[state.enemy_of(unit.seat)] += to_come * frailty * worth(state, unit)
    for ship, boarding in state.boardings.items():
        stages = boarding.stages - boarding.fought
        if stages <= rounds.stages_to_come(state):
            lead, ties = boarding.won - boarding.lost, state.options.boarding_ties
            chance = float(takes_ship(stages, len(boarding.parties), ties, lead))
            squads = sum(state.troops[name].points for name in boarding.squads)
            prize = state.units[ship]
            points[boarding.seat] += chance * (prize.stats.points + worth(state, prize))
            points[prize.seat] += (1 - chance) * squads
    for body in state.bodies.values():
        for invader in state.seats:
            if invader != body.owner:
                points[invader] += to_come * _invasion(state, body, invader) * body.points
    stakes = sum(unit.stats.points for unit in state.units.values()) + 1
    return tanh((points[seat] - points[state.enemy_of(seat)]) / (_CLEAR_LEAD * stakes) / 2)


def horizon(state: State) -> int:
    """Four rounds. A capture can overturn a battle late, so with commandos it is twelve."""
    aboard = (name for unit in state.on_map() for name in unit.hangar_troops)
    can_board = any(is_commando(state.troops[name]) for name in aboard)
    return 24 if can_board else 8


def worth(state: State, unit: Unit) -> int:
    """What the enemy would score for the unit and all that it carries."""
    troops = sum(state.troops[name].points for name in (*unit.troops, *unit.hangar_troops))
    craft = sum(state.units[name].stats.points for name in unit.hangar_craft)
    return unit.stats.points + troops + craft


def _invasion(state: State, body: Body, seat: str) -> float:
    """Roughly the chance that the troops who are down, or on their way down, take the body."""
    landed = [t for t in state.troops.values() if t.body == body.id]
    flying = (state.units[name] for name, flight in state.flights.items() if flight.body == body.id)
    attackers = sum(t.seat == seat for t in landed) + sum(
        len(u.troops) for u in flying if u.seat == seat
    )
    defenders = sum(t.seat != seat for t in landed)
    return attackers**3 / (attackers**3 + defenders**3) if attackers else 0
