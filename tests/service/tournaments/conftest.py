import pytest

from tests.service.tournaments.cups import Cup


@pytest.fixture
def cup(shared):
    """Four players with games, and the first round paired."""
    return Cup(shared).paired()
