"""Starting a game from a sample or a file, and inviting people to it."""

import json
import re

import pytest
from playwright.sync_api import expect

from fleetlog.catalog import RULESETS, sample, samples
from fleetlog.reports.qr import qr_rows
from tests.service.transport.wire import eventually
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN

DUEL = samples(RULESETS["space"])["space/duel"].replace('"Duel"', '"Дуэль 🚀"')
IN_GAME = re.compile(r"#/game/\w+$")


@pytest.fixture
def page(server, visitors):
    return visitors.phone(link(server, "new", ADMIN_TOKEN))


def game_id(page):
    return page.url.rpartition("/")[2]


def upload(page, data, name="duel.toml"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


@pytest.mark.parametrize(("opponent", "searches"), [("A strong bot", True), ("An easy bot", False)])
def test_the_bot_opens_a_sample_when_the_visitor_takes_the_second_side(
    admin, page, opponent, searches
):
    page.get_by_role("radio", name=opponent).check()
    page.get_by_role("radio", name="Second").check()
    assert not overflows(page)
    page.get_by_role("button", name="Skirmish in the strait").tap()
    expect(page).to_have_url(IN_GAME)
    expect(page.get_by_text("red activates").first).to_be_attached()
    opening = next(entry for entry in admin.game(game_id(page)).entries() if entry.action)
    assert (opening.actor.seat, opening.actor.credential[:4]) == ("red", "bot-")
    assert opening.actor.credential.startswith("bot-searching-") == searches


def test_a_friend_joins_by_the_link_that_the_qr_code_holds(admin, page, visitors):
    page.get_by_role("radio", name="A friend, by link").check()
    page.get_by_role("button", name="Duel").tap()
    invitation = page.get_by_role("textbox", name="Link").input_value()
    expect(page.get_by_text("This link opens on this computer only")).to_be_visible()
    assert drawn_rows(page) == qr_rows(invitation)
    assert not overflows(page)

    friend = visitors.phone(invitation)
    expect(friend).to_have_url(IN_GAME)
    game = admin.game(game_id(friend))
    # A page salts the dice for its seat as it joins.
    eventually(lambda: game.read().situation.may_salt == ["red"])
    page.get_by_role("link", name="Open the game").tap()
    eventually(lambda: game.read().situation.may_salt == [])


def drawn_rows(page):
    return page.locator(".qr").evaluate(
        """(qr) => {
          const places = [...Array(qr.viewBox.baseVal.width - 8).keys()];
          const dark = (x, y) => qr.firstChild.isPointInFill(new DOMPoint(x + 0.5, y + 0.5));
          return places.map((y) => places.map((x) => Number(dark(x, y))).join(""));
        }"""
    )


def test_a_lost_reply_and_a_second_tap_make_one_game(admin, page):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/CreateGame", lose_the_reply, times=1)
    page.get_by_role("button", name="Duel").tap()
    expect(page.get_by_text("The server does not answer")).to_be_visible()
    page.get_by_role("button", name="Duel").tap()
    expect(page).to_have_url(IN_GAME)
    assert [game.id for game in admin.games()] == [game_id(page)]


def test_a_file_starts_a_game_however_it_was_saved(server, admin, page):
    windows = DUEL.replace("\n", "\r\n")
    as_json = json.dumps(sample("space/duel").scenario | {"title": "Дуэль 🚀"}, ensure_ascii=False)
    files = [
        DUEL.encode(),
        DUEL.replace("\n", "\r").encode(),
        f"{windows}\x1a".encode("utf-8-sig"),
        as_json.encode("utf-8-sig"),
        *(windows.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ]
    page.get_by_role("radio", name="A friend, by link").check()
    for data in files:
        upload(page, data, "duel.toml.txt")
        expect(page).to_have_url(re.compile("#/new/invite/"))
        page.go_back()
    assert [game.title for game in admin.games()] == ["Дуэль 🚀"] * len(files)


def test_a_bad_file_is_refused_with_its_place_and_can_be_mended(admin, page):
    alert = page.get_by_role("alert")
    upload(page, DUEL.replace("segments =", "segmants =", 1).encode(), "<b>typo.toml")
    expect(alert).to_contain_text("<b>typo.toml did not start a game")
    expect(alert.locator("code")).to_have_text("units[0].segmants")
    expect(alert).to_contain_text("Did you mean “segments”?")
    assert not overflows(page)

    for data, words in [
        (b'ruleset = "space"\nseats = [red]\n', "Line 2: not valid TOML"),
        (b'{"ruleset": "space",\n}', "not valid JSON"),
        (DUEL.encode("cp1251", "ignore"), "Save the file as UTF-8"),
        (b"", "ruleset"),
    ]:
        upload(page, data)
        expect(alert).to_contain_text(words)
    assert list(admin.games()) == []

    upload(page, DUEL.encode())
    expect(page).to_have_url(IN_GAME)


def test_a_visitor_with_no_token_is_told_who_starts_games(server, visitors):
    page = visitors.wide(link(server, "new"))
    expect(page.get_by_text("only the admin and organisers start games")).to_be_visible()
    expect(page.get_by_role("heading", name="How to get in")).to_be_visible()
