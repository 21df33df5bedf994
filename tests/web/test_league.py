"""A league in the app: its players' links, and their challenges."""

import re

import pytest
from playwright.sync_api import expect

from tests.forces.fleets import SPACE
from tests.leagues.club import ARK, NAMES, SCOUT, new_club
from tests.service.helpers import until
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN
from tests.web.building import IN_GAME, SCOUTS, bring_file, tap
from tests.web.hall import confirm, dialog, follow


@pytest.fixture
def club(server, admin):
    with new_club(server, admin) as made:
        yield made


@pytest.fixture
def phone_of(server, club, visitors):
    def opened(player, route="", **options):
        return visitors.phone(link(server, route, club.tokens[player]), **options)

    return opened


def shown_link(page):
    return dialog(page).get_by_role("textbox", name="Link").input_value()


def card(page, words):
    return page.get_by_role("link", name=re.compile(words))


def bring(page, button):
    bring_file(page, page.get_by_role("region", name="Your force"), SCOUTS)
    tap(page, button)


def test_an_organiser_adds_a_player_and_replaces_their_lost_link(server, admin, visitors):
    desk = visitors.phone(link(server, "", ADMIN_TOKEN))
    follow(desk, "League")
    desk.get_by_label("Name", exact=True).fill("<b>Ada</b> Sample")
    tap(desk, "Add a player")
    lost = visitors.phone(shown_link(desk))
    expect(lost.get_by_role("heading", name="You are <b>Ada</b> Sample")).to_be_visible()
    [ada] = admin.league().players()
    assert re.fullmatch("p-[0-9a-f]{8}", ada.id)
    assert not overflows(desk)

    tap(dialog(desk), "Close")
    tap(desk, "More: <b>Ada</b> Sample", "Make a new link")
    confirm(desk, "Make a new link")
    new = visitors.phone(shown_link(desk))
    expect(new.get_by_role("heading", name="You are <b>Ada</b> Sample")).to_be_visible()
    expect(lost.get_by_text("Your league link no longer works")).to_be_visible()
    expect(lost.get_by_role("heading", name="You are")).to_have_count(0)


def test_a_players_games_follow_them_to_a_new_phone(club, phone_of, visitors):
    game = club.new_game("ann", "bob")
    old = phone_of("ann")
    tap(old, "Another phone")
    expect(dialog(old).get_by_role("img", name="QR code")).to_be_visible()
    new = visitors.phone(shown_link(old))
    new.locator(f"a[href$='{game}']").tap()
    expect(new.get_by_role("status").get_by_text("Your move")).to_be_visible()


def test_a_player_is_still_signed_in_after_the_browser_has_erased_its_storage(phone_of):
    page = phone_of("bob", "forces")
    until(page.context.cookies)
    page.evaluate("localStorage.clear(); sessionStorage.clear(); location.hash = '#/'")
    page.reload()
    expect(page.get_by_role("heading", name="You are Bob Sample")).to_be_visible()

    tap(page, "Player", "Sign out")
    confirm(page, "Sign out")
    until(lambda: not page.context.cookies())


def test_a_challenge_is_set_up_sent_and_accepted_with_a_force(club, phone_of):
    ann, bob = phone_of("ann"), phone_of("bob")
    follow(ann, "New challenge")
    card(ann, "Space").tap()
    ann.get_by_label("Opponent").select_option(label=NAMES["bob"])
    assert not overflows(ann)
    tap(ann, "Send the challenge")
    bring(ann, "Ready to play")
    expect(ann.get_by_text("Your force is in")).to_be_visible()

    card(bob, f"{NAMES['ann']} challenges you").tap()
    expect(bob.get_by_role("listitem").filter(has_text=NAMES["ann"])).to_contain_text("Scouts")
    bring(bob, "Accept the challenge")
    for page in (ann, bob):
        expect(page).to_have_url(IN_GAME)
    [game] = club.organiser.games()
    assert [club.game(game.id, each).read().you.seat for each in ("ann", "bob")] == ["red", "blue"]


def test_the_second_player_at_an_open_game_is_told_that_it_is_taken(club, phone_of):
    game = club.league("ann").challenge(SPACE, SCOUT, public=True).game
    cat = phone_of("cat")
    card(cat, "is looking for an opponent").tap()
    expect(cat.get_by_text("Anyone can watch")).to_be_visible()
    expect(cat.get_by_role("button", name="Accept the challenge")).to_be_visible()
    expect(cat.get_by_role("button", name="Decline the challenge")).to_have_count(0)
    club.league("bob").accept(game, ARK)
    expect(cat.get_by_text("Another player has accepted this challenge")).to_be_visible()


def test_a_challenge_is_declined_and_another_withdrawn(club, phone_of):
    league = club.league("ann")
    first = league.challenge(SPACE, SCOUT, opponent="bob").game
    league.challenge(SPACE, SCOUT)
    bob = phone_of("bob", f"invitation/{first}")
    tap(bob, "Decline the challenge")
    confirm(bob, "Decline the challenge")
    expect(bob.get_by_text("This challenge was declined")).to_be_visible()

    ann = phone_of("ann")
    expect(ann.get_by_role("listitem").filter(has_text=NAMES["bob"])).to_contain_text("Declined")
    tap(ann, "Take it off the list")
    expect(ann.get_by_text("Declined")).to_have_count(0)
    card(ann, "Your open game").tap()
    tap(ann, "Withdraw the challenge")
    confirm(ann, "Withdraw the challenge")
    expect(ann.get_by_text("This challenge was withdrawn")).to_be_visible()
    assert club.waiting("ann", with_declined=True) == []


def test_a_finished_game_leads_to_a_challenge_to_the_same_opponent(club, phone_of):
    game = club.new_game("ann", "cat")
    ann = phone_of("ann", f"game/{game}")
    expect(ann.get_by_text(f"against {NAMES['cat']}")).to_be_visible()
    club.game(game, "cat").play({"concede": {}})
    follow(ann, "Challenge again")
    expect(ann.get_by_label("Opponent")).to_have_value("cat")


def test_an_organiser_who_also_plays_has_their_seat(server, club, visitors):
    game = club.new_game("ann", "bob")
    page = visitors.phone(link(server, "league", club.organiser.line.token))
    expect(page.get_by_text(NAMES["cat"])).to_be_visible()
    page.goto(link(server, "", club.tokens["ann"]))
    page.locator(f"a[href$='{game}']").tap()
    expect(page.get_by_role("status").get_by_text("Your move")).to_be_visible()


def test_a_player_erases_their_own_name_in_russian(club, phone_of):
    ann = phone_of("ann", locale="ru-RU")
    tap(ann, "Ваше имя", "Стереть имя")
    confirm(ann, "Стереть имя")
    expect(ann.get_by_role("heading", name="Вы — ann")).to_be_visible()
    assert club.league().player("ann").player.name == ""
