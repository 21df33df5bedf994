"""The backups that a server takes by itself."""

import os
import shutil
import time
from urllib.request import ProxyHandler, build_opener

import pytest

from fleetlog.engine import Code, Refusal
from fleetlog.service.upkeep.backup_folder import BackupFolder
from fleetlog.store.opening import FILE_NAME
from tests.store.damage import HARMS
from tests.store.play import FIRE, PATIENCE, start
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.servers import ADMIN_TOKEN, ServerProcess, connect, serve

TAG = "0123abcd"


def metrics(server):
    with build_opener(ProxyHandler({})).open(f"{server.url}/metrics") as page:
        lines = page.read().decode().splitlines()
    return dict(line.split() for line in lines if line.startswith("fleetlog_backup_"))


def backups(server, *flags, **options):
    return fleetlog("backups", "--server", server.address, *flags, token=ADMIN_TOKEN, **options)


def test_a_backup_comes_unasked_restores_and_is_known_after_a_restart(url, tmp_path):
    data, stick = tmp_path / "data", tmp_path / "stick"
    with (
        serve(data, store=url, backups=stick, backup_minutes=0.001) as server,
        connect(server) as admin,
    ):
        assert not admin.backups().HasField("latest")
        start(admin)
        deadline = time.monotonic() + PATIENCE
        while not (file := admin.backups().latest.file) and time.monotonic() < deadline:
            time.sleep(0.05)
    assert [path for path in stick.iterdir() if path.suffix != ".backup"] == []
    assert fleetlog_json("store", "restore", file, "--data", tmp_path / "new")["games"] == 1
    with serve(data, store=url, backups=stick) as server:
        assert "The latest was taken" in backups(server).output
        assert float(metrics(server)["fleetlog_backup_age_seconds"]) < 3600


def test_a_stick_that_is_pulled_out_is_missed_until_it_is_back(tmp_path):
    stick, pocket = tmp_path / "stick", tmp_path / "pocket"
    with serve(tmp_path / "data", backups=stick) as server, connect(server) as admin:
        game, _ = start(admin)
        stick.rename(pocket)
        assert "вставьте флешку" in backups(server, "--now", "--lang", "ru", status=1).output
        assert "put that in" in backups(server, status=1).output
        assert metrics(server)["fleetlog_backup_ok"] == "0.0"
        assert game.play(FIRE).seq == 1
        pocket.rename(stick)
        backups(server, "--now")
        assert (metrics(server)["fleetlog_backup_ok"], len(list(stick.iterdir()))) == ("1.0", 1)


def test_damage_is_shown_to_the_admin_and_the_last_sound_backup_is_kept(tmp_path):
    stick = tmp_path / "stick"
    with serve(tmp_path, backups=stick, backups_kept=1) as server, connect(server) as admin:
        game, _ = start(admin)
        game.play(FIRE)
        sound = admin.take_backup().latest.file
        HARMS["data"](tmp_path / FILE_NAME, game.id, 1)
        assert f"Entry 1 of game {game.id}" in backups(server, "--now", status=1).output
        assert metrics(server)["fleetlog_backup_damaged"] == "1.0"
        damaged = admin.take_backup().latest.file
    assert sorted(map(str, stick.iterdir())) == [sound, damaged]


def test_an_erased_name_leaves_the_backups_too(tmp_path):
    players = [{"id": "p1", "name": "Sample Erased"}, {"id": "p2", "name": "Sample Kept"}]
    with serve(tmp_path, backups=tmp_path / "stick") as server, connect(server) as admin:
        cup = admin.create_tournament({"players": players})
        file = tmp_path / admin.take_backup().latest.file
        assert b"Sample Erased" in file.read_bytes()
        cup.erase("p1")
    assert b"Sample Erased" not in file.read_bytes() and b"Sample Kept" in file.read_bytes()
    assert fleetlog_json("store", "audit", "--store", file)["ok"]


def test_only_the_admin_is_told_and_an_embedded_server_takes_none_unasked(server, admin):
    assert admin.backups() is None
    assert "--backups FOLDER" in backups(server, status=1).output
    with connect(server, admin.issue_token("organiser").token) as organiser:
        for call in (organiser.backups, organiser.take_backup):
            with pytest.raises(Refusal) as refused:
                call()
            assert refused.value.code is Code.FORBIDDEN


@pytest.mark.parametrize("flags", [(), ("--no-backups",)])
def test_the_command_backs_up_into_the_data_folder_unless_it_is_told_not_to(tmp_path, flags):
    with ServerProcess(tmp_path / "data", *flags) as server, connect(server) as admin:
        found = admin.backups()
    assert (found and found.folder) == (None if flags else str(tmp_path / "data" / "backups"))


def filled(path, *numbers, kept=2):
    """Backups of 1,000 bytes, whose times run backwards as if the clock had been set back."""
    for number in numbers:
        name = f"fleetlog-{TAG}-{number:05}-2026-01-{30 - number}T100000Z.backup"
        (path / name).write_bytes(bytes(1000))
    return BackupFolder(path, TAG, kept)


def numbers(folder):
    return [backup.number for backup in folder.backups()]


def test_the_last_few_are_kept_whatever_the_clock_says_and_other_files_are_left_alone(tmp_path):
    others = [tmp_path / "fleetlog-ffffffff-00001-2026-01-01T100000Z.backup", tmp_path / "a.backup"]
    for path in others:
        path.touch()
    folder = filled(tmp_path, 1, 2, 3, 4)
    folder.prune()
    assert numbers(folder) == [3, 4] and all(path.exists() for path in others)
    assert "-00005-" in folder.next_paths()[0].name


def test_a_full_stick_gives_up_older_backups_only_if_that_makes_room(tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=500)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    folder = filled(tmp_path, 1, 2, 3, kept=6)
    with pytest.raises(Refusal, match="no room"):
        folder.make_room(2600, None)
    with pytest.raises(Refusal, match="no room"):
        folder.make_room(1000, store_folder=tmp_path)
    assert numbers(folder) == [1, 2, 3]
    folder.make_room(1000, None)
    assert numbers(folder) == [2, 3]


def test_a_mount_point_that_a_stick_has_left_is_not_taken_for_the_stick(tmp_path, monkeypatch):
    folder, is_mount = filled(tmp_path, 1), os.path.ismount
    with monkeypatch.context() as plugged_in:
        plugged_in.setattr(os.path, "ismount", lambda path: path == tmp_path or is_mount(path))
        assert numbers(folder) == [1]
    with pytest.raises(Refusal, match="is not there"):
        folder.backups()
