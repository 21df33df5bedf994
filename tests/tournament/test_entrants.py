import json

import pytest

from fleetlog.engine import Actor, Refusal, Role
from fleetlog.rules import squadrons
from fleetlog.tournament import RECONCILER, check_force, game_news, scenario_for, table_scenario
from tests.support.games import start
from tests.tournament.hall import TEMPLATE, by_hand, do, player, points, refused, report, tournament

TANK = {
    "id": "{seat}-tank",
    "at": {"by_seat": [[6, 24], [66, 24]]},
    "hull": 3,
    "damage_rating": 3,
    "critical_rating": 6,
}
FORCE = json.dumps(
    {"squadrons": [{"id": "{seat}-armour", "models": [TANK]}], "commodores": "{seat}-tank"}
)
RULESETS = {"squadrons": squadrons.RULES}


def test_a_list_with_one_bad_player_enters_nobody():
    refusal = refused(tournament(), "add_players", players=[{"id": "e"}, {"id": "a"}])
    assert refusal.field == "players[1]"


def test_the_field_stops_at_1024():
    match = tournament([f"p{number}" for number in range(1_023)])
    assert refused(match, "add_players", players=[{"id": "a"}, {"id": "b"}]).code == "limit"
    do(match, "add_players", players=[{"id": "a"}])
    assert len(match.game.state.players) == 1_024


def test_forces_lock_at_the_start_and_a_late_entrants_at_the_next_pairing():
    match = tournament("ab", template=TEMPLATE, rounds=3)
    do(match, "set_force", player("a"), player="a", force=FORCE)
    assert "no force yet: b" in str(refused(match, "pair_round", tables=[["a", "b"]]))
    do(match, "set_force", player="b", force=FORCE)
    by_hand(match, "ab")
    assert refused(match, "set_force", player="a", force="{}").rule == "T3"
    assert refused(match, "set_template").rule == "T3"
    do(match, "add_players", players=[{"id": "c", "force": "{}"}])
    do(match, "set_force", player="c", force=FORCE)
    report(match, 1, a=1, b=0)
    by_hand(match, "ca", bye="b")
    assert points(match)["c"] == 0
    assert refused(match, "set_force", player="c").rule == "T3"


@pytest.mark.parametrize(
    "force",
    [
        "[]",
        "{",
        '{"a":' * 5_000,
        '{"a":' * 40 + "1" + "}" * 40,
        '{"a": "\\ud800"}',
        '{"dice": "table"}',
        '{"units": [1]}',
        '{"units": [{"at": {"by_seat": [1]}}]}',
    ],
    ids=lambda force: force[:20],
)
def test_a_malformed_force_is_refused_by_its_place(force):
    refusal = refused(tournament(), "add_players", players=[{"id": "e", "force": force}])
    assert refusal.field.startswith("players[0].force")


def test_a_late_entrant_brings_no_force_to_an_event_that_has_none():
    match = tournament("ab", template=TEMPLATE)
    by_hand(match, "ab")
    assert refused(match, "add_players", players=[{"id": "c", "force": FORCE}]).rule == "T3"


def test_one_force_serves_either_seat():
    check_force(TEMPLATE, FORCE, RULESETS)
    scenario = table_scenario(TEMPLATE, FORCE, FORCE)
    assert scenario["commodores"] == {"red": "red-tank", "blue": "blue-tank"}
    assert [(one["seat"], one["models"][0]["at"]) for one in scenario["squadrons"]] == [
        ("red", [6, 24]),
        ("blue", [66, 24]),
    ]


def test_a_force_cannot_change_options_or_field_for_the_enemy():
    with pytest.raises(Refusal, match=r"options\.red"):
        check_force(TEMPLATE, json.dumps(json.loads(FORCE) | {"options": {"turns": 1}}), RULESETS)
    planted = table_scenario(TEMPLATE, '{"squadrons": [{"seat": "blue"}]}', None)
    assert planted["squadrons"] == [{"seat": "red"}]


def test_a_real_games_result_is_carried_over_once():
    match = tournament([{"id": name, "force": FORCE} for name in "ab"], template=TEMPLATE)
    by_hand(match, "ba")
    game = start(
        squadrons.RULES, scenario_for(match.game.state, match.game.state.table(1, 1).players)
    )

    def reconcile():
        news = game_news(match.game.state, 1, 1, game.game, game.records[-1].hash)
        return news and match.play(Actor(RECONCILER, Role.ORGANISER), news)

    assert reconcile() is None
    game.play("red", {"concede": {}})
    assert reconcile()
    assert points(match) == {"a": 3, "b": 0}
    assert match.game.state.table(1, 1).cited.hash == game.records[1].hash.hex()
    game.play("red", {"note": {"text": "Good game"}})
    assert reconcile() is None
    game.play("judge", {"undo": {"to": 0, "reason": "A slip of the thumb"}})
    assert reconcile()
    assert points(match) == {"a": 0, "b": 0}
