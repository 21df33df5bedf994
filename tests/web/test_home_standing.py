"""Home says how each game stands, and keeps that up to date."""

import re

from playwright.sync_api import expect

from tests.service.transport.wire import call
from tests.support.browser import link, overflows
from tests.web.hall import new_cup, slip
from tests.web.playing import battle, seat_link
from tests.web.test_home import cards


def home_of(server, visitors, made):
    page = visitors.phone(seat_link(server, made))
    expect(page.locator(".scores")).to_be_visible()
    page.get_by_role("link", name="Games", exact=True).tap()
    return page


def test_a_card_follows_its_game_from_whose_move_it_is_to_the_result(server, admin, visitors):
    made = admin.create_game(battle())
    red, blue = (admin.game(made.game.id, made.tokens.seats[seat]) for seat in ("red", "blue"))
    page = home_of(server, visitors, made)
    for words in ("Against blue", "Your move"):
        expect(cards(page)).to_contain_text(words)
    red.play({"end_turn": {}})
    expect(cards(page)).to_contain_text("Waiting for blue")
    blue.play({"concede": {}})
    for words in ("You won", "Finished"):
        expect(cards(page)).to_contain_text(words)
    assert not overflows(page)
    cards(page).tap()
    expect(page.locator(".result")).to_contain_text("blue concedes.")


def test_a_card_says_that_the_opponent_is_the_bot(server, admin, visitors):
    made = admin.create_game(battle())
    call(server, "BotService/SeatBot", game=made.game.id, seat="blue")
    expect(cards(home_of(server, visitors, made))).to_contain_text("Against blue (the bot)")


def test_a_stranger_sees_a_finished_games_score_and_opens_it_at_its_end(server, admin, visitors):
    made = admin.create_game(sample="squadrons/referee", public=True)
    red = admin.game(made.game.id, made.tokens.seats["red"])
    red.play({"report_objective": {"points": 35}})
    last = red.play({"concede": {}}).seq
    page = visitors.phone(link(server))
    for words in ("red – blue · 35 : 0", "blue won"):
        expect(cards(page)).to_contain_text(words)
    expect(cards(page)).to_have_attribute("href", f"#/replay/{made.game.id}/{last}")


def test_a_new_dispute_reaches_a_judges_home_with_no_reload(server, admin, visitors):
    made = admin.create_game(battle())
    page = visitors.phone(link(server, token=admin.issue_token("judge").token))
    expect(cards(page)).to_have_count(1)
    red = admin.game(made.game.id, made.tokens.seats["red"])
    red.play({"dispute": {"entry": 0, "text": "Wrong map"}})
    expect(cards(page).filter(has_text="Wrong map")).to_be_visible()


def test_a_tournaments_game_shows_as_its_table_counts_it(server, admin, visitors):
    cup = new_cup(admin, games=True)
    page = visitors.phone(link(server, "", slip(cup, "a").token))
    card = page.get_by_role("link", name="Sample Cup 1/1")
    expect(card).to_contain_text("Ben Sample")
    expect(card).to_contain_text("Your move")

    cup.submit({"report_result": {"table": 1, "scores": {"a": 60, "b": 410}}})
    page.reload()
    expect(card).to_contain_text("60 : 410")
    expect(card).to_contain_text("You lost")

    cup.submit({"withdraw_round": {"reason": "A sample."}})
    page.reload()
    expect(card).to_contain_text("Set aside")
    expect(card).not_to_contain_text(re.compile("Your move|You lost"))
