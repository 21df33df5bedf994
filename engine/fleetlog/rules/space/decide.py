"""Whether a command may be given now, and the chapter that it belongs to."""

from typing import assert_never

from fleetlog.engine import Actor, Dice
from fleetlog.rules.space import commands as c
from fleetlog.rules.space import events as e
from fleetlog.rules.space import reasons
from fleetlog.rules.space.chapters import (
    boarding,
    firing,
    hangars,
    invasion,
    lookup,
    movement,
    rounds,
    wrecks,
)
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.chapters.victory import is_out
from fleetlog.rules.space.evolve import Battle, evolve
from fleetlog.rules.space.kinds import Purpose
from fleetlog.rules.space.state import State


def decide(state: State, actor: Actor, command: c.Command, dice: Dice) -> Battle:
    """What the command makes happen. Every check comes before the first roll."""
    battle = Battle(state, evolve)
    if isinstance(command, c.Correct):
        _correct(battle, command)
    else:
        assert actor.seat is not None, "the kernel lets only a seat play"
        _check_timing(state, actor.seat, command)
        _play(battle, actor.seat, command, dice)
    for seat in state.seats:
        if is_out(battle.state, seat) and not is_out(state, seat):
            battle.add(e.SeatOut(seat))
    return battle


def _check_timing(state: State, seat: str, command: c.SeatCommand) -> None:
    """Prizes come before all else (9.6). Only they and reported hits (H5) ignore the turn."""
    if isinstance(command, c.DecidePrize):
        return
    if prizes := state.prizes:
        raise reasons.PRIZES_FIRST(ships=prizes)
    if seat != state.turn and not isinstance(command, c.ReportHit):
        raise reasons.NOT_YOUR_TURN(seat=state.turn)


def _play(battle: Battle, seat: str, command: c.SeatCommand, dice: Dice) -> None:
    match command:
        case c.Move():
            movement.move(battle, seat, command, dice)
        case c.Fire():
            firing.fire(battle, seat, command, dice)
        case c.EndTurn():
            rounds.end_turn(battle, seat, dice)
        case c.ReportHit():
            firing.report_hit(battle, seat, command, dice)
        case c.LaunchCraft():
            hangars.launch_craft(battle, seat, command)
        case c.RecoverCraft():
            hangars.recover_craft(battle, seat, command)
        case c.LaunchShuttle():
            launch = boarding.launch if command.purpose is Purpose.BOARDING else invasion.launch
            launch(battle, seat, command)
        case c.Dock():
            boarding.dock(battle, seat, command)
        case c.DecidePrize():
            boarding.decide_prize(battle, seat, command)
        case c.LoadTroops():
            invasion.load_troops(battle, seat, command)
        case c.Descend():
            invasion.descend(battle, seat, command, dice)
        case _:
            assert_never(command)


def _correct(battle: Battle, fix: c.Correct) -> None:
    """The kernel has checked the judge. The new place must obey H3, and armour 0 destroys."""
    unit = lookup.unit_on_map(battle.state, fix.unit, "unit")
    is_placed = fix.at is not None or fix.facing is not None
    if not is_placed and fix.armour is None and fix.shield is None:
        raise reasons.NOTHING_TO_CORRECT()
    at, facing = fix.at or unit.bow, unit.facing if fix.facing is None else fix.facing
    if clash := Chart(battle.state).clash(unit, unit.hexes_from(at, facing)):
        raise clash.refusal(unit.id).at("at" if fix.at else "facing")
    battle.add(
        e.UnitCorrected(
            unit=unit.id,
            was_armour=unit.armour,
            armour=unit.armour if fix.armour is None else fix.armour,
            was_shield=unit.shield,
            shield=unit.shield if fix.shield is None else fix.shield,
            was_at=unit.bow,
            at=at,
            was_facing=unit.facing,
            facing=facing,
            rule="H3" if is_placed else "7.1",
        )
    )
    wrecks.clear(battle, [unit.id])
