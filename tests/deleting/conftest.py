import pytest

from tests.service.helpers import new_race, served


@pytest.fixture
def server(tmp_path, url):
    """On each kind of store. Heartbeats are too rare to hide a watch that is not woken."""
    with served(tmp_path / "data", store=url, heartbeat=600) as (started, _):
        yield started


@pytest.fixture
def race(admin):
    return new_race(admin)
