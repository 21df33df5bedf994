"""Each system that the organiser's guide supports has a wheel for all that Fleetlog needs.

pip chooses dependencies for the machine that it runs on, whatever `--platform` says. uv can choose
them for another, so it stands in for the laptop here.
"""

import re
import sys

import pytest

from tests.installed.kit import GUIDE, pip_command, succeed
from tests.support.pages import ROOT, page

pytestmark = pytest.mark.installed

UV_NAMES = {"win_amd64": "x86_64-pc-windows-msvc", "macosx_13_0_arm64": "aarch64-apple-darwin"}
PLATFORMS = re.findall(r"^\| .* \| `--platform (\w+)` \|$", page(GUIDE), re.MULTILINE)


def python_module(*words):
    return succeed(sys.executable, "-m", *words, cwd=ROOT)


def download(kit, platform):
    return [platform if word == "win_amd64" else word for word in pip_command("download", kit)]


def uv_pip(*words, platform):
    laptop = ["--python-platform", platform, "--python-version", "3.12"]
    return python_module("uv", "pip", *words, *laptop, "--python", sys.executable)


@pytest.mark.parametrize("platform", sorted({*PLATFORMS, *UV_NAMES}))
def test_a_kit_packed_here_is_complete_on_another_system(platform, tmp_path):
    kit = tmp_path / "kit"
    python_module(*pip_command("wheel --no-deps", kit))
    python_module(*download(kit, platform))
    install = pip_command("install --no-index", kit)[1:]
    uv_pip(*install, "--target", tmp_path / "laptop", "--dry-run", platform=UV_NAMES[platform])


def test_an_intel_mac_has_wheels_of_the_newest_versions_that_it_may_take(tmp_path):
    chosen = tmp_path / "requirements.txt"
    uv_pip("compile", "pyproject.toml", "--output-file", chosen, platform="x86_64-apple-darwin")
    *command, _ = download(tmp_path / "kit", "macosx_13_0_x86_64")
    python_module(*command, "--no-deps", "--requirement", chosen)
