"""The workload on npm's boardgame.io, which never calls fsync."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from tests.bench.processes import listening
from tests.bench.workload import moves, scenario


def install(folder):
    shutil.copytree(Path(__file__).with_name("boardgame"), folder)
    subprocess.run([shutil.which("npm"), "install", "--silent"], cwd=folder, check=True)
    (folder / "scenario.json").write_text(json.dumps(scenario()), encoding="utf-8")


@contextmanager
def server(folder, *settings):
    """Gives a function of (games, commands in each), which returns the commands a second."""

    def rate(games, each):
        (folder / "moves.json").write_text(json.dumps([*islice(moves(), each)]), encoding="utf-8")
        load = ["node", "load.js", str(port), str(games), "moves.json"]
        return float(subprocess.check_output(load, cwd=folder, timeout=300))

    command = ["node", "server.js", "scenario.json", *settings]
    with listening(command, cwd=folder, env=os.environ | {"NODE_ENV": "production"}) as (_, port):
        yield rate
