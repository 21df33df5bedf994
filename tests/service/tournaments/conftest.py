import pytest

from tests.service.tournaments.cups import Cup
from tests.support.postgres import cluster, database  # noqa: F401
from tests.support.servers import connect, serve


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
def cup(shared):
    """Four players with games, and the first round paired."""
    return Cup(shared).paired()
