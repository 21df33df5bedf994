"""The words on a drawn map, and the part of the map that is worth drawing."""

from fleetlog.engine import Footnote, Text
from fleetlog.rules.space.hexes import CENTRE, Hex
from fleetlog.rules.space.state import Boarding, Body, Flight, State


def heading(state: State) -> Text:
    """The round, and whose turn it is."""
    if state.turn is None:
        text = Text("Round {round} of {rounds} is over", "Раунд {round} из {rounds} окончен")
    else:
        text = Text(
            "Round {round} of {rounds}, {seat}’s turn", "Раунд {round} из {rounds}, ходит {seat}"
        )
    return text.fill(round=state.round, rounds=state.options.rounds, seat=state.turn)


def notes(state: State) -> list[Footnote]:
    """What the hexes cannot show."""
    return [
        *(_body(state, body) for body in state.bodies.values()),
        *(_boarding(ship, fight) for ship, fight in state.boardings.items()),
        *(_flight(state, unit, descent) for unit, descent in state.flights.items()),
    ]


def holder(body: Body) -> Text:
    """Who owns it."""
    if body.owner:
        return Text("held by {owner}", "владелец — {owner}").fill(owner=body.owner)
    return Text("held by nobody", "без владельца")


def _body(state: State, body: Body) -> Footnote:
    """Its owner, and each seat's troops on it."""
    text = holder(body)
    landed = [troop.seat for troop in state.troops.values() if troop.body == body.id]
    if troops := [f"{seat} {landed.count(seat)}" for seat in state.seats if seat in landed]:
        with_troops = Text("{held}; troops: {troops}", "{held}; войска: {troops}")
        text = with_troops.fill(held=text, troops=troops)
    return Footnote(body.id, text, body.owner)


def _boarding(ship: str, fight: Boarding) -> Footnote:
    """The stages so far."""
    text = Text(
        "boarded by {fight.seat}, {fight.won}:{fight.lost} after {fight.fought} of {fight.stages}",
        "{fight.seat} ведёт абордаж, {fight.won}:{fight.lost}"
        " после {fight.fought} из {fight.stages}",
    ).fill(fight=fight)
    return Footnote(ship, text, fight.seat, (fight.fought, fight.stages))


def _flight(state: State, unit: str, descent: Flight) -> Footnote:
    """How far a transport has come."""
    length = state.bodies[descent.body].atmosphere
    text = Text(
        "descends to {descent.body}, {descent.covered} of {length} cm",
        "снижается к {descent.body}, {descent.covered} из {length} см",
    ).fill(descent=descent, length=length)
    return Footnote(unit, text, state.units[unit].seat, (descent.covered, length))


def action(state: State) -> list[Hex]:
    """The hexes that a drawing must include."""
    hexes = [at for unit in state.units.values() for at in unit.hexes]
    hexes += [at for each in state.bodies.values() for at in each.entry]
    return [*hexes, *state.debris] or [CENTRE]
