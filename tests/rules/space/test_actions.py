"""Legal actions are complete, and stay small on the largest maps."""

from itertools import islice, product

import pytest

from fleetlog.engine import DiceNeeded, Refusal
from fleetlog.engine.match import actor_named
from fleetlog.engine.play import no_past, rehearse
from fleetlog.rules.space import RULES, Fire, Hex, LaunchCraft, Move, ReportHit, Step
from fleetlog.rules.space.hexes import Bounds, gap, line
from tests.rules.space.fleets import Table, anvil, body, craft, gun, hammer, ship, station


def listed(table, kind, seat="red"):
    actions = RULES.actions(table.match.game.state, seat)
    return (action for action in actions if isinstance(action.command, kind))


def options(table, kind):
    return [option for action in listed(table, kind) for option in action.choices[0].options]


def ending(table, steps):
    """Where the real rules end a move, and whom it rams."""
    events, _ = rehearse(
        table.match.game, actor_named("red"), Move("hammer", steps), no_past, (1, 1, 1)
    )
    rams = next((event.target for event in events if event.rule == "6.1"), None)
    return {"at": list(events[0].at), "facing": events[0].facing, "rams": rams}


def test_moves_reach_each_place_and_facing_that_any_steps_can():
    others = [anvil(), ship("tug", "red", "corvette", [-2, 2])]
    table = Table(hammer(speed=5), *others, bodies=[body(entry=[[4, -5]])])
    table.move("tug", "L")
    reachable = []
    for steps in (steps for length in range(1, 6) for steps in product(Step, repeat=length)):
        try:
            reachable.append(ending(table, steps))
        except Refusal as refused:
            assert not isinstance(refused, DiceNeeded)
    moves = options(table, Move)
    assert all(option.about == ending(table, option.value) for option in moves)
    staying = {"at": [0, 0], "facing": 0, "rams": None}
    assert sorted(str(o.about) for o in moves) == sorted(
        {str(e) for e in reachable if e != staying}
    )
    assert {option.about["rams"] for option in moves} == {None, "anvil"}


def test_targets_are_those_in_range():
    corners = station("corners", "blue", [3, 0], [-5, 3], [0, -3])
    enemies = [anvil(), corners, craft("near", "blue", [-4, 0]), craft("far", "blue", [-5, 0])]
    table = Table(hammer(weapons=[gun(range=2)]), *enemies)
    assert [option.value for option in options(table, Fire)] == ["anvil", "near"]
    assert options(table.fire(), Fire) == []


@pytest.mark.parametrize("facing", range(6))
def test_bounds_give_the_exact_gap_between_lines(facing):
    ours = line(Hex(0, 0), facing, 3)
    for q, r, other_facing in product(range(-5, 6), range(-5, 6), range(6)):
        theirs = line(Hex(q, r), other_facing, 4)
        assert Bounds.of(ours).gap(Bounds.of(theirs)) == gap(ours, theirs)


def test_launch_hexes_are_the_free_ones():
    tug = ship("tug", "red", "corvette", [0, 0], hangars=[{"craft": ["gnat"]}])
    table = Table(tug, craft("gnat"), anvil(at=[1, -1]), craft("midge", at=[0, 1]))
    assert [option.value for option in options(table, LaunchCraft)] == [(-1, 0), (-1, 1), (0, -1)]


def test_out_of_turn_a_seat_can_only_report_hits():
    assert [type(action.command) for action in listed(Table(anvil()), object, "blue")] == [
        ReportHit
    ]


def test_the_largest_battle_is_listed_in_pages_and_drawn_small():
    gnats = [craft(f"g{n}", "blue", [n % 50 * 3 - 100, n // 50 * 2 + 10]) for n in range(1_997)]
    table = Table(
        hammer(at=[0, -5], segments=64, speed=64, weapons=[gun(range=400)]), *gnats, radius=200
    )
    assert [len(a.choices[0].options) for a in islice(listed(table, Fire), 4)] == [
        500,
        500,
        500,
        498,
    ]
    assert [len(a.choices[0].options) for a in islice(listed(table, Move), 2)] == [500, 500]
    sketch = RULES.sketch(table.match.game.state)
    assert max(sum(len(span.text) for span in row) for row in sketch) <= 100
    assert len(sketch) < 110
    shapes = RULES.picture(table.match.game.state).shapes
    assert sum((shape.ink, shape.figure) == ("ground", "polygon") for shape in shapes) == 1
