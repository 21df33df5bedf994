import pytest

from fleetlog.store import open_store
from tests.support.postgres import cluster, database  # noqa: F401


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    """What `--store` takes for a store of each kind, not made yet."""
    if request.param == "postgres":
        return request.getfixturevalue("database")
    return str(tmp_path / "store.sqlite")


@pytest.fixture
def store(url, tmp_path):
    with open_store(tmp_path, url) as opened:
        yield opened
