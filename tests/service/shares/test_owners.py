"""The arithmetic of a share, on a clock that the test moves."""

import asyncio
from types import SimpleNamespace

import pytest

from fleetlog.engine import Limits
from fleetlog.service.node.shares import Owners, metered
from tests.service import helpers as h


@pytest.fixture
def clock():
    return SimpleNamespace(now=0)


@pytest.fixture
def owners(clock):
    return Owners(Limits(), lambda: clock.now)


@pytest.mark.parametrize(
    ("count", "name", "most", "seconds"),
    [("count_command", "command_rate", 100, 1), ("count_fork", "fork_rate", 30, 3_600)],
)
def test_a_rate_is_each_owners_own_and_comes_back(owners, clock, count, name, most, seconds):
    for _ in range(2):
        for _ in range(most):
            getattr(owners.of_token("red"), count)()
        with h.refused("limit", name):
            getattr(owners.of_token("red"), count)()
        getattr(owners.of_token("blue"), count)()
        clock.now += seconds


def test_an_idle_processor_is_anyones_and_leaves_no_debt(owners):
    busy = owners.of_token("busy").processor
    busy.want()
    busy.spend(60)
    owners.of_token("neighbour").processor.want()
    assert busy.rest_due() == 0


def test_past_the_first_second_an_owner_rests_while_a_neighbour_is_about(owners, clock):
    busy, neighbour = (owners.of_token(name).processor for name in ("busy", "neighbour"))
    neighbour.want()
    busy.spend(1)
    assert busy.rest_due() == 0
    busy.spend(0.05)
    assert (busy.rest_due(), neighbour.rest_due()) == (pytest.approx(0.2), 0)
    busy.spend(3)
    clock.now += 1.9
    assert busy.rest_due() > 0
    clock.now += 0.2
    assert busy.rest_due() == 0


def test_two_busy_owners_do_not_rest_for_each_other(owners, clock):
    first, second = (owners.of_token(name).processor for name in "ab")
    for share in (first, second, first, second):
        share.spend(10)
        share.want()
    assert first.rest_due() == second.rest_due() == 0


def test_owners_are_forgotten_unless_they_owe_something(owners):
    for _ in range(30):
        owners.of_token("forker").count_fork()
    for number in range(10_000):
        owners.of_address(str(number))
    assert len(owners) < 1_100
    with h.refused("limit", "fork_rate"):
        owners.of_token("forker").count_fork()


def test_work_on_the_event_loop_is_counted_and_can_still_be_cancelled(owners):
    owner, cleaned = owners.of_token("red"), []

    async def work():
        try:
            sum(range(2_000_000))
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0)
            cleaned.append(True)

    async def call():
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0):
                await metered(owner, work())

    asyncio.run(call())
    assert cleaned and not owner.processor.seconds.is_full
