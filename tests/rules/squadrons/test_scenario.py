import os
import time

import pytest

from fleetlog.engine import Limits, Match, audit
from fleetlog.rules.squadrons import RULES
from tests.rules.squadrons.tables import HEADER, Table, invalid, played, ship, squadron

RED, BLUE = squadron("a", "red", ship("a1", [1, 1])), squadron("b", "blue", ship("b1", [2, 2]))
GUN = {"id": "gun", "dice": [1]}


def test_options_have_their_defaults():
    assert played().match.state["options"] == {
        "mode": "play",
        "break_dice": "plain",
        "command_range": 6,
        "turns": 6,
        "table": [72, 48],
        "break_tests": "once_a_turn",
        "half_points": False,
    }


@pytest.mark.parametrize(
    ("keys", "field"),
    [
        ({"seats": ["red", "blue", "green"]}, "seats"),
        ({"squadrons": [RED]}, "squadrons"),
        ({"squadrons": [RED, BLUE | {"id": "a"}]}, "squadrons[1]"),
        ({"squadrons": [RED, BLUE | {"seat": "green"}]}, "squadrons[1].seat"),
        ({"squadrons": [RED, BLUE | {"models": []}]}, "squadrons[1].models"),
        ({"squadrons": [RED, BLUE | {"models": RED["models"]}]}, "squadrons[1].models[0]"),
        ({"commodores": {"green": "a1"}}, "commodores.green"),
        ({"commodores": {"red": "b1"}}, "commodores.red"),
        ({"commodores": {"red": "a9"}}, "commodores.red"),
        ({"options": {"mode": "solo"}}, "options.mode"),
        ({"options": {"turns": 0}}, "options.turns"),
        ({"options": {"table": [0, 48]}}, "options.table"),
        ({"options": {"command_range": -1}}, "options.command_range"),
    ],
)
def test_a_bad_scenario_names_its_field(keys, field):
    with invalid(field):
        Table({"squadrons": [RED, BLUE]} | keys)


@pytest.mark.parametrize(
    ("stats", "field"),
    [
        ({"attached": True}, ""),
        *(
            ({key: None}, f"[0].{key}")
            for key in ("at", "hull", "damage_rating", "critical_rating")
        ),
        ({"at": [72.01, 0]}, "[0].at"),
        ({"hull": 0}, "[0].hull"),
        ({"hull": 3.9}, "[0].hull"),
        ({"move": -0.5}, "[0].move"),
        ({"points": 1_000_001}, "[0].points"),
        ({"counter": 201}, "[0].counter"),
        ({"weapons": [GUN | {"dice": [200, 201]}]}, "[0].weapons[0].dice[1]"),
        ({"weapons": [GUN, GUN]}, "[0].weapons[1]"),
    ],
)
def test_a_bad_model_names_its_field(stats, field):
    with invalid(f"squadrons[0].models{field}"):
        played([ship("a1", [1, 1]) | stats])


def test_a_game_takes_two_thousand_models_in_all():
    def fleets(extra):
        red, blue = ([{"id": f"{s}{n}"} for n in range(1000)] for s in "ab")
        squadrons = [squadron("a", "red", *red), squadron("b", "blue", *blue, *extra)]
        return Table({"options": {"mode": "referee"}, "squadrons": squadrons})

    assert len(fleets([]).match.state["models"]) == 2000
    with invalid("squadrons"):
        fleets([{"id": "one more"}])


def test_referee_mode_ignores_what_only_play_mode_needs():
    model = played(mode="referee", table=[1, 1]).model("a1")
    assert (model["at"], model["hull"], model["weapons"]) == (None, None, [])


def guns(count, bands=1):
    return [{"id": f"gun-{n}", "dice": [1] * bands} for n in range(count)]


def test_a_model_has_at_most_64_weapons_and_a_weapon_64_bands():
    played([ship("a1", [1, 1], weapons=guns(64, 64))])
    with invalid("squadrons[0].models[0].weapons"):
        played([ship("a1", [1, 1], weapons=guns(65))])
    with invalid("squadrons[0].models[0].weapons[0].dice"):
        played([ship("a1", [1, 1], weapons=guns(1, 65))])


def test_a_game_that_was_stored_with_any_number_of_weapons_still_audits():
    fleets = [
        squadron("a", "red", ship("a1", [1, 1], weapons=guns(700))),
        squadron("b", "blue", ship("b1", [2, 2])),
    ]
    rulesets, scenario = {"squadrons": RULES}, HEADER | {"squadrons": fleets}
    old = Match(
        scenario, rulesets, clock=time.time, entropy=os.urandom, limits=Limits(relaxed=True)
    )
    assert audit(old.export(), rulesets).ok
