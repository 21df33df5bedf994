"""The benchmarks compare like with like."""

import asyncio
from itertools import islice

import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export
from tests.bench import embedded, growth, neighbours, peer_eventsourcing
from tests.bench.workload import moves

THREE_TURNS = 3 * 41


def test_the_peer_plays_the_same_game_in_the_same_events():
    export, events = embedded.export_of(THREE_TURNS)
    ours = Export(export, RULESETS).at().state.units
    battle = peer_eventsourcing.new_battle()
    for seat, command in islice(moves(), THREE_TURNS):
        peer_eventsourcing.play(battle, seat, command)
    theirs = {name: tuple(ship["hexes"]) for name, ship in battle.ships.items()}
    assert theirs == {name: unit.hexes for name, unit in ours.items()}
    assert battle.version - 1 == events


@pytest.mark.parametrize("together", [False, True])
def test_the_peer_stores_every_event_however_it_saves(tmp_path, together):
    _, events = peer_eventsourcing.commands_a_second(tmp_path / "db", 2, 40, together=together)
    assert events == 2 * (1 + 20 * 1 + 20 * 3)


def test_the_application_takes_the_workload(tmp_path):
    _, events = asyncio.run(embedded.commands_a_second(tmp_path, games=2, each=40))
    assert events == 2 * (20 * 1 + 20 * 3 + 1)


def test_a_long_game_is_opened_sought_in_and_undone(tmp_path):
    rows = growth.long_game(tmp_path, entries=300)
    assert [row.cells()[0].split()[0] for row in rows] == ["Opening", "Seeking", "Undo"]


def test_a_game_is_timed_beside_a_caller_doing_their_worst(tmp_path):
    rows = neighbours.neighbours(tmp_path, ["notes to a tournament"], commands=5)
    assert [row.unit for row in rows if row.fleetlog > 0] == ["ms", "ms", "MiB"]
