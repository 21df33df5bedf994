import pytest

from tests.service.helpers import new_race, served
from tests.support.servers import connect


@pytest.fixture
def server(tmp_path):
    with served(tmp_path / "data") as (started, _):
        yield started


@pytest.fixture
def admin(server):
    with connect(server, patience=0) as client:
        yield client


@pytest.fixture
def store(server):
    return server.app.node.store


@pytest.fixture
def race(admin):
    return new_race(admin)
