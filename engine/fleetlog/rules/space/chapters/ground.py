"""10.1 and H6: the fight for a body's base."""

from fleetlog.engine import Dice
from fleetlog.rules.space import events as e
from fleetlog.rules.space.chapters.boarding import roll_tally
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.state import Body, State, Troop


def fight(battle: Battle, body: Body, dice: Dice) -> None:
    """Each other seat with ready troops attacks once, unless the body has just changed hands."""
    for seat in battle.state.seats:
        state = battle.state
        ready = [troop for troop in _troops_on(state, body, seat) if troop.ready <= state.round]
        if seat == body.owner or not ready:
            continue
        if state.bodies[body.id].owner != body.owner:
            battle.add(e.AttackHeld(body.id, seat))
            continue
        if defenders := _troops_on(state, body, body.owner):
            battle.add(_attack(body, ready, defenders, dice))
        if not _troops_on(battle.state, body, body.owner):
            battle.add(e.BodyTaken(body.id, seat, body.owner))


def _attack(body: Body, ready: list[Troop], defenders: list[Troop], dice: Dice) -> e.GroundFought:
    """The lower total loses its last unit in scenario order, and a tie costs nothing."""
    attacker = roll_tally(dice, ready[0].seat, len(ready), "attack_base", body.id)
    defender = roll_tally(dice, defenders[0].seat, len(defenders), "defend_base", body.id)
    if attacker.total == defender.total:
        return e.GroundFought(body.id, attacker, defender)
    losers = ready if attacker.total < defender.total else defenders
    return e.GroundFought(body.id, attacker, defender, losers[-1].id)


def _troops_on(state: State, body: Body, seat: str | None) -> list[Troop]:
    return [t for t in state.troops.values() if t.body == body.id and t.seat == seat]
