"""What the play page tells a player that they did not ask about."""

import pytest
from playwright.sync_api import expect

from fleetlog.service import bots
from tests.service.transport.wire import call
from tests.web.hall import press
from tests.web.playing import battle, choose, entries, from_menu, orders, seat_link, ship

LASER = {"id": "laser", "kind": "energy", "damage": 4, "range": 9}


def seats(admin, made):
    return [admin.game(made.game.id, made.tokens.seats[seat]) for seat in ("red", "blue")]


def message(page):
    return page.locator(".message")


def test_the_line_under_the_board_keeps_the_other_sides_deaths_and_damage(server, admin, visitors):
    made = admin.create_game(
        battle(
            ship("hammer", "red", [0, 0]),
            ship("scout", "red", [0, 2], armour=3),
            ship("anvil", "blue", [3, 0], weapons=[LASER, LASER | {"id": "maser"}]),
        )
    )
    red, blue = seats(admin, made)
    page = visitors.phone(seat_link(server, made))
    red.play({"end_turn": {}})
    for weapon, target in (("laser", "scout"), ("maser", "hammer")):
        blue.play({"fire": {"unit": "anvil", "weapon": weapon, "target": target}})
    blue.play({"end_turn": {}})
    line = page.locator(".latest")
    for words in ("Round 2", "scout is destroyed", "hammer takes 4"):
        expect(line).to_contain_text(words)
    red.play({"end_turn": {}})
    expect(line).not_to_contain_text("scout")


@pytest.mark.parametrize(
    ("answer", "told"), [("decline", "blue declines"), ("report_hit", "lapses")]
)
def test_an_offer_that_comes_to_nothing_is_told(server, admin, visitors, answer, told):
    made = admin.create_game(battle())
    page = visitors.phone(seat_link(server, made))
    from_menu(page, "Finish the game")
    press(page.get_by_role("dialog"), "Finish")
    expect(page.locator(".proposal")).to_be_visible()
    _, blue = seats(admin, made)
    blue.play(next(blue.actions(name=answer)).command)
    expect(message(page)).to_contain_text("to end on the present score")
    expect(message(page)).to_contain_text(told)
    press(page, "Got it")
    expect(message(page)).to_have_count(0)


def test_a_ruling_stays_through_play_and_a_reload_until_it_is_seen(server, admin, visitors):
    made = admin.create_game(battle())
    red, blue = seats(admin, made)
    seq = red.play({"end_turn": {}}).seq
    blue.play({"dispute": {"entry": seq, "text": "Too soon"}})
    admin.game(made.game.id).play({"ruling": {"entry": seq, "verdict": "upheld", "reason": "Fair"}})
    for player in (blue, red) * 5:
        player.play({"end_turn": {}})
    page = visitors.phone(seat_link(server, made))
    expect(entries(page, "red salts")).to_be_attached()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(message(page).filter(has_text="Fair")).to_be_in_viewport()
    press(page, "Got it")
    page.reload()
    expect(entries(page, "red salts")).to_be_attached()
    expect(message(page)).to_have_count(0)


def test_ending_the_turn_is_left_to_the_bot_that_is_about_to(server, admin, visitors, monkeypatch):
    monkeypatch.setattr(bots, "PAUSE_SECONDS", 3600)
    made = admin.create_game(sample="squadrons/skirmish")
    players = dict(zip(("red", "blue"), seats(admin, made), strict=True))
    while len(up := players["red"].read().situation.to_act) == 1:
        players[up[0]].play(next(players[up[0]].actions(name="activate")).command)
        players[up[0]].play({"end_activation": {}})
    page = visitors.phone(seat_link(server, made))
    end_turn = orders(page).get_by_role("button", name="End the turn")
    expect(end_turn).to_be_visible()

    call(server, "BotService/SeatBot", game=made.game.id, seat="blue")
    page.reload()
    expect(orders(page).get_by_role("button", name="Report a loss")).to_be_visible()
    expect(page.get_by_text("Waiting for blue")).to_be_visible()
    expect(end_turn).to_have_count(0)


def test_a_bot_that_fails_is_told_to_the_player(server, admin, visitors, monkeypatch):
    monkeypatch.setattr(bots.bot, "choose", lambda *_: 1 / 0)
    made = admin.create_game(battle())
    call(server, "BotService/SeatBot", game=made.game.id, seat="blue")
    page = visitors.phone(seat_link(server, made))
    choose(page, "End the turn", "Confirm")
    expect(page.get_by_text("The bot has failed")).to_be_in_viewport()


def test_an_order_that_ends_the_game_says_so_even_to_one_who_is_quick(server, admin, visitors):
    made = admin.create_game(
        battle(
            ship("hammer", "red", [0, 0], weapons=[LASER]), ship("anvil", "blue", [3, 0], armour=4)
        )
    )
    page, held = visitors.phone(seat_link(server, made)), []
    page.route("**/Preview", lambda route: held.append(route))  # noqa: PLW0108
    choose(page, "hammer", "Fire: laser", "Confirm")
    held[0].continue_()
    expect(orders(page)).to_contain_text("This ends the game, and you win.")
    assert not admin.game(made.game.id).read().game.finished
    choose(page, "Confirm")
    expect(page.get_by_role("heading", name="You win")).to_be_visible()
