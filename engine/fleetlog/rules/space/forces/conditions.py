"""What has become of each unit, troop and body."""

from collections.abc import Iterator

from fleetlog.engine.ruleset import Condition, Survival
from fleetlog.rules.space.drawing.cards import TROOP_KINDS, UNIT_KINDS
from fleetlog.rules.space.kinds import BodyKind, TroopStatus, UnitStatus
from fleetlog.rules.space.state import State, Unit
from fleetlog.rules.space.words.terms import TERMS


def conditions(state: State) -> Iterator[Condition]:
    """A drifting ship is lost, as it is for the score (H8)."""
    for unit in state.units.values():
        yield Condition(unit.id, UNIT_KINDS[unit.kind], unit.seat, _survival(unit), unit.armour)
    for troop in state.troops.values():
        survival = Survival.LOST if troop.status is TroopStatus.DEAD else Survival.SURVIVED
        yield Condition(troop.id, TROOP_KINDS[troop.kind], troop.seat, survival)
    for body in state.bodies.values():
        survival = Survival.SURVIVED if body.owner == body.first_owner else Survival.CAPTURED
        yield Condition(body.id, TERMS[BodyKind][body.kind], body.owner, survival)


def _survival(unit: Unit) -> Survival:
    if unit.status in (UnitStatus.DESTROYED, UnitStatus.DRIFTING):
        return Survival.LOST
    return Survival.SURVIVED if unit.seat == unit.stats.first_seat else Survival.CAPTURED
