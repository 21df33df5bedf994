"""A folder of installed plugins, and commands run with it on their path."""

import json
import shutil
import subprocess

from tests.support.pages import ROOT
from tests.support.servers import FLEETLOG, ServerProcess, environment

NIM = {"ruleset": "nim", "seats": ["north", "south"], "stones": 50}
TAKE = {"take": {"count": 1}}

_CRASH = """

def crash(*_):
    raise {error}


RULES = evolve(RULES, {hook}=crash)
"""


def crashing(hook, error='ZeroDivisionError("a sample bug")'):
    """An ending for the plugin's module, after which that function of its rule set raises."""
    return _CRASH.format(hook=hook, error=error)


class Site:
    """What pip would make of the manual's example, under any name."""

    def __init__(self, folder):
        self.folder = folder
        self.variables = {"PYTHONPATH": str(folder)}
        folder.mkdir()

    def install(self, ending="", name="nim", **samples):
        """`ending` is more code for its module. Installing again replaces the module."""
        package, info = self.folder / f"fleetlog_{name}", self._info(name)
        example = ROOT / "docs/examples/nim/fleetlog_nim"
        shutil.copytree(
            example,
            package,
            ignore=shutil.ignore_patterns("*.toml", "__pycache__"),
            dirs_exist_ok=True,
        )
        source = (example / "__init__.py").read_text(encoding="utf-8")
        source = source.replace("fleetlog_nim", package.name)
        source += f"\nRULES = evolve(RULES, name={name!r}, samples=__name__)\n"
        files = {
            package / "__init__.py": source + ending,
            info / "METADATA": f"Metadata-Version: 2.1\nName: fleetlog-{name}\nVersion: 1\n",
            info / "entry_points.txt": f"[fleetlog.rulesets]\n{name} = fleetlog_{name}:RULES\n",
            **{package / f"{sample}.toml": text for sample, text in samples.items()},
        }
        for path, text in files.items():
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")

    def uninstall(self, name="nim"):
        (self._info(name) / "entry_points.txt").unlink()

    def run(self, *words, status=0):
        done = subprocess.run(
            [*FLEETLOG, *map(str, words)],
            env=environment(**self.variables),
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def json(self, *words, status=0):
        return json.loads(self.run(*words, "--json", status=status).stdout)

    def server(self, data, *flags):
        return ServerProcess(data, *flags, **self.variables)

    def _info(self, name):
        return self.folder / f"fleetlog_{name}-1.dist-info"
