import pytest

from tests.support.postgres import cluster, database
from tests.support.servers import serve

__all__ = ["cluster", "database"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One server for a module's tests, which must not mind each other's games."""
    origins = ("https://Club.example:443/", "http://localhost:5173")
    with serve(tmp_path_factory.mktemp("site"), allow_origins=origins) as started:
        yield started
