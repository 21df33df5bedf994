import json
import re

import pytest

from fleetlog.engine import Actor, Language, Refusal, Role, audit
from fleetlog.tournament import RECONCILER, RULES, Names, split_scenario, split_step, tell
from tests.support.games import start
from tests.tournament.hall import TEMPLATE, by_hand, do, player, report, tournament
from tests.tournament.mishaps import day_of_mishaps

SCRIPT = {
    "ruleset": "tournament",
    "rounds": 2,
    "seed": 5,
    "players": [
        {"id": "a", "name": "Anna Sample", "club": "Звёзды"},
        {"id": "b", "name": "Boris Sample", "club": " ЗВЕЗДЫ"},
        {"id": "c", "name": "Clara Sample", "club": ""},
    ],
}


def test_a_script_plays_and_its_export_audits_with_no_name_in_it():
    scenario, names = split_scenario(SCRIPT)
    match = start(RULES, scenario)
    late = {"add_players": {"players": [{"id": "d", "name": "Dan Sample", "club": "South"}]}}
    for step in ({"pair_round": {}}, late, {"drop": {"player": "b"}}):
        command, names = split_step(match.game.state, step, names)
        match.play("organiser", command)

    (round,) = match.state["rounds"]
    assert "c" in round["tables"][0]["players"]
    assert match.state["standings"][0].items() >= {"player": round["bye"], "points": 3}.items()
    assert names.clubs == {"c1": "Звёзды", "c2": "South"}
    assert names.players["d"] == "Dan Sample"
    export = match.export()
    assert audit(export, {"tournament": RULES}).flaw is None
    assert not re.search("Sample|South|Звёзды".encode(), export)


def test_a_scripts_policy_goes_into_its_template():
    scenario, _ = split_scenario(SCRIPT | {"undo": "judge", "template": json.loads(TEMPLATE)})
    kept = start(RULES, scenario).game.state.template
    assert json.loads(kept) == json.loads(TEMPLATE) | {"undo": "judge"}


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"players": 3}, "players"),
        ({"players": [3]}, "players[0]"),
        ({"players": [{"id": [], "name": "A"}]}, "players[0].id"),
        ({"players": [{"id": "a", "name": 3}]}, "players[0].name"),
        ({"players": [{"id": "a"}, {"id": "a"}]}, "players[1]"),
        ({"template": {"ruleset": "space"}}, "template.seats"),
        ({"template": {"when": b""}}, "template"),
        ({"tie_breaks": ["score", "score"]}, "tie_breaks[1]"),
        ({"rounds": 0}, "rounds"),
    ],
)
def test_a_bad_script_is_refused_by_its_place(changes, place):
    with pytest.raises(Refusal) as caught:
        start(RULES, split_scenario(SCRIPT | changes)[0])
    assert caught.value.field == place


def test_a_bad_pairing_step_is_refused_by_its_place():
    with pytest.raises(Refusal, match=r"pair_round\.table"):
        split_step(tournament().game.state, {"pair_round": {"table": []}}, Names())


def eventful():
    match, server = tournament("ab", rounds=1), Actor(RECONCILER, Role.ORGANISER)

    def cite(seq, **said):
        do(match, "record_game", server, round=1, table=1, game="g", seq=seq, hash="0" * 64, **said)

    do(match, "add_players", players=[{"id": "c"}])
    do(match, "set_template", template=TEMPLATE)
    do(match, "set_force", player="a")
    do(match, "set_rounds", rounds=2)
    by_hand(match, "ab", bye="c")
    do(match, "start_clock", now=0, minutes=21)
    do(match, "call_time", now=1)
    report(match, 1, player("a"), a=1, b=1)
    cite(1, scores={"a": 2, "b": 1}, winner="a")
    cite(2)
    do(match, "no_show", table=1, players=["a", "b"])
    cite(3, scores={"a": 0, "b": 0})
    do(match, "readmit", player="a")
    do(match, "readmit", player="b")
    by_hand(match, "ab", bye="c")
    cite(4)
    do(match, "forfeit", table=1, players=["b"])
    do(match, "report_result", table=1, scores={"a": 1, "b": 2}, reason="{Appeal}")
    do(match, "end_event")
    return match


def events_of(match):
    return [made for record in match.records[1:] for made in match.codec.decode(record.data).events]


def test_every_event_is_stored_audited_and_told_in_both_languages():
    matches = eventful(), day_of_mishaps()
    events = [made for match in matches for made in events_of(match)]
    assert set(map(type, events)) == set(RULES.events.values())
    for made in events:
        assert RULES.marks(made.rule) == "H"
        assert not re.search("[а-я]", str(tell(made)))
        assert not re.search("[a-z]{3}", tell(made).render(Language.RU).replace("Appeal", ""))
    for match in matches:
        assert audit(match.export(), {"tournament": RULES}).flaw is None
        assert match.codec.thaw(match.codec.freeze(match.game)).state == match.game.state


def test_an_amendment_is_told_with_the_names_that_are_known():
    assert str(tell(events_of(eventful())[-2], {"a": "Anna"})) == (
        "Round 2, table 1: b wins (Anna 1, b 2). Entered by an official. "
        "Before: Anna wins by forfeit. Reason: {Appeal}"
    )
