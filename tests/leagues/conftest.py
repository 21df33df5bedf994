import pytest

from tests.leagues.club import new_club


@pytest.fixture
def club(server, admin):
    with new_club(server, admin) as made:
        yield made
