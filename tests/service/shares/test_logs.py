"""No writer fills a log, or the store."""

import pytest

from fleetlog.service.tournaments import reconciler
from tests.service import helpers as h
from tests.service.test_limits import armada
from tests.service.tournaments.cups import Cup
from tests.support.servers import connect

LONG_NOTE = {"note": {"text": "A sample remark. " * 100}}


def until_refused(send, named):
    with h.refused("limit", named):
        for _ in range(500):
            send()


@pytest.mark.parametrize("dropped", [False, True])
def test_one_slips_notes_do_not_stop_the_tournament(tmp_path, dropped):
    with h.served(tmp_path, limits={"log_bytes": 200_000}) as (_, admin):
        cup = Cup(admin).paired()
        talker = cup.players(1)[0]
        if dropped:
            cup.tournament.submit({"drop": {"player": talker}})
        until_refused(lambda: cup.of(talker).submit(LONG_NOTE), "share.*log_bytes")
        for table in (2,) if dropped else (1, 2):
            for player in cup.players(table):
                cup.report(table, 3, 1, by=cup.of(player))
        assert cup.points()[cup.players(2)[0]] > 0


def test_a_seat_that_has_talked_its_share_can_still_play_and_so_can_the_other(tmp_path):
    with h.served(tmp_path, limits={"log_bytes": 100_000}) as (_, admin):
        race = h.new_race(admin)
        until_refused(lambda: race.red.play(LONG_NOTE), "share.*log_bytes")
        for game, command in ((race.red, h.WALK), (race.blue, LONG_NOTE), (race.judge, LONG_NOTE)):
            game.play(command)


def test_a_share_outlasts_a_restart_and_a_new_token(tmp_path):
    with h.served(tmp_path, limits={"log_bytes": 100_000}) as (_, admin):
        race = h.new_race(admin)
        until_refused(lambda: race.red.play(LONG_NOTE), "log_bytes")
    with h.served(tmp_path, limits={"log_bytes": 100_000}) as (_, admin):
        red = admin.game(race.id, admin.issue_token("seat", game=race.id, seat="red").token)
        with h.refused("limit", "log_bytes"):
            red.play(LONG_NOTE)


def test_the_snapshots_of_undo_and_redo_count_towards_the_log(tmp_path):
    most = 400_000
    with h.served(tmp_path, limits={"log_bytes": most}) as (_, admin):
        made = admin.create_game(armada(400))
        red = admin.game(made.game.id, made.tokens.seats["red"])
        red.play({"move": {"unit": "u0", "steps": ["left"]}})

        def back_and_forth():
            red.play({"undo": {"to": 0}})
            red.play({"redo": {}})

        until_refused(back_and_forth, "log_bytes")
    with h.beside(tmp_path) as db:
        [(snapshots,)] = db.execute("SELECT sum(length(data)) FROM snapshots")
    assert most / 10 < snapshots < most / 3


def test_a_seat_cannot_fill_every_situation_with_disputes(race):
    for _ in range(32):
        race.red.play({"dispute": {"entry": race.red.play(h.NOTE).seq, "text": "A sample."}})
    dispute = {"dispute": {"entry": 0, "text": "A sample."}}
    with h.refused("limit", "open_disputes"):
        race.red.play(dispute)
    race.blue.play(dispute)


def test_an_organiser_stores_so_much_an_hour_and_the_admin_any_amount(tmp_path):
    with h.served(tmp_path, limits={"store_rate": 20_000}) as (server, admin):
        with connect(server, admin.issue_token("organiser").token, patience=0) as organiser:
            race = h.new_race(organiser)
            until_refused(lambda: h.new_race(organiser), "store_rate")
            assert race.red.play(h.WALK).seq == 1
        for _ in range(20):
            h.new_race(admin)


def test_an_idle_sweep_reads_no_tournament(tmp_path, monkeypatch):
    sweeps, reads = [], []
    real_count, real_games = reconciler.entries_by_tournament, reconciler.games_of
    monkeypatch.setattr(reconciler, "SWEEP_SECONDS", 0.01)
    monkeypatch.setattr(
        reconciler, "entries_by_tournament", lambda *args: sweeps.append(1) or real_count(*args)
    )
    monkeypatch.setattr(reconciler, "games_of", lambda *args: reads.append(1) or real_games(*args))

    def after_some_sweeps():
        sweeps.clear()
        h.until(lambda: len(sweeps) > 3)
        return len(reads)

    with h.served(tmp_path) as (_, admin):
        Cup(admin).paired()
        assert 0 < after_some_sweeps() == after_some_sweeps()
