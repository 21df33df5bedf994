"""The blocking client, made from the asyncio one. `python -m tests.client.generate` writes it."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import unasync

ROOT = Path(__file__).parents[2]
SOURCE, TARGET = (ROOT / "service/fleetlog/client" / name for name in ("aio", "sync"))
BY_HAND = {"__init__.py", "calls.py"}


def write(folder):
    sources = [path for path in SOURCE.glob("*.py") if path.name not in BY_HAND]
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    names = {f"Async{name}": name for name in re.findall(r"\bAsync([A-Z]\w+)", text)}
    names |= {"aio": "sync", "aclosing": "closing", "anext": "next"}
    unasync.unasync_files(map(str, sources), [unasync.Rule(str(SOURCE), str(folder), names)])
    for source in sources:
        made = folder / source.name
        notice = f"# Written by `make generate`. Edit aio/{source.name}, not this file.\n"
        made.write_bytes(notice.encode() + made.read_bytes())
    for task in (["check", "--fix-only", "--unsafe-fixes", "--select=I,UP028"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *task, "--quiet", "--config=pyproject.toml", folder]
        subprocess.run(ruff, cwd=ROOT, check=True)


def modules():
    """What each generated module should hold, by its path."""
    with TemporaryDirectory() as folder:
        write(Path(folder))
        return {TARGET / path.name: path.read_text("utf-8") for path in Path(folder).glob("*.py")}


if __name__ == "__main__":
    write(TARGET)
