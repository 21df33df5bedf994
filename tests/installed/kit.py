"""The organiser's guide's commands for packing Fleetlog and installing it with no internet."""

import os
import re
import shlex
import subprocess
import sys

from tests.support.pages import ROOT, page

GUIDE = "docs/organiser.md"


def succeed(*command, cwd=None, **variables):
    """Runs a program, and gives its output."""
    env = os.environ | variables
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip_command(start, kit):
    """The guide's one command that starts so, with `kit` as its folder."""
    (line,) = re.findall(rf"pip {re.escape(start)}[^`\n]*", page(GUIDE))
    return [str(kit) if word == "kit" else word for word in shlex.split(line)]


def pack(kit):
    """Packs for this machine, with the pinned versions."""
    command = pip_command("wheel --prefer-binary", kit)
    succeed(sys.executable, "-m", *command, "--constraint", "requirements-dev.txt", cwd=ROOT)


def install(kit, folder, *more):
    """Makes a new environment from the kit alone, and gives its `fleetlog`."""
    succeed(sys.executable, "-m", "venv", "--without-pip", folder)
    # pip's own settings may name other folders of wheels, which would hide a gap in the kit.
    unset = {"PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": ""}
    pip, *words = pip_command("install --no-index", kit)
    there = ["--python", folder / "bin/python"]
    # Python compiles what it imports, which is a small part of what pip would.
    succeed(sys.executable, "-m", pip, *there, *words, "--no-compile", *more, **unset)
    return folder / "bin/fleetlog"
