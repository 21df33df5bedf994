"""Browsers that are old, that forget, or that stand behind a proxy."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import link
from tests.support.servers import ADMIN_TOKEN
from tests.web.hall import address, dialog, new_cup, press
from tests.web.playing import battle, entries, seat_link


def kept_seats(page):
    return [cookie["value"] for cookie in page.context.cookies()]


def until(page, condition):
    for _ in range(600):
        if condition():
            return
        page.wait_for_timeout(50)
    pytest.fail("it never happened")


def come_back_in_a_week(page, url=None):
    """Safari has erased all that scripts stored."""
    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    later, url = page.context.new_page(), url or page.url
    page.close()
    later.goto(url)
    return later


def role(page, name):
    return page.get_by_role("banner").get_by_role("button", name=name, exact=True)


def sign_out(page):
    role(page, "Player").click()
    for _ in ("menu", "confirmation"):
        press(dialog(page), "Sign out")
    expect(role(page, "Sign in")).to_be_visible()


@pytest.fixture
def seated(server, admin, visitors):
    page = visitors.phone(seat_link(server, admin.create_game(battle())))
    expect(entries(page, "red salts")).to_be_attached()
    until(page, lambda: kept_seats(page))
    return page


def test_a_seat_outlasts_the_browsers_storage(seated):
    assert seated.evaluate("document.cookie") == ""
    page = come_back_in_a_week(seated)
    expect(role(page, "Player")).to_be_visible()
    expect(entries(page, "red salts")).to_be_attached()


def test_a_seat_that_comes_back_late_replaces_the_locked_page(seated):
    seated.context.route("**/seats", lambda route: route.abort())
    page = come_back_in_a_week(seated)
    expect(page.get_by_role("alert")).to_contain_text("invitation")
    page.context.unroute("**/seats")
    expect(entries(page, "red salts")).to_be_attached()


def test_a_slip_outlasts_it_and_opens_its_game(server, admin, visitors):
    cup = new_cup(admin, games=True)
    page = visitors.phone(address(server, cup, token=cup.slips(["b"]).slips[0].token))
    expect(page.get_by_role("link", name="Open the game")).to_be_visible()
    until(page, lambda: kept_seats(page))
    game = cup.read(1).rounds[0].tables[0].game.id
    page = come_back_in_a_week(page, link(server, f"game/{game}"))
    expect(page.get_by_role("region", name="Who plays")).to_contain_text("Round 1, table 1")


def test_a_seat_that_is_only_in_storage_gets_its_copy_and_the_admin_none(server, admin, visitors):
    made = admin.create_game(battle())
    red = made.tokens.seats["red"]
    keys = [
        {"token": red, "scope": made.game.id, "role": "seat", "seat": "red"},
        {"token": ADMIN_TOKEN, "scope": "", "role": "admin"},
    ]
    stored = {
        "origin": server.url,
        "localStorage": [{"name": "fleetlog.keys", "value": json.dumps(keys)}],
    }
    page = visitors.phone(link(server, f"game/{made.game.id}"), storage_state={"origins": [stored]})
    expect(role(page, "Player")).to_be_visible()
    until(page, lambda: kept_seats(page) == [red])


def test_signing_out_removes_the_copy(seated):
    sign_out(seated)
    until(seated, lambda: not kept_seats(seated))
    expect(come_back_in_a_week(seated).get_by_role("alert")).to_contain_text("invitation")


def test_signing_out_holds_though_the_server_hears_of_it_only_on_the_next_visit(seated):
    seated.route("**/seats", lambda route: route.abort())
    sign_out(seated)
    page, url = seated.context.new_page(), seated.url
    seated.close()
    assert kept_seats(page)
    page.goto(url)
    until(page, lambda: not kept_seats(page))
    expect(page.get_by_role("alert")).to_contain_text("invitation")


def test_a_link_opened_after_signing_out_is_kept_again(seated):
    (token,) = kept_seats(seated)
    seated.route("**/seats", lambda route: route.abort())
    sign_out(seated)
    seated.goto(f"{seated.url}?token={token}")
    expect(role(seated, "Player")).to_be_visible()
    seated.unroute("**/seats")
    until(seated, lambda: seated.evaluate("localStorage['fleetlog.leaving']") is None)
    assert kept_seats(seated) == [token]


@pytest.mark.parametrize("unknown", ["color-mix", ":has"])
def test_an_old_browser_is_told_so_in_both_languages_though_no_module_runs(
    server, visitors, unknown
):
    page = visitors.phone()
    page.add_init_script(f"CSS.supports = (...words) => !words.join().includes('{unknown}')")
    page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(link(server))
    for words in ("too old", "слишком стар", "Safari 16.2"):
        expect(page.get_by_role("alert")).to_contain_text(words)


def test_a_new_browser_is_told_nothing(server, visitors):
    page = visitors.phone(link(server))
    expect(page.get_by_role("heading", name="Games", exact=True)).to_be_visible()
    expect(page.get_by_text("too old")).to_be_hidden()


def test_the_app_reads_a_refusal_that_has_no_debug(server, admin, visitors):
    def without_debug(route):
        reply = route.fetch()
        error = reply.json()
        for detail in error["details"]:
            detail.pop("debug", None)
        route.fulfill(response=reply, json=error)

    page = visitors.phone(locale="ru")
    page.route("**/GetGame", without_debug)
    page.goto(link(server, f"game/{admin.create_game(battle()).game.id}"))
    expect(page.get_by_role("alert")).to_contain_text("нужен токен")


@pytest.mark.parametrize("body", ["<h1>Bad Gateway</h1>", '{"code": "internal"}', '{"error": 1}'])
def test_a_command_that_a_proxy_fails_is_sent_again_under_its_id(server, admin, visitors, body):
    page, ids = visitors.phone(), []

    def fail_once(route):
        ids.append(route.request.post_data_json["commandId"])
        route.continue_() if ids[1:] else route.fulfill(status=502, body=body)

    page.route("**/Submit", fail_once)
    page.goto(seat_link(server, admin.create_game(battle())))
    expect(entries(page, "red salts")).to_be_attached()
    assert ids == [ids[0]] * 2
