"""The home page, for a demo's visitor, a stranger, a player and a judge."""

import re

from playwright.sync_api import expect

from fleetlog.catalog import RULESETS, sample, samples
from tests.plugins.site import NIM, Site
from tests.service.transport.wire import eventually
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN, connect, serve

MARKUP = "<img src=x onerror=alert(1)>"


def cards(page):
    return page.locator("a.tile:not(.sample)")


def duel(admin, title, **options):
    return admin.create_game(sample("space/duel").scenario | {"title": title}, **options)


def test_a_demos_visitor_sees_every_sample_and_plays_at_one_tap(tmp_path, visitors):
    names = [name for ruleset in ("space", "squadrons") for name in samples(RULESETS[ruleset])]
    with serve(tmp_path, demo=True) as server, connect(server) as admin:
        page = visitors.phone(link(server))
        titles = sorted(sample(name).scenario["title"] for name in names)
        expect(page.locator(".sample")).to_have_count(len(titles))
        assert sorted(page.locator(".sample strong").all_inner_texts()) == titles
        expect(cards(page)).to_have_count(sum(bool(game.seats) for game in admin.games()))
        finished = cards(page).filter(has_text="Skirmish").filter(has_text="Finished")
        expect(finished).to_contain_text("Squadrons")
        assert not overflows(page)

        page.get_by_role("button", name="Skirmish in the strait").tap()
        expect(page).to_have_url(re.compile(r"#/game/\w+$"))
        game = admin.game(page.url.rpartition("/")[2])
        eventually(lambda: game.read().game.seq >= 2)
        _, bot, visitor, *_ = (entry.actor for entry in game.entries())
        assert (bot.seat, bot.credential[:4], visitor.seat) == ("blue", "bot-", "red")

        page.get_by_role("link", name="Games", exact=True).tap()
        expect(cards(page).filter(has_text="You: red")).to_have_count(1)
        page.close()


def test_a_stranger_sees_public_games_and_is_told_how_to_get_in(server, admin, visitors):
    duel(admin, MARKUP, public=True)
    duel(admin, "Private")
    page = visitors.phone(link(server))
    expect(page.get_by_role("heading", name="How to get in")).to_be_visible()
    expect(cards(page).locator("h3")).to_have_text([MARKUP])
    expect(page.get_by_role("link", name="New game")).to_have_count(0)
    assert not overflows(page)

    page.get_by_role("button", name="Paste a token or link").tap()
    page.get_by_label("Token or link").fill(link(server, token=ADMIN_TOKEN))
    page.keyboard.press("Enter")
    expect(cards(page)).to_have_count(2)
    expect(page.get_by_role("link", name="New game")).to_be_visible()
    expect(page.get_by_role("heading", name="How to get in")).to_have_count(0)


def test_a_revoked_token_is_forgotten(server, admin, visitors):
    issued = admin.issue_token("organiser")
    page = visitors.wide(link(server, token=issued.token))
    expect(page.get_by_role("link", name="New game")).to_be_visible()
    admin.revoke_token(issued.credential.id)
    page.reload()
    expect(page.get_by_role("heading", name="How to get in")).to_be_visible()
    expect(page.get_by_role("button", name="Sign in", exact=True)).to_be_visible()


def test_a_judge_finds_the_disputes_and_filters_the_games_in_russian(server, admin, visitors):
    disputed, over = duel(admin, "Спорная"), duel(admin, "Сыгранная")
    red = admin.game(disputed.game.id, disputed.tokens.seats["red"])
    red.play({"salt": {"value": "a"}})
    red.play({"dispute": {"entry": 1, "text": MARKUP}})
    admin.game(over.game.id, over.tokens.seats["red"]).play({"concede": {}})

    page = visitors.phone(link(server, token=admin.issue_token("judge").token), locale="ru-RU")
    queued = cards(page).filter(has_text=MARKUP)
    expect(queued).to_have_attribute("href", f"#/replay/{disputed.game.id}/1")
    expect(cards(page).filter(has_text="1 спор")).to_contain_text("Спорная")
    page.get_by_role("button", name="Окончены").tap()
    expect(cards(page).filter(has_not_text=MARKUP).locator("h3")).to_have_text(["Сыгранная"])
    assert not overflows(page)


def test_a_plugin_that_does_not_load_spoils_only_its_own_games_page(tmp_path, visitors):
    site = Site(tmp_path / "site")
    site.install()
    with (server := site.server(tmp_path / "data")), connect(server) as admin:
        admin.create_game(NIM | {"title": "A heap"}, public=True)
        duel(admin, "A duel", public=True)
    site.install("import fleetlog_absent")
    with server:
        page = visitors.phone(link(server))
        expect(cards(page)).to_have_count(2)
        cards(page).filter(has_text="A heap").tap()
        expect(page.get_by_text("“nim” is installed, but cannot be loaded")).to_be_visible()
        page.close()
