import sys
from zipfile import ZipFile

import pytest

from tests.installed.kit import succeed
from tests.support.pages import ROOT

pytestmark = pytest.mark.installed


def files_of_the_wheel(folder):
    (wheel,) = folder.glob("fleetlog-*.whl")
    with ZipFile(wheel) as archive:
        return set(archive.namelist())


def test_an_install_from_git_has_the_same_files_as_one_from_the_folder(kit, tmp_path):
    build = ["wheel", "--no-deps", "--wheel-dir", tmp_path, f"git+{ROOT.as_uri()}"]
    succeed(sys.executable, "-m", "pip", *build)
    assert files_of_the_wheel(tmp_path) == files_of_the_wheel(kit), "Is everything committed?"
