"""One force in its seat's zone, as its player moves it about before the game."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from fleetlog.engine.base import malformed
from fleetlog.engine.base.refusal import Refusal, inside
from fleetlog.engine.base.values import Id, Json
from fleetlog.engine.forces import reasons
from fleetlog.engine.forces.checking import checked_for
from fleetlog.engine.forces.tables import Table
from fleetlog.engine.ruleset.drawing import Picture
from fleetlog.engine.ruleset.forces import Point


@attrs.frozen
class Deployed:
    """A force with a place for each unit that needs one."""

    table: Table
    seat: str
    force: Any
    places: Mapping[str, Any]

    def document(self) -> Json:
        """The deployment in JSON's types."""
        return {name: self.table.codec.json(place) for name, place in self.places.items()}

    def pieces(self) -> dict[str, str]:
        """The units that have places, by their ids in the picture."""
        names = self.table.names({self.seat: self.force})[self.seat]
        return {names[unit]: unit for unit in self.places}

    def picture(self) -> Picture | None:
        """The table with this force and its zone, or None if it is a real table."""
        table = self.table.joined({self.seat: self.force}, {self.seat: self.places})
        return table.forces.picture(table.setup, table.seats, [table.side(self.seat)])


def deploy_force(
    table: Table, seat: str, force: object, deployment: object = None, *, mend: bool = False
) -> Deployed:
    """Checks a force and the places given for it, and finds places for its other units.

    With `mend`, a deployment that no longer suits the force or the table is begun afresh.
    """
    side, forces = table.side(seat), table.forces
    value = checked_for(table, force, seat)
    automatic = forces.deploy(table.setup, side, value, {})
    with inside("deployment"):
        kind: Any = Mapping[Id, forces.place]  # type: ignore[name-defined]
        given = table.codec.read({} if deployment is None else deployment, kind)
        try:
            for unit in given if automatic and not mend else ():
                if unit not in automatic:
                    raise reasons.NO_SUCH_UNIT(id=unit)
            wanted = {unit: place for unit, place in given.items() if unit in automatic}
            places = forces.deploy(table.setup, side, value, wanted) if wanted else automatic
        except Refusal:
            if not mend:
                raise
            places = automatic
    return Deployed(table, seat, value, places)


def move_unit(deployed: Deployed, piece: str, to: Point) -> Deployed:
    """Puts a unit where a tap on the picture asks, or refuses."""
    unit = _unit(deployed, piece)
    places = deployed.table.forces.moved(deployed.force, unit, deployed.places[unit], to)
    return _at_first_allowed(deployed, unit, places)


def turn_unit(deployed: Deployed, piece: str, *, left: bool) -> Deployed:
    """Turns a unit to the next facing that it has room for, or refuses."""
    unit, turned = _unit(deployed, piece), deployed.table.forces.turned
    if turned is None:
        raise reasons.CANNOT_TURN()
    return _at_first_allowed(deployed, unit, turned(deployed.places[unit], left))


def _unit(deployed: Deployed, piece: str) -> str:
    if (unit := deployed.pieces().get(piece)) is None:
        raise reasons.NO_SUCH_UNIT(id=malformed.shortened(piece))
    return unit


def _at_first_allowed(deployed: Deployed, unit: str, places: Iterable[Any]) -> Deployed:
    table, refusals = deployed.table, []
    others = {name: place for name, place in deployed.places.items() if name != unit}
    for place in places:
        try:
            # The unit comes last, so that a refusal speaks of it and not of its neighbour.
            wanted = {**others, unit: place}
            table.forces.deploy(table.setup, table.side(deployed.seat), deployed.force, wanted)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return attrs.evolve(deployed, places={**deployed.places, unit: place})
    refusals[0].field = None
    raise refusals[0]
