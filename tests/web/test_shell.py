"""What every page shares: routes, tokens and languages."""

import re

import pytest
from playwright.sync_api import expect

from tests.service.judge.tables import seated
from tests.support.browser import Visitors, link
from tests.support.servers import ADMIN_TOKEN
from tests.web.hall import dialog, follow, press
from tests.web.playing import battle, entries, seat_link
from tests.web.replays import button, card, expect_entry, open_replay


def test_a_token_leaves_the_address_and_is_kept_by_that_browser_only(server, admin, visitors):
    table = seated(admin)
    page = open_replay(visitors.wide, server, table, "red", 3)
    address = link(server, f"replay/{table.id}/3")
    expect(page).to_have_url(address)
    tab = page.context.new_page()
    tab.goto(address)
    expect(button(tab, "Dispute")).to_be_visible()

    stranger = visitors.phone(address)
    expect(stranger.get_by_role("alert")).to_contain_text("You need an invitation")


def sign_out(page, role):
    press(page.get_by_role("banner"), role)
    for _ in ("menu", "confirmation"):
        press(dialog(page), "Sign out")


def test_the_masthead_names_the_role_on_this_page_and_gives_up_a_seat(server, admin, visitors):
    page = visitors.wide(seat_link(server, admin.create_game(battle())))
    expect(entries(page, "red salts")).to_be_visible()
    sign_out(page, "Player")
    expect(page.get_by_role("alert")).to_contain_text("You need an invitation")
    expect(button(page, "Sign in")).to_be_visible()


def test_signing_out_leaves_no_token_but_that_of_the_visitors_own_seat(server, visitors):
    page = visitors.wide(link(server, "new", ADMIN_TOKEN))
    page.get_by_role("radio", name="A friend, by link").check()
    with page.expect_response("**/CreateGame") as reply:
        page.get_by_role("button", name="Duel").click()
    tokens = reply.value.json()["tokens"]
    expect(page.get_by_role("textbox", name="Link")).to_be_visible()
    sign_out(page, "Admin")
    expect(button(page, "Sign in")).to_be_visible()

    stored = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    given = [ADMIN_TOKEN, tokens["judge"], tokens["spectator"], *tokens["seats"].values()]
    assert [token for token in given if token in stored] == [tokens["seats"]["red"]]


@pytest.mark.parametrize("lost", ["replay/viewer.js", "replay/replay.css"])
def test_a_screen_whose_file_was_lost_in_a_drop_opens_on_a_retry(server, admin, visitors, lost):
    page = visitors.wide(seat_link(server, admin.create_game(battle())))
    page.route(f"**/app/{lost}", lambda route: route.abort(), times=1)
    follow(page, "Replay")
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    press(page, "Try again")
    expect(card(page)).to_be_visible()
    expect(page.locator(".replay")).to_have_css("display", "grid")
    (fault,) = visitors.faults
    assert lost in fault
    visitors.faults.clear()


def test_a_page_that_waits_for_the_network_says_so_and_then_opens(server, admin, visitors):
    page = visitors.phone(seat_link(server, admin.create_game(battle())))
    expect(entries(page, "red salts")).to_be_attached()
    page.context.set_offline(True)
    press(page, "Русский")
    expect(page.locator(".page:empty")).to_have_attribute("data-waiting", re.compile("Ждём"))
    assert page.locator(".brand img").evaluate("logo => logo.naturalWidth") > 0
    page.context.set_offline(False)
    expect(page.get_by_text("Ваш ход")).to_be_visible()


def test_a_change_of_language_keeps_the_place_and_outlasts_a_reload(server, admin, visitors):
    page = open_replay(visitors.wide, server, seated(admin), "spectator", 3)
    button(page, "Русский").click()
    expect(card(page)).to_contain_text("Тест провален.")
    page.reload()
    expect_entry(page, 3)
    expect(page.locator("html")).to_have_attribute("lang", "ru")


def test_a_wrong_address_says_so_and_leads_home(server, visitors):
    page = visitors.phone(link(server, "nowhere/%E0"))
    expect(page.get_by_role("alert")).to_contain_text("There is no such page.")
    page.get_by_role("link", name="All games").click()
    expect(page.get_by_role("heading", name="Games", exact=True)).to_be_visible()


def test_pages_are_tested_as_over_plain_http_and_under_the_policy(server, browser):
    inline_style = "document.body.setAttribute('style', 'color: red')"
    with pytest.raises(AssertionError, match="style-src"), Visitors(browser) as visitors:
        page = visitors.wide(link(server))
        assert page.evaluate("[crypto.subtle, crypto.randomUUID]") == [None, None]
        with page.expect_console_message(lambda message: "style-src" in message.text):
            page.evaluate(inline_style)
