import pytest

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
