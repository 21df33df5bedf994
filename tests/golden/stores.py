"""Golden stores: the same games as a SQLite file, a backup and a PostgreSQL dump.

`python -m tests.golden.stores` writes this release's, and records their new games as golden logs.
It never replaces a file. The keys and tokens open nothing but these files.
"""

import json
import lzma
import sqlite3
import subprocess
from contextlib import closing
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from fleetlog.catalog import sample
from fleetlog.store.opening import FILE_NAME
from tests.golden import logs
from tests.golden.make import joined, play_on
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.postgres import shared_cluster
from tests.support.servers import connect, serve

FOLDER = Path(__file__).with_name("stores")
RELEASES = sorted(path.name for path in FOLDER.glob("*"))


def stored(release, name):
    """The bytes of one of a release's files."""
    return lzma.decompress((FOLDER / release / f"{name}.xz").read_bytes())


def argued(admin):
    """Every command of the kernel's. It is left with a dispute and a proposal open."""
    scenario = sample("space/duel").scenario | {"title": "Пример: спор"}
    table = joined(admin, admin.create_game(scenario))
    red, blue, judge = table["red"], table["blue"], table["judge"]
    why = {"reason": "Пример причины."}

    def answered(proposal, by, answer):
        return by.play({answer: {"proposal": red.play(proposal).seq}})

    turn = red.play({"end_turn": {}}).seq
    red.play({"undo": {"to": 0}})
    red.play({"redo": {}})
    blue.play({"end_turn": {}})
    answered({"undo": {"to": turn} | why}, blue, "decline")
    answered({"undo": {"to": turn}}, red, "withdraw")
    answered({"undo": {"to": turn}}, blue, "accept")
    answered({"redo": why}, blue, "accept")
    red.play({"finish": {}})
    played = play_on(table, 12).seq
    blue.play({"note": {"text": "A sample note.", "entry": turn}})
    judge.play({"note": {"text": "Пример заметки."}})
    blue.play({"dispute": {"entry": played, "text": "A sample dispute."}})
    judge.play({"pause": why})
    judge.play({"ruling": {"entry": played, "verdict": "upheld"} | why})
    judge.play({"resume": why})
    answered({"finish": why}, blue, "accept")
    for ending in ({"draw": True}, {"winner": "blue"}, {}):
        judge.play({"finish": ending | why})
    judge.play({"undo": {"to": played} | why})
    blue.play({"concede": {}})
    judge.play({"undo": {"to": played} | why})
    judge.play({"concede": {}}, acting_for="red")
    judge.play({"undo": {"to": played} | why})
    red.play({"dispute": {"entry": turn, "text": "Пример спора."}})
    red.play({"finish": {}})
    return table


def corrected(admin, name, corrections):
    """A judge makes each correction alone, undoes them, and makes them all in one ruling."""
    table = joined(admin, admin.create_game(sample(name).scenario))
    judge, why = table["judge"], {"reason": "A sample correction."}
    for correction in corrections:
        judge.play({"correct": correction | why})
    judge.play({"undo": {"to": 0} | why})
    judge.play({"ruling": {"entry": 0, "verdict": "overturned", "corrections": corrections} | why})
    play_on(table, 4)
    return table


def paper_tournament(admin):
    """Results on paper, up to the tournament's end."""
    players = [{"id": f"p{n}", "name": f"Sample {n}", "club": "Север"} for n in (1, 2, 3)]
    cup = admin.create_tournament({"players": players})
    cup.submit({"set_rounds": {"rounds": 3}})
    cup.submit({"drop": {"player": "p3"}})
    cup.submit({"readmit": {"player": "p3"}})
    pairing = {"pair_round": {"tables": [["p1", "p2"]], "bye": "p3"}}
    cup.submit(pairing)
    cup.submit({"start_clock": {"now": 1_800_000_000_000, "minutes": 90}})
    cup.submit({"call_time": {"now": 1_800_005_400_000}})
    for slip in cup.slips(["p1", "p2"]).slips:
        result = {"table": 1, "scores": {"p1": 7, "p2": 3}}
        admin.tournament(cup.id, slip.token).submit({"report_result": result})
    cup.submit(pairing)
    cup.submit({"forfeit": {"table": 1, "players": ["p1"], "reason": "A sample forfeit."}})
    cup.submit({"add_players": {"players": [{"id": "p4", "name": "Пример 4"}]}})
    cup.submit({"pair_round": {"tables": [["p1", "p3"], ["p2", "p4"]]}})
    cup.submit({"no_show": {"table": 1, "players": ["p1", "p3"]}})
    cup.submit({"report_result": {"table": 2, "scores": {"p2": 1, "p4": 2}, "draw": True}})
    cup.submit({"end_event": {}})
    return cup


