import sys

import pytest

from tests.installed.kit import install, pack, succeed
from tests.installed.laptop import Laptop
from tests.support import commands, servers
from tests.support.pages import ROOT


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    pack(folder := tmp_path_factory.mktemp("kit"))
    return folder


@pytest.fixture(scope="session")
def bare(kit, tmp_path_factory):
    """The `fleetlog` of an environment that has only the wheel, and what the wheel asks for."""
    return install(kit, tmp_path_factory.mktemp("bare"))


@pytest.fixture(scope="session")
def with_postgres(kit, tmp_path_factory):
    """The `fleetlog` of another, which has the `postgres` extra too."""
    (wheel,) = kit.glob("fleetlog-*.whl")
    extra = f"{wheel}[postgres]"
    pinned = ["--constraint", ROOT / "requirements-dev.txt"]
    succeed(sys.executable, "-m", "pip", "download", "--dest", kit, *pinned, extra)
    return install(kit, tmp_path_factory.mktemp("postgres"), extra)


@pytest.fixture
def switch_to(tmp_path, monkeypatch):
    """Has `commands.fleetlog` and `ServerProcess` run a given `fleetlog`, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    (home := tmp_path / "home").mkdir()

    def switch(fleetlog):
        laptop = Laptop(fleetlog, home)
        monkeypatch.setattr(commands, "invoke", laptop.invoke)
        monkeypatch.setattr(servers, "FLEETLOG", laptop.command)
        return laptop

    return switch


@pytest.fixture
def laptop(switch_to, bare):
    return switch_to(bare)


@pytest.fixture
def server(laptop, tmp_path):
    """In place of the other tests' server, which runs the checkout on a thread."""
    with servers.ServerProcess(tmp_path / "data") as started:
        yield started
