"""Chapter 9: boarding."""

from fleetlog.engine import Dice
from fleetlog.rules.space import events as e
from fleetlog.rules.space import reasons
from fleetlog.rules.space.chapters import hangars, lookup, wrecks
from fleetlog.rules.space.commands import DecidePrize, Dock, LaunchShuttle
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.hexes import gap
from fleetlog.rules.space.kinds import LIGHT_SHIPS, SHIPS, Fate, Purpose, TroopKind, UnitStatus
from fleetlog.rules.space.scenario import BoardingTies
from fleetlog.rules.space.state import Troop, Unit

COMMANDO_POINTS = 100
D20 = 20


def is_commando(troop: Troop) -> bool:
    """9.1: armoured infantry costing 100 or more."""
    return troop.kind is TroopKind.ARMOURED_INFANTRY and troop.points >= COMMANDO_POINTS


def launch(battle: Battle, seat: str, command: LaunchShuttle) -> None:
    """9.1: a ship launches one commando squad from its hangars."""
    carrier = lookup.acting_unit(battle.state, seat, command.carrier, "carrier")
    squads = lookup.troops_among(
        battle.state, command.troops, carrier.hangar_troops, reasons.SQUAD_NOT_IN_HANGARS, "troops"
    )
    if carrier.kind not in SHIPS:
        raise reasons.ONLY_SHIPS_BOARD(unit=carrier.id).at("carrier")
    if len(squads) != 1:
        raise reasons.ONE_SQUAD(got=len(squads)).at("troops")
    if not is_commando(squads[0]):
        raise reasons.NOT_COMMANDO(troop=squads[0].id).at("troops")
    hangars.make_shuttle(battle, carrier, command, "9.1")


def can_be_boarded(unit: Unit, by: str) -> bool:
    """9.2: an enemy ship, and here a drifting one is no enemy."""
    return unit.seat != by and unit.kind in SHIPS and unit.status is UnitStatus.ACTIVE


def dock(battle: Battle, seat: str, command: Dock) -> None:
    """9.2: from within one hex, with no roll."""
    shuttle = lookup.acting_unit(battle.state, seat, command.shuttle, "shuttle")
    ship = lookup.unit_on_map(battle.state, command.target, "target")
    if shuttle.stats.purpose is not Purpose.BOARDING:
        raise reasons.CANNOT_DOCK(unit=shuttle.id).at("shuttle")
    if not can_be_boarded(ship, seat):
        raise reasons.CANNOT_BE_BOARDED(unit=ship.id).at("target")
    if gap(shuttle.hexes, ship.hexes) > 1:
        raise reasons.TOO_FAR_TO_DOCK(unit=shuttle.id, other=ship.id).at("target")
    under_way = battle.state.boardings.get(ship.id)
    squads = 1 + (len(under_way.parties) if under_way else 0)
    (squad,) = shuttle.troops
    battle.add(e.Docked(shuttle.id, squad, ship.id, shuttle.bow, squads, ship.stats.segments))


def bonus(units: int) -> int:
    """9.4 and H6: 2 for each unit after the first."""
    return 2 * (units - 1)


def roll_tally(dice: Dice, seat: str, units: int, purpose: str, subject: str) -> e.Tally:
    """A seat's D20, with the bonus for its units."""
    (face,) = dice.roll(1, sides=D20, seat=seat, purpose=purpose, subject=subject)
    return e.Tally(seat, units, face, bonus(units), face + bonus(units))


def fight_stage(battle: Battle, ship: str, dice: Dice) -> None:
    """9.3: one stage, in which the attacker rolls first. 9.5: the last one settles it."""
    boarding, ties = battle.state.boardings[ship], battle.state.options.boarding_ties
    while True:
        attacker = roll_tally(dice, boarding.seat, len(boarding.parties), "board", ship)
        defender = roll_tally(dice, battle.state.units[ship].seat, 1, "repel_boarders", ship)
        tied = attacker.total == defender.total
        if not tied or ties is not BoardingTies.REROLL:
            break
        battle.add(e.StageTied(ship, attacker, defender))

    wins = attacker.total > defender.total
    loses = attacker.total < defender.total or (tied and ties is BoardingTies.DEFENDER)
    winner = attacker.seat if wins else defender.seat if loses else None
    stage, won, lost = boarding.fought + 1, boarding.won + wins, boarding.lost + loses
    battle.add(e.StageFought(ship, stage, boarding.stages, attacker, defender, won, lost, winner))
    if stage == boarding.stages:
        battle.add(e.BoardingEnded(ship, boarding.seat, won, lost, taken=won > lost))
        if won <= lost:
            wrecks.lose_boarders(battle, ship, "9.5")


def decide_prize(battle: Battle, seat: str, command: DecidePrize) -> None:
    """9.6 and 9.7. Whatever the choice, what the ship carried is lost (8.4)."""
    ship = lookup.any_unit(battle.state, command.ship, "ship")
    boarding = battle.state.boardings.get(ship.id)
    if not boarding or not boarding.taken or boarding.seat != seat:
        raise reasons.NOT_YOUR_PRIZE(unit=ship.id).at("ship")
    match command.choice:
        case Fate.CAPTURE:
            wrecks.lose_cargo(battle, ship)
            disarmed = ship.kind not in LIGHT_SHIPS
            battle.add(e.Captured(ship.id, seat, boarding.shuttles, boarding.squads, disarmed))
            return
        case Fate.DRIFT:
            battle.add(e.SetAdrift(ship.id))
            wrecks.lose_cargo(battle, ship)
        case Fate.DESTROY:
            battle.add(e.Destroyed(ship.id, "9.6"))
            wrecks.leave_remains(battle, [ship])
    for party in boarding.parties:
        battle.add(e.BoardersLeft(ship.id, party.shuttle, party.squad, party.at))