def hosted_tournament(admin):
    """Results from games, which a judge keeps reopening. It is left in its second round."""
    players = [{"id": f"p{n}", "name": f"Sample {n}"} for n in (1, 2)]
    cup = admin.create_tournament({"rounds": 2, "players": players})
    template = {"ruleset": "space", "seats": ["red", "blue"]}
    scout = {"id": "{seat}-scout", "kind": "corvette", "armour": 9, "speed": 3, "points": 50}
    force = {"units": [scout | {"at": {"by_seat": [[-3, 0], [3, 0]]}}]}
    cup.submit({"set_template": {"template": json.dumps(template)}})
    for player in ("p1", "p2"):
        cup.submit({"set_force": {"player": player, "force": json.dumps(force)}})
    pairing = {"pair_round": {"tables": [["p1", "p2"]]}}
    cup.submit(pairing)
    [game] = (admin.game(game.id) for game in admin.games(tournament=cup.id))
    why = {"reason": "A sample appeal."}
    game.play({"finish": {"winner": "red"} | why})
    game.play({"undo": {"to": 0} | why})
    cup.submit({"report_result": {"table": 1, "scores": {"p1": 1, "p2": 0}} | why})
    game.play({"finish": {"draw": True} | why})
    cup.submit(pairing)
    game.play({"finish": {"winner": "blue"} | why})
    return cup


def host_games(admin):
    """Gives the id and the tokens of each new log, by its name."""
    squadrons = [
        {"model": "monarch", "hull": 2, "at": [12.25, 18.5]},
        {"model": "fox", "status": "destroyed"},
        {"model": "fox", "status": "active"},
        {"model": "tern", "hull": 0},
        {"squadron": "blue-frigates", "broken": True, "owes_test": False},
    ]
    space = [
        {"unit": "hammer", "armour": 9, "shield": 1},
        {"unit": "spur", "at": [-4, 3], "facing": 1},
        {"unit": "wren", "armour": 0},
    ]
    tables = {
        "kernel": argued(admin),
        "squadrons-corrections": corrected(admin, "squadrons/skirmish", squadrons),
        "space-corrections": corrected(admin, "space/duel", space),
    }
    tables["fork"] = joined(admin, tables["kernel"]["judge"].fork(at=20))
    forked = play_on(tables["fork"], 6).seq
    tables["fork-of-a-fork"] = joined(admin, tables["fork"]["judge"].fork(at=forked))
    play_on(tables["fork-of-a-fork"], 6)
    tables["fork-of-a-fork"]["red"].play({"concede": {}})
    hosted = {
        name: {"id": table["judge"].id, "tokens": {by: t.line.token for by, t in table.items()}}
        for name, table in tables.items()
    }
    for name, hold in (("paper", paper_tournament), ("hosted", hosted_tournament)):
        cup = hold(admin)
        slips = {slip.player: slip.token for slip in cup.slips().slips}
        hosted[f"tournament-{name}"] = {"id": cup.id, "tokens": slips}
    return hosted


def import_finished_logs(data, scratch):
    """Gives the id of each, by its name."""
    for name in logs.NAMES:
        if (log := logs.golden_log(name)).games[-1]["result"]:
            (scratch / name).write_bytes(log.data)
            imported = fleetlog_json("store", "import", scratch / name, "--data", data)
            yield name, {"id": imported["game"], "tokens": {}}


def dumped(data):
    """The store moved to PostgreSQL, as plain SQL that needs no psql."""
    with shared_cluster().database() as url:
        fleetlog("store", "move", "--data", data, "--store", url)
        flags = ["--no-owner", "--no-privileges", "--column-inserts", "--rows-per-insert=500"]
        dump = subprocess.run(["pg_dump", *flags, url], capture_output=True, check=True).stdout
    return b"".join(line for line in dump.splitlines(keepends=True) if not line.startswith(b"\\"))


def make(release, scratch):
    """The games are played in one store, and kept as they are after a restore into another."""
    first, data = scratch / "first", scratch / "restored"
    known = dict(import_finished_logs(first, scratch))
    with serve(first) as server, connect(server) as admin:
        hosted = {f"{release}-{name}": log for name, log in host_games(admin).items()}
    fleetlog("store", "backup", scratch / "first.backup", "--data", first)
    fleetlog("store", "restore", scratch / "first.backup", "--data", data)
    with serve(data) as server, connect(server) as admin:
        ending = {"finish": {"reason": "Both secrets are revealed."}}
        admin.game(hosted[f"{release}-space-corrections"]["id"]).play(ending)
        for name, log in hosted.items():
            admin.game(log["id"]).export(export := BytesIO())
            logs.record(name, export.getvalue())
    fleetlog("store", "backup", scratch / "backup", "--data", data)
    with closing(sqlite3.connect(data / FILE_NAME)) as db:
        db.execute("VACUUM")
    files = {
        "known.json": json.dumps(known | hosted).encode(),
        "backup": (scratch / "backup").read_bytes(),
        "sqlite": (data / FILE_NAME).read_bytes(),
        "postgres.sql": dumped(data),
    }
    (FOLDER / release).mkdir(parents=True)
    for name, content in files.items():
        (FOLDER / release / f"{name}.xz").write_bytes(lzma.compress(content))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        make(version("fleetlog"), Path(folder))
