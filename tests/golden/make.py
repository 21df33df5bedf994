"""`python -m tests.golden.make` writes this release's golden files, in a folder named for it.

Run it once for each release. It leaves the other releases' folders alone, and so must everyone.
The players are samples, and the keys and tokens open nothing but these files.
"""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from fleetlog.catalog import sample
from fleetlog.client import Replica
from fleetlog.engine import bot
from fleetlog.files import save_receipt
from fleetlog.service.node.keys import rotate_key
from fleetlog.store import open_store
from fleetlog.store.opening import FILE_NAME
from tests.support.cups import hold_cup
from tests.support.servers import connect, serve

REFEREED = {
    "ruleset": "squadrons",
    "title": "Пример: спор",
    "seats": ["red", "blue"],
    "dice": "table",
    "options": {"mode": "referee"},
    "squadrons": [
        {"id": name, "seat": seat, "models": [{"id": f"{name}{n}"} for n in (1, 2, 3)]}
        for name, seat in (("a", "red"), ("b", "blue"))
    ],
}


def joined(admin, made):
    """A new game under each of its tokens, by seat and as "judge"."""
    tokens = {**made.tokens.seats, "judge": made.tokens.judge}
    return {by: admin.join(made.game.id, token) for by, token in tokens.items()}


def play_on(table, moves):
    """The bot takes both seats. Gives the game after so many moves, or at its end."""
    replica, luck = Replica(table["judge"]), random.Random(1)
    for _ in range(moves):
        if (game := replica.catch_up()).result is None:
            seat = game.to_act[0]
            table[seat].play(bot.choose(game, seat, luck))
    return replica.catch_up()


def refereed(admin):
    """Unfinished, with table dice: an undo, a failed break test, and a ruling that overturns it."""
    table = joined(admin, admin.create_game(REFEREED))
    test = {"squadron": "a", "out_of_command": False, "near_commodore": False}
    ruling = {"entry": 4, "verdict": "overturned", "reason": "The die was cocked."}
    table["red"].play({"report_loss": {"model": "a2", "cause": "destroyed"}})
    table["red"].play({"undo": {"to": 0}})
    table["red"].play({"report_loss": {"model": "a1", "cause": "destroyed"}})
    table["red"].play({"break_test": test}, [1, 2, 3], command_id="the-test")
    table["red"].play({"dispute": {"entry": 4, "text": "Кубик лёг на ребро."}})
    table["judge"].play({"ruling": ruling | {"corrections": [{"squadron": "a", "broken": False}]}})
    return table


def rewound(admin, name, moves):
    """With server dice and salts. A judge undoes all that was played, and then redoes it."""
    table = joined(admin, admin.create_game(sample(name).scenario | {"dice": "server"}))
    play_on(table, moves)
    table["judge"].play({"undo": {"to": 0, "reason": "A sample undo."}})
    table["judge"].play({"redo": {"reason": "A sample redo."}})
    return table


def finished(admin, name):
    table = rewound(admin, name, moves=6)
    if play_on(table, 70).result is None:
        table["judge"].play({"finish": {"reason": "Time is up."}})
    return table


def described(table):
    game = table["judge"]
    head = game.read().game.seq
    states = {seq: game.state(seq) for seq in (head // 2, head)}
    tokens = {by: remote.line.token for by, remote in table.items()}
    return {"id": game.id, "tokens": tokens, "seq": head, "states": states}


def make(folder, data):
    """The receipt is signed with a key that is then retired, and the exports with the next."""
    with serve(data) as server, connect(server) as admin:
        tables = {
            "squadrons, unfinished": refereed(admin),
            "squadrons, finished": finished(admin, "squadrons/skirmish"),
            "space, unfinished": rewound(admin, "space/invasion", moves=8),
            "space, finished": finished(admin, "space/duel"),
        }
        tables["space, fork"] = joined(admin, tables["space, finished"]["judge"].fork(at=6))
        save_receipt(tables["space, finished"]["red"].receipt, folder / "receipt.json")
        games = {name: described(table) for name, table in tables.items()}
        revoked = admin.issue_token("judge")
        admin.revoke_token(revoked.credential.id)
        cup, slips = hold_cup(admin)
    with open_store(data) as store:
        rotate_key(store)
    with serve(data) as server, connect(server) as admin:
        for rules in ("space", "squadrons"):
            with (folder / f"{rules}.fleetlog").open("wb") as file:
                admin.game(games[f"{rules}, finished"]["id"]).export(file)
        with (folder / "tournament.zip").open("wb") as file:
            admin.tournament(cup.id).export("archive", file)
        known = {
            "keys": [key.id for key in admin.signing_keys()],
            "revoked": revoked.token,
            "tournament": {"id": cup.id, "slips": slips},
            "games": games,
        }
    text = json.dumps(known, ensure_ascii=False, separators=(",", ":"))
    (folder / "known.json").write_bytes(f"{text}\n".encode())
    with closing(sqlite3.connect(data / FILE_NAME)) as db:
        db.execute("VACUUM")
    shutil.copyfile(data / FILE_NAME, folder / FILE_NAME)


if __name__ == "__main__":
    release = Path(__file__).with_name(version("fleetlog"))
    release.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        make(release, Path(scratch))
    print(f"The golden files are in {release}")
