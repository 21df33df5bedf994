"""Why a shuttle cannot dock yet, or a transport descend."""

from collections.abc import Iterator

from fleetlog.engine import Text
from fleetlog.rules.space.chapters import boarding, invasion
from fleetlog.rules.space.hexes import gap
from fleetlog.rules.space.kinds import Purpose, UnitStatus
from fleetlog.rules.space.state import State, Unit

_NO_SHIP = Text("There is no enemy ship to dock with.", "Брать на абордаж некого.")
_TOO_FAR = Text(
    "It can dock once it is within one hex of an enemy ship. "
    "The nearest, {ship}, is {gap:hex|hexes} away.",
    "На абордаж можно идти с соседнего с кораблём противника гекса. "
    "До ближайшего, {ship}, — {gap:гекс|гекса|гексов}.",
)
_NOT_YET = Text("It cannot descend yet. {why}", "Снижаться пока нельзя. {why}")


def prospects(state: State, unit: Unit) -> Iterator[Text]:
    """Nothing for a unit that carries no troops, or that can put them to use now."""
    if unit.status is not UnitStatus.ACTIVE or not unit.troops:
        return
    if unit.stats.purpose is Purpose.BOARDING:
        yield from _docking(state, unit)
    elif state.bodies:
        nearest = min(state.bodies.values(), key=lambda body: gap([unit.bow], body.entry))
        if refusal := invasion.descent_refusal(state, unit, nearest):
            yield _NOT_YET.fill(why=refusal.text)


def _docking(state: State, shuttle: Unit) -> Iterator[Text]:
    ships = (ship for ship in state.on_map() if boarding.can_be_boarded(ship, shuttle.seat))
    nearest = min(((gap(shuttle.hexes, ship.hexes), ship.id) for ship in ships), default=None)
    if nearest is None:
        yield _NO_SHIP
    elif nearest[0] > 1:
        yield _TOO_FAR.fill(gap=nearest[0], ship=nearest[1])
