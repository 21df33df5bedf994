"""The manual's example rule set, installed as its user would install it."""

import subprocess
import sys

from tests.support.pages import ROOT


def install_nim(folder):
    """Gives the path to put in a server's PYTHONPATH."""
    site = str(folder / "site")
    options = ["--quiet", "--no-index", "--no-build-isolation", "--no-deps", "--target", site]
    source = str(ROOT / "docs/examples/nim")
    subprocess.run([sys.executable, "-m", "pip", "install", *options, source], check=True)
    return site
