"""What follows when a unit is destroyed: 7.1, 7.2, 8.4 and 9.2."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import chain, islice

from fleetlog.rules.space import events as e
from fleetlog.rules.space.chapters.chart import Chart
from fleetlog.rules.space.evolve import Battle
from fleetlog.rules.space.hexes import Hex, rings
from fleetlog.rules.space.kinds import CRAFT
from fleetlog.rules.space.state import Unit


def clear(battle: Battle, harmed: Iterable[str]) -> None:
    """7.1: of these units, those with no armour left are destroyed, all at the same moment."""
    units = battle.state.units
    if wrecks := [units[name] for name in harmed if units[name].armour == 0]:
        for wreck in wrecks:
            battle.add(e.Destroyed(wreck.id))
        leave_remains(battle, wrecks)
        for wreck in wrecks:
            lose_boarders(battle, wreck.id, "9.2")


def leave_remains(battle: Battle, wrecks: Sequence[Unit]) -> None:
    """The debris and the lost cargo of destroyed units, given as they were on the map."""
    # Any number of shuttles can die in one hex, and the search may be long on a crowded map.
    debris_of = cache(partial(_debris, Chart(battle.state)))
    for wreck in wrecks:
        if wreck.kind not in CRAFT:
            battle.add(e.DebrisLeft(wreck.id, debris_of(wreck.hexes)))
        lose_cargo(battle, wreck)


def _debris(chart: Chart, wreck: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """7.2: a token for each of its hexes, in the nearest open ones, by lowest q and then r."""
    whole_map = chain.from_iterable(islice(rings(wreck), 2 * chart.radius))
    return tuple(islice(filter(chart.is_open, whole_map), len(wreck)))


def lose_cargo(battle: Battle, unit: Unit) -> None:
    """8.4: its craft and troops, and on a prize the commandos and their shuttles (9.7)."""
    commandos = [t for name in unit.prize_shuttles for t in battle.state.units[name].troops]
    craft = (*unit.hangar_craft, *unit.prize_shuttles)
    troops = (*unit.hangar_troops, *unit.troops, *commandos)
    if craft or troops:
        battle.add(e.CargoLost(unit.id, craft, troops))


def lose_boarders(battle: Battle, ship: str, rule: str) -> None:
    """9.2 and 9.5: the squads that are boarding a ship die, and their shuttles leave no debris."""
    if boarding := battle.state.boardings.get(ship):
        battle.add(e.BoardersLost(ship, boarding.shuttles, boarding.squads, rule))
