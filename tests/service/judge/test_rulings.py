"""Disputes and rulings through a real server."""

import json
from itertools import islice

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export, audit
from fleetlog.service.api.views import actor_view
from fleetlog.v1 import judge_service_pb2 as pb
from fleetlog.v1.judge_service_pb2_grpc import JudgeServiceStub
from tests.inquiry.cases import DISPUTE, OVERTURN, TEST
from tests.service.helpers import exported
from tests.service.judge.tables import refusal_of, seated
from tests.support.commands import fleetlog
from tests.support.servers import ADMIN_TOKEN, connect, serve


def games_disputed(client):
    return [found.game.id for found in client.disputes()]


def test_a_rulings_corrections_have_their_consequences_and_survive_a_restart(tmp_path):
    corrections = [
        {"squadron": "frigates", "broken": False},
        {"model": "frigate-2", "status": "destroyed"},
    ]
    with serve(tmp_path / "data") as server, connect(server) as admin:
        table = seated(admin)
        table.judge.play({"ruling": OVERTURN["ruling"] | {"corrections": corrections}})
    with serve(tmp_path / "data") as server, connect(server) as admin:
        game = admin.game(table.id, table.tokens["judge"])
        state = game.state()
        assert (state["squadrons"]["frigates"]["broken"], state["tests_due"]) == (
            False,
            ["frigates"],
        )
        assert (state["turn"], state["models"]["cruiser-3"]["status"]) == (3, "destroyed")
        assert games_disputed(admin) == []
        assert audit(exported(game), RULESETS).ok


def test_a_judge_lists_the_open_disputes_of_the_games_that_are_theirs(server, admin, table):
    other = seated(admin, public=True)
    with connect(server, table.tokens["judge"]) as one_table:
        (found,) = one_table.disputes()
    assert (found.game.id, found.dispute.entry, found.dispute.seat) == (table.id, TEST, "red")
    assert found.raised == next(table.judge.entries(DISPUTE)).time
    with connect(server, admin.issue_token("judge").token) as everywhere:
        assert set(games_disputed(everywhere)) == {table.id, other.id}
        table.judge.play(OVERTURN)
        assert games_disputed(everywhere) == [other.id]


def test_disputes_come_in_pages(admin, table):
    games, token = [table.id, seated(admin).id], ""
    while games:
        request = pb.ListDisputesRequest(page_size=1, page_token=token)
        page = admin.line.call(JudgeServiceStub(admin.line.channel).ListDisputes, request)
        (found,) = page.disputes
        games.remove(found.game.id)
        token = page.next_page_token
        assert bool(token) == bool(games)


def test_only_judges_list_disputes_and_rule(server, admin, table):
    organiser = admin.issue_token("organiser").token
    for token in (table.tokens["red"], table.tokens["spectator"], organiser):
        with connect(server, token) as client:
            assert refusal_of(games_disputed, client).code == "forbidden"
            assert refusal_of(client.game(table.id).play, OVERTURN).code == "forbidden"
    with connect(server, None) as stranger:
        assert refusal_of(games_disputed, stranger).code == "unauthenticated"


def test_stream_history_export_and_json_lines_show_the_same_actor(server, table, tmp_path):
    table.judge.play(OVERTURN)
    last = table.judge.play({"end_turn": {}}, acting_for="blue")
    export = Export(exported(table.spectator), RULESETS)
    actors = [step.entry.actor for step in export.steps()]
    assert [(actor.role, actor.seat) for actor in actors[-3:]] == [
        ("seat", "red"),
        ("judge", None),
        ("judge", "blue"),
    ]
    watch = table.spectator.watch()
    for entries in (islice(watch, last.seq + 1), table.red.entries()):
        assert [entry.actor for entry in entries] == list(map(actor_view, actors))
    watch.close()

    path = tmp_path / "game.jsonl"
    fleetlog("export", table.id, "--server", server.address, "--out", path, token=ADMIN_TOKEN)
    lines = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
    assert [line["actor"] for line in lines] == export.codec.json(actors)
    assert lines[-1]["hash"] == last.receipt.hash.hex()
