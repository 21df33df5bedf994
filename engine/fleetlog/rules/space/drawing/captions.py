"""The words on a drawn map, and the part of the map that is worth drawing."""

from fleetlog.engine import Text
from fleetlog.rules.space.hexes import CENTRE, Hex
from fleetlog.rules.space.state import Boarding, Body, Flight, State, Unit
from fleetlog.rules.space.words.terms import term


def heading(state: State) -> Text:
    """The round, and whose turn it is."""
    if state.turn is None:
        text = Text("Round {round} of {rounds} is over", "Раунд {round} из {rounds} окончен")
    else:
        text = Text(
            "Round {round} of {rounds}, {seat}’s turn", "Раунд {round} из {rounds}, ходит {seat}"
        )
    return text.fill(round=state.round, rounds=state.options.rounds, seat=state.turn)


def health(unit: Unit) -> Text:
    """Its armour and its shield, briefly enough to fit a hex."""
    return Text("A{unit.armour} S{unit.shield}", "Б{unit.armour} Щ{unit.shield}").fill(unit=unit)


def _body(state: State, body: Body) -> Text:
    """Its owner, and each seat's troops on it."""
    landed = [troop.seat for troop in state.troops.values() if troop.body == body.id]
    troops = [f"{seat} {landed.count(seat)}" for seat in state.seats]
    return Text(
        "{id} ({kind}): held by {owner}; troops: {troops}",
        "{id} ({kind}): владелец — {owner}; войска: {troops}",
    ).fill(
        id=body.id, kind=term(body.kind), owner=body.owner or Text("nobody", "никто"), troops=troops
    )


def _boarding(ship: str, fight: Boarding) -> Text:
    """The stages so far."""
    return Text(
        "{fight.seat} boards {ship}: {fight.won}:{fight.lost} after"
        " {fight.fought} of {fight.stages}",
        "{fight.seat} берёт {ship} на абордаж:"
        " {fight.won}:{fight.lost} после {fight.fought} из {fight.stages}",
    ).fill(ship=ship, fight=fight)


def _flight(state: State, unit: str, descent: Flight) -> Text:
    """How far a transport has come."""
    return Text(
        "{unit} descends to {descent.body}: {descent.covered} of {length} cm",
        "{unit} снижается к {descent.body}: {descent.covered} из {length} см",
    ).fill(unit=unit, descent=descent, length=state.bodies[descent.body].atmosphere)


def notes(state: State) -> list[tuple[Text, str | None]]:
    """What the hexes cannot show, each with the seat that it concerns."""
    return [
        *((_body(state, each), each.owner) for each in state.bodies.values()),
        *((_boarding(ship, fight), fight.seat) for ship, fight in state.boardings.items()),
        *(
            (_flight(state, u, descent), state.units[u].seat)
            for u, descent in state.flights.items()
        ),
    ]


def action(state: State) -> list[Hex]:
    """The hexes that a drawing must include."""
    hexes = [at for unit in state.units.values() for at in unit.hexes]
    hexes += [at for each in state.bodies.values() for at in each.entry]
    return [*hexes, *state.debris] or [CENTRE]
