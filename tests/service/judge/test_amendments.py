"""Amendments through a real server: suggested, shown, and carried into a tournament."""

import json

import attrs
import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import audit
from fleetlog.v1 import common_pb2, game_pb2
from tests.inquiry.cases import DISPUTE, OVERTURN, TEST
from tests.service.helpers import exported, until
from tests.service.judge.tables import around, refusal_of, seated
from tests.service.tournaments.cups import NAMES, Cup, audited
from tests.service.tournaments.test_real_table import TEMPLATE
from tests.support import toy
from tests.support.commands import fleetlog
from tests.support.servers import ADMIN_TOKEN, connect, serve


def test_a_suggestion_for_mistyped_dice_is_proposed_shown_and_accepted(table):
    suggested = table.red.suggest_amendment(TEST, dice=[4, 5, 6, 1])
    assert [list(roll.faces) for roll in suggested.rolls] == [[4, 5, 6]]
    assert [json.loads(one.json) for one in suggested.corrections] == [
        {"reason": "", "squadron": "frigates", "broken": False}
    ]
    amend = common_pb2.CommonCommand.Amend(entry=TEST, corrections=suggested.corrections)
    command = game_pb2.Command(common=common_pb2.CommonCommand(amend=amend))
    proposed = table.red.play(command, expected_seq=suggested.seq, situation=True)
    assert proposed.situation.proposal.corrections[0].squadrons.squadron == "frigates"
    assert [event.name for event in table.spectator.consequences().events] == ["broken_corrected"]

    accepted = table.blue.play({"accept": {"proposal": proposed.seq}})
    assert (proposed.action, accepted.action) == (False, True)
    assert table.red.explain(TEST).entry.amended_in == [accepted.seq]
    assert audit(exported(table.red), RULESETS).ok


def test_what_cannot_be_worked_out_is_part_of_the_answer(table):
    assert table.red.suggest_amendment(DISPUTE).refusal.id == "game.not_a_seats_action"
    assert table.red.suggest_amendment("frigate-1").refusal.id == "game.no_recent_change"
    assert table.red.suggest_amendment(TEST, dice=[4, 5, 7]).refusal.field == "dice[2]"
    assert refusal_of(table.red.suggest_amendment, 99).code == "out_of_range"
    assert refusal_of(table.red.consequences, {"concede": {}}).id == "game.no_consequences"


@pytest.mark.parametrize(
    "ask", [lambda game: game.suggest_amendment(TEST), lambda game: game.consequences()]
)
def test_a_stranger_learns_nothing_of_a_private_game(admin, table, ask):
    stranger = admin.game(table.id, seated(admin).tokens["red"])
    assert refusal_of(ask, stranger).code == refusal_of(stranger.read).code


def test_a_tournaments_result_follows_the_players_amendment(admin):
    cup = Cup(admin, NAMES[:2], template=TEMPLATE, rounds=2).paired()
    (first, second), red, blue = cup.players(1), cup.seat(1, 0), cup.seat(1, 1)
    red.play({"report_loss": {"model": "red-1", "cause": "destroyed"}})
    until(lambda: cup.points() == {first: 0, second: 3})

    corrections = [
        json.loads(c.json) for c in red.suggest_amendment("red-1", never=True).corrections
    ]
    blue.play({"accept": {"proposal": red.play({"amend": {"corrections": corrections}}).seq}})
    until(lambda: not cup.table(1).HasField("result"))
    blue.play({"report_loss": {"model": "blue-1", "cause": "destroyed"}})
    until(lambda: cup.points() == {first: 3, second: 0})
    assert audited(cup.file("archive")).findings.ok


def test_a_plugins_own_amend_is_served_as_its_own(tmp_path):
    rules = attrs.evolve(toy.RULES, commands={"amend": toy.Walk}, events={"amended": toy.Moved})
    with serve(tmp_path, rulesets={"toy": rules}) as server, connect(server) as admin:
        table = around(admin, admin.create_game({"ruleset": "toy", "seats": ["red", "blue"]}))
        entry = table.red.play({"amend": {"steps": 2}})
    assert json.loads(entry.command.json) == {"amend": {"steps": 2}}
    assert json.loads(entry.events[0].json)["amended"]["score"] == 2


def test_an_undone_ruling_returns_to_the_queue_and_the_report_says_so(admin, table, tmp_path):
    table.judge.play(OVERTURN)
    table.judge.play({"undo": {"to": 7, "reason": "The wrong game."}})
    assert [found.dispute.entry for found in admin.disputes()] == [TEST]
    (export := tmp_path / "game.fleetlog").write_bytes(exported(table.judge))
    fleetlog("report", export, "--out", tmp_path / "report.html")
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "The ruling was undone" in report and "The entry is overturned" not in report


def test_the_terminal_marks_a_forks_dispute_and_a_second_ruling(server, admin, table):
    remote = ("--server", server.address)
    fork = around(admin, table.judge.fork())
    fork.red.play({"dispute": {"entry": TEST, "text": "Only trying."}})
    rows = fleetlog("disputes", *remote, token=ADMIN_TOKEN).stdout.splitlines()[1:]
    assert {row.split()[0]: "unofficial fork" in row for row in rows} == {
        fork.id: True,
        table.id: False,
    }

    table.judge.play(OVERTURN)
    told = fleetlog(
        "rule", table.id, TEST, "upheld", "--reason", "Fine.", *remote, token=ADMIN_TOKEN
    )
    assert "already had a ruling, in entry 9" in told.stdout
    assert "yet the corrections" not in told.stdout


def test_the_terminal_warns_of_corrections_to_an_entry_that_is_upheld(server, table):
    ruling = ("upheld", "--reason", "Fine.", "--correct", "squadron=frigates broken=false")
    told = fleetlog("rule", table.id, TEST, *ruling, "--server", server.address, token=ADMIN_TOKEN)
    assert f"entry {TEST} stands, yet the corrections have changed the game" in told.stdout
