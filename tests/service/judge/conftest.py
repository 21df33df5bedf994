import pytest

from tests.service.judge.tables import seated


@pytest.fixture
def table(admin):
    """The guide's dispute, played on a real server by its seats' own tokens."""
    return seated(admin)
