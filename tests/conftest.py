import pytest

from fleetlog.store import open_store
from tests.service.judge.tables import seated
from tests.support.postgres import cluster, database  # noqa: F401
from tests.support.servers import connect, serve


@pytest.fixture
def server(tmp_path):
    """A real server on a new SQLite store."""
    with serve(tmp_path / "data") as started:
        yield started


@pytest.fixture
def admin(server):
    """A client of that server, with the admin token."""
    with connect(server) as client:
        yield client


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    """What `--store` takes for a store of each kind, not made yet."""
    if request.param == "postgres":
        return request.getfixturevalue("database")
    return str(tmp_path / "store.sqlite")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One server for a module's tests, which must not mind each other's games."""
    origins = ("https://Club.example:443/", "http://localhost:5173")
    with serve(tmp_path_factory.mktemp("site"), allow_origins=origins) as started:
        yield started


@pytest.fixture
def table(admin):
    """The guide's dispute, played on a real server by its seats' own tokens."""
    return seated(admin)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """An organiser's client of one server for a whole module."""
    with (
        serve(tmp_path_factory.mktemp("data")) as server,
        connect(server) as admin,
        connect(server, admin.issue_token("organiser").token, patience=0) as organiser,
    ):
        yield organiser


@pytest.fixture
def store(url, tmp_path):
    with open_store(tmp_path, url) as opened:
        yield opened
