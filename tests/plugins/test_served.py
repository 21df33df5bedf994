"""On a server and in its store, a rule set that fails affects only its own games."""

import json

import pytest

from fleetlog.catalog import sample
from fleetlog.engine import Code, Refusal
from fleetlog.v1.bot_service_pb2 import SeatBotRequest
from fleetlog.v1.bot_service_pb2_grpc import BotServiceStub
from tests.plugins.site import NIM, TAKE, crashing
from tests.service.helpers import until
from tests.store.play import END_TURN, NOTE, start
from tests.support.cups import concede
from tests.support.servers import connect

SAMPLE = 'ruleset = "{}"\nseats = ["north", "south"]'


def new_nim(admin):
    """A game after one move, as south sees it."""
    made = admin.create_game(json.dumps(NIM))
    north, south = (
        admin.game(made.game.id, made.tokens.seats[s], typed=False) for s in NIM["seats"]
    )
    north.play(TAKE)
    return south


def seat_bot(admin, game, seat):
    admin.line.call(
        BotServiceStub(admin.line.channel).SeatBot, SeatBotRequest(game=game, seat=seat)
    )


def new_cup(admin, template):
    """A tournament in its first round, and a slip."""
    players = [{"id": "p1", "name": "Anna Sample"}, {"id": "p2", "name": "Boris Sample"}]
    cup = admin.create_tournament({"template": template, "players": players})
    cup.submit({"pair_round": {}})
    return cup, cup.slips().slips[0].token


def test_a_demo_starts_and_lists_what_works_among_broken_plugins(site, tmp_path):
    site.install(good=SAMPLE.format("nim"), bad="seats = ")
    site.install("raise SystemExit(3)", name="exits")
    site.install("RULES = evolve(RULES, title='No Text', limits=7)", name="untitled")
    site.install(crashing("actions"), name="crashes", good=SAMPLE.format("crashes"))
    process = site.server(tmp_path / "data", "--demo", "--limit", "units=999")
    with process as server, connect(server) as admin:
        listed = {rules.name: rules for rules in admin.rulesets()}
        assert listed.keys() == {"crashes", "nim", "space", "squadrons", "tournament"}
        assert [each.name for each in listed["nim"].samples] == ["nim/good"]
        assert {"nim", "space", "squadrons"} <= {game.ruleset for game in admin.games()}
        with pytest.raises(Refusal, match="“exits” is installed, but cannot be loaded"):
            admin.create_game(SAMPLE.format("exits"))
    log = server.log.read_text(encoding="utf-8")
    assert log.count("SystemExit: 3") == 1 and "a sample bug" in log


@pytest.mark.parametrize(
    ("ending", "cause"),
    [(None, "There is no rule set “nim”"), (crashing("evolve", "SystemExit"), "“nim” has failed")],
    ids=["missing", "crashing"],
)
def test_other_games_their_bots_and_their_tournaments_go_on(site, ending, cause, tmp_path):
    site.install()
    with (server := site.server(tmp_path / "data")), connect(server) as admin:
        red, _ = start(admin)
        red.play({"dispute": {"entry": 0, "text": "A sample."}})
        seat_bot(admin, red.id, "blue")
        nim = new_nim(admin)
        nim.play({"dispute": {"entry": 1, "text": "A sample."}})
        seat_bot(admin, nim.id, "north")
        new_cup(admin, NIM)
        cup, slip = new_cup(admin, sample("space/duel").scenario)
    site.uninstall() if ending is None else site.install(ending)
    with server, connect(server) as admin:
        with pytest.raises(Refusal, match=cause):
            admin.game(nim.id).read()
        assert nim.id in [game.id for game in admin.games()]
        assert [dispute.game.id for dispute in admin.disputes()] == [red.id]
        red = admin.game(red.id, red.line.token)
        ended = red.play(END_TURN).seq
        until(lambda: red.read().game.seq > ended)
        concede(admin, cup.id, slip)
        until(lambda: any(row.points for row in admin.tournament(cup.id).read().standings))


def test_a_crash_after_a_die_is_named_and_logged_without_its_words(site, tmp_path):
    site.install(crashing("evolve"))
    with site.server(tmp_path / "data") as server, connect(server, patience=0) as admin:
        with pytest.raises(Refusal, match="The rule set “nim” has failed") as refused:
            new_nim(admin)
        assert refused.value.code is Code.INTERNAL
    log = server.log.read_text(encoding="utf-8")
    assert "nim raised ZeroDivisionError" in log and "in crash" in log
    assert "a sample bug" not in log


def test_a_bot_whose_rule_set_exits_leaves_the_server_running(site, tmp_path):
    site.install(crashing("appraise", 'SystemExit("a sample bug")'))
    with site.server(tmp_path / "data") as server, connect(server) as admin:
        nim = new_nim(admin)
        seat_bot(admin, nim.id, "south")
        until(lambda: "a sample bug" in server.log.read_text(encoding="utf-8"))
        assert nim.play(NOTE).seq == 3, "after the move, and the bot's salt"


def test_an_archive_or_an_upload_without_its_rule_set_is_not_said_to_fail(site, tmp_path):
    site.install()
    data, archive, export = tmp_path / "data", tmp_path / "cup.zip", tmp_path / "nim.fleetlog"
    with (server := site.server(data)), connect(server) as admin:
        cup, _ = new_cup(admin, NIM)
        nim = new_nim(admin)
    site.uninstall()
    site.run("store", "export", nim.id, "--out", export, "--data", data)
    with server, connect(server) as admin, archive.open("wb") as file:
        admin.tournament(cup.id).export("archive", file)
        with pytest.raises(Refusal, match="There is no rule set “nim”"):
            admin.open_export(export.read_bytes())
    printed = site.run("verify", archive, status=1).stdout
    assert "cannot be audited here" in printed and "There is no rule set “nim”" in printed
    site.install()
    assert site.json("verify", archive)["games"] == 1


@pytest.mark.parametrize("ending", [None, crashing("evolve")], ids=["missing", "crashing"])
def test_a_game_outlives_its_rule_set_and_gets_new_dice_when_that_is_back(
    site,
    ending,
    database,
    tmp_path,
):
    site.install()
    old, new, backup = tmp_path / "old", tmp_path / "new", tmp_path / "backup"
    with site.server(old) as server, connect(server) as admin:
        nim, (red, _) = new_nim(admin), start(admin)
    site.uninstall() if ending is None else site.install(ending)
    site.run("store", "backup", backup, "--data", old)
    assert site.json("store", "restore", backup, "--data", new)["waiting"] == {nim.id: "nim"}
    audited = site.json("store", "audit", "--data", new, status=1)
    assert (audited["games"], audited["failed"], [*audited["not_audited"]]) == (2, {}, [nim.id])
    site.run("store", "move", "--data", new, "--store", database)

    site.install()
    for seq in (3, 4):
        with site.server(new, "--store", database) as server, connect(server) as admin:
            south = admin.game(nim.id, nim.line.token, typed=False)
            assert south.play(NOTE).seq == seq
            restore = [entry.events for entry in south.entries()][2]
            assert [event.name for event in restore] == ["restored", "dice_committed"]
            assert admin.game(red.id, red.line.token).play(NOTE).seq == seq - 1
    assert site.json("store", "audit", "--store", database)["ok"]
