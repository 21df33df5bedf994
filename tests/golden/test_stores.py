"""Each release's SQLite file, backup and PostgreSQL database open whole, audit and play on."""

import json
import random

import pytest

from fleetlog.client import Replica
from fleetlog.engine import bot
from fleetlog.store.opening import FILE_NAME
from tests.golden.logs import as_known, golden_log
from tests.golden.stores import RELEASES, stored
from tests.service.helpers import play_rolling, until
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.postgres import sql
from tests.support.servers import connect, serve

pytestmark = pytest.mark.parametrize("release", RELEASES)
TOURNAMENT_GAMES = 2


@pytest.fixture
def known(release):
    return json.loads(stored(release, "known.json"))


@pytest.fixture(params=["sqlite", "backup", "postgres"])
def store(request, release, tmp_path):
    """What `--store` takes, for a copy of a golden store."""
    if request.param == "postgres":
        url = request.getfixturevalue("database")
        sql(url, stored(release, "postgres.sql").decode())
        return url
    path = tmp_path / request.param
    path.write_bytes(stored(release, request.param))
    if request.param == "backup":
        fleetlog("store", "restore", path, "--store", path := tmp_path / FILE_NAME)
    return str(path)


@pytest.fixture
def admin(store, tmp_path):
    with serve(tmp_path / "data", store=store) as server, connect(server) as client:
        yield client


def test_each_log_has_its_bytes_and_its_states(admin, known):
    for name, then in known.items():
        log, remote = golden_log(name), admin.game(then["id"], typed=False)
        head = len(log.games) - 1
        recorded = [record.data for record in log.export().records(0, head + 1)]
        assert [entry.data for entry in remote.entries(data=True)][: head + 1] == recorded, name
        for seq in (head // 2, head):
            state = log.games[seq]["state"]
            assert as_known(remote.state(seq), state) == state, (name, seq)


def test_each_log_plays_on_and_the_store_then_audits(admin, store, known, release):
    for name, then in known.items():
        if Replica(admin.game(then["id"])).game.terms.seats:
            play_to_the_end(admin, golden_log(name), then)
    hosted = known[f"{release}-tournament-hosted"]
    cup, slip = admin.tournament(hosted["id"]), hosted["tokens"]["p2"]
    table = admin.tournament(cup.id, slip).own_table().table
    admin.game(table.game.id, slip).play({"concede": {}})
    cup.submit({"end_event": {}})
    assert {row.player: row.points for row in cup.read().standings} == {"p1": 6, "p2": 0}
    audited = fleetlog_json("store", "audit", "--store", store)
    assert audited == {"ok": True, "games": len(known) + TOURNAMENT_GAMES, "failed": {}}


def play_to_the_end(admin, log, then):
    """A finished game is first reopened, at the last point where a seat could act."""
    tokens = then["tokens"] or {
        seat: admin.issue_token("seat", game=then["id"], seat=seat).token
        for seat in ("red", "blue")
    }
    table = {by: admin.game(then["id"], token) for by, token in tokens.items()}
    judge = table.setdefault("judge", admin.game(then["id"]))
    if log.games[-1]["result"]:
        last = max(seq for seq, game in enumerate(log.games) if game["to_act"])
        judge.play({"undo": {"to": log.export().at(last).line.tip, "reason": "Play on."}})
    replica, luck = Replica(judge), random.Random(1)
    assert replica.game.result is None
    for _ in range(3):
        for seat in replica.game.to_act[:1]:
            play_rolling(table[seat], bot.choose(replica.game, seat, luck), luck)
        replica.catch_up()
    if replica.game.result is None:
        table["red"].play({"concede": {}})
    assert replica.catch_up().result is not None


def test_a_store_is_backed_up_and_read_before_any_server_upgrades_it(store, known, tmp_path):
    saved = fleetlog_json("store", "backup", tmp_path / "new.backup", "--store", store)
    assert saved["games"] == len(known) + TOURNAMENT_GAMES
    export = ("store", "export", next(iter(known.values()))["id"], "--out", tmp_path / "export")
    fleetlog(*export, "--store", store)
    assert fleetlog_json("verify", tmp_path / "export")["ok"]


def test_each_game_gets_its_summary_and_its_place_in_the_lists(admin, known, release):
    until(lambda: all(game.HasField("summary") for game in admin.games()))
    listed = list(admin.games())
    assert len(listed) == len(known) + TOURNAMENT_GAMES
    for game in listed:
        then, summary = admin.game(game.id).read().situation, game.summary
        assert (summary.to_act, summary.scores) == (then.to_act, then.scores), game.id
        assert summary.result == then.result, game.id
    hosted = known[f"{release}-tournament-hosted"]
    table = admin.tournament(hosted["id"], hosted["tokens"]["p2"]).own_table().table.game.id
    [summary] = (game.summary for game in listed if game.id == table)
    awaited = summary.players[summary.to_act[0]]
    found = admin.games(tournament=hosted["id"], player=awaited, my_move=True)
    assert [game.id for game in found] == [table]
