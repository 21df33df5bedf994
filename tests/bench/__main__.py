"""`make bench`: measures Fleetlog beside its peers, and prints a table and then JSON.

Name some parts to run only those: `python -m tests.bench commands replay`.
"""

import json
import os
import platform
import sys
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import (
    growth,
    in_process,
    lists,
    neighbours,
    nodes,
    over_grpc,
    pairing,
    self_play,
    taps,
    watchers,
)

PARTS = {
    "commands": in_process.commands,
    "wire": over_grpc.wire,
    "replay": in_process.replay,
    "flatness": growth.flatness,
    "long-game": growth.long_game,
    "export-memory": growth.export_memory,
    "lists": lists.pages,
    "watchers": watchers.crowd,
    "neighbours": neighbours.neighbours,
    "start-up": in_process.start_up,
    "postgres": nodes.postgres,
    "pairing": pairing.large_field,
    "self-play": self_play.speed,
    "taps": taps.taps,
}


def main(names):
    if unknown := set(names) - PARTS.keys():
        sys.exit(f"No such part: {', '.join(sorted(unknown))}. There are: {', '.join(PARTS)}.")
    print("| Measure | Fleetlog | Compared with | Ratio |\n" + "| --- " * 4 + "|", flush=True)
    rows = []
    for name in names or PARTS:
        # Not the system's temporary folder, which may be in memory, where fsync costs nothing.
        with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as scratch:
            for row in PARTS[name](Path(scratch)):
                rows.append(asdict(row) | {"ratio": row.ratio})
                print("|", " | ".join(row.cells()), "|", flush=True)
    machine = {
        "cores": os.cpu_count(),
        "system": platform.platform(),
        "python": platform.python_version(),
    }
    print("\n" + json.dumps({"machine": machine, "rows": rows}))


if __name__ == "__main__":
    main(sys.argv[1:])
