"""The set-up screen asks the server whether a game is fair."""

import gc
import math
import weakref

import pytest
from playwright.sync_api import expect

from fleetlog.service.api import simulations
from tests.service.helpers import until
from tests.simulation.scenarios import PREY
from tests.support.browser import double_tap, link, overflows
from tests.support.servers import ADMIN_TOKEN
from tests.web.building import bring_file, tap

ANSWER = {"timeout": 90_000}


@pytest.fixture
def page(server, visitors):
    page = visitors.phone(link(server, "new/rules/space/forces", ADMIN_TOKEN))
    # The boards push the question down the page as they come.
    expect(page.locator(".board-picture:visible")).to_have_count(2)
    return page


@pytest.fixture
def endless(monkeypatch):
    """The server's bots go on until they are stopped. Gives the questions that it was asked."""
    asked, begin = [], simulations._Run.__init__

    def without_end(run, app, request):
        begin(run, app, request)
        run.games, run._seconds_left = 10**6, math.inf
        asked.append(weakref.ref(run))

    monkeypatch.setattr(simulations._Run, "__init__", without_end)
    return asked


def card(page):
    return page.get_by_role("region", name="Is this fair?")


def has_stopped(run):
    """The server holds a run only until its call has ended."""
    gc.collect()
    return run() is None


def test_the_answer_is_about_the_chosen_forces_and_goes_when_they_change(page):
    own = page.get_by_role("region", name="Your force")
    bring_file(page, own, PREY)
    tap(card(page), "Is this fair?")
    expect(card(page)).to_contain_text("It favours blue.", **ANSWER)
    expect(card(page)).to_contain_text("From 400 games")
    expect(card(page)).to_contain_text("the playout bot")
    card(page).get_by_text("Scores and units").tap()
    expect(card(page).get_by_role("row", name="prey")).to_be_visible()
    assert not overflows(page)

    own.get_by_role("combobox").first.select_option(index=2)
    expect(card(page)).not_to_contain_text("It favours")
    expect(card(page).get_by_role("button", name="Is this fair?")).to_be_visible()


@pytest.mark.parametrize(
    "change",
    [
        lambda page: tap(card(page), "Stop"),
        lambda page: card(page).get_by_role("checkbox").check(),
        lambda page: tap(page.get_by_role("region", name="Your force"), "Turn left"),
    ],
    ids=["stop", "swap", "deployment"],
)
def test_a_change_while_the_bots_play_drops_the_question(page, change, endless):
    tap(card(page), "Is this fair?")
    expect(card(page)).to_contain_text("of 1000000")
    change(page)
    expect(card(page).get_by_role("button", name="Is this fair?")).to_be_visible()
    until(lambda: has_stopped(*endless))
    expect(card(page).get_by_role("status")).to_be_empty()


def test_a_double_tap_asks_once_and_leaving_the_page_stops_the_bots(page, endless):
    double_tap(card(page).get_by_role("button", name="Is this fair?"))
    expect(card(page)).to_contain_text("of 1000000")
    (run,) = endless
    assert not has_stopped(run)
    page.get_by_role("banner").get_by_role("link").first.tap()
    until(lambda: has_stopped(run))


def test_it_is_not_offered_for_a_real_table(server, visitors):
    page = visitors.phone(link(server, "new/referee/forces", ADMIN_TOKEN))
    expect(page.get_by_role("region", name="Your force")).to_be_visible()
    expect(card(page)).to_have_count(0)
