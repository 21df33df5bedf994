import pytest

from tests.plugins.site import Site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "site")
