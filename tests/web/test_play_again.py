"""Links to a seat, one phone for both, and what follows the end of a game."""

import re

from playwright.sync_api import expect

from tests.service.transport.wire import call
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN
from tests.web.hall import dialog, follow, press
from tests.web.playing import battle, both_seats, from_menu, seat_link


def own_seat(page):
    return page.locator(".score").filter(has_text="you")


def link_shown(page):
    return page.get_by_role("textbox", name="Link").input_value()


def concede(admin, made, seat="red"):
    admin.game(made.game.id, made.tokens.seats[seat]).play({"concede": {}})


def test_a_player_moves_to_another_device_by_a_link_to_their_seat(server, admin, visitors):
    laptop = visitors.wide(seat_link(server, admin.create_game(battle()), "blue"))
    from_menu(laptop, "A link to my seat")
    expect(own_seat(visitors.phone(link_shown(laptop)))).to_contain_text("blue")


def test_an_organiser_with_no_link_left_gets_a_new_one_for_any_seat(server, admin, visitors):
    token = admin.issue_token("organiser").token
    made = call(server, "GameService/CreateGame", token=token, command_id="a", sample="space/duel")
    host = visitors.phone(link(server, f"game/{made.game.id}", token))
    from_menu(host, "Invite")
    for seat in ("blue", "red"):
        host.get_by_role("radio", name=seat).check()
        expect(host.get_by_text(f"plays as {seat}")).to_be_visible()
        press(host, "Get a new link")
        expect(own_seat(visitors.phone(link_shown(host)))).to_contain_text(seat)
    assert not overflows(host)
    follow(host, "Play this seat here")
    expect(own_seat(host)).to_contain_text("red")


def test_a_new_link_takes_its_seat_from_the_bot(server, admin, visitors):
    game = admin.create_game(battle()).game.id
    call(server, "BotService/SeatBot", game=game, seat="blue")
    host = visitors.phone(link(server, f"game/{game}", ADMIN_TOKEN))
    from_menu(host, "Invite")
    host.get_by_role("radio", name="blue (the bot)").check()
    expect(host.get_by_text("takes this seat from the bot")).to_be_visible()
    press(host, "Get a new link")
    assert "token=" in link_shown(host)
    assert not call(server, "LobbyService/SummariseGames", games=[game]).summaries[0].bots


def test_another_games_organiser_is_not_offered_its_links(server, admin, visitors):
    made = admin.create_game(battle(), public=True)
    page = visitors.phone(
        link(server, f"game/{made.game.id}", admin.issue_token("organiser").token)
    )
    press(page, "More")
    expect(dialog(page).get_by_role("button", name="Download")).to_be_visible()
    expect(dialog(page).get_by_role("button", name="Invite")).to_have_count(0)


def test_a_spectators_link_does_not_displace_a_seat(server, admin, visitors):
    made = admin.create_game(battle())
    page = visitors.phone(seat_link(server, made))
    expect(own_seat(page)).to_contain_text("red")
    tab = page.context.new_page()
    tab.goto(link(server, f"game/{made.game.id}", made.tokens.spectator))
    expect(own_seat(tab)).to_contain_text("red")
    page.reload()
    expect(own_seat(page)).to_contain_text("red")


def test_on_one_phone_the_other_side_accepts_in_the_banner(server, admin, visitors):
    page = both_seats(server, visitors, admin.create_game(battle()))
    from_menu(page, "Finish the game")
    press(dialog(page), "Finish")
    accept = page.get_by_role("button", name="blue: Accept")
    expect(accept).to_be_in_viewport()
    accept.tap()
    expect(page.locator(".result")).to_contain_text("The seats agree to end")


def test_both_players_and_a_spectator_follow_play_again(server, admin, visitors):
    made = admin.create_game(battle())
    red, blue = (visitors.phone(seat_link(server, made, seat)) for seat in ("red", "blue"))
    watcher = visitors.phone(link(server, f"game/{made.game.id}", made.tokens.spectator))
    concede(admin, made)
    expect(blue.locator(".result")).to_contain_text("red concedes.")
    assert not overflows(blue)
    press(blue, "Play again")
    press(red, "Join the new game")
    press(watcher, "Watch the new game")
    (rematch,) = (game.id for game in admin.games() if game.id != made.game.id)
    for page in (red, blue, watcher):
        expect(page).to_have_url(re.compile(f"#/game/{rematch}$"))
        expect(page.locator("[data-piece]")).to_have_count(2)
    expect(own_seat(red)).to_contain_text("red")
    expect(own_seat(blue)).to_contain_text("blue")


def test_play_again_on_one_phone_keeps_both_seats(server, admin, visitors):
    made = admin.create_game(battle())
    concede(admin, made)
    page = both_seats(server, visitors, made)
    press(page, "Play again")
    expect(page.get_by_role("status").filter(has_text="Your move")).to_be_visible()
    press(page, "Switch to blue")
    expect(own_seat(page)).to_contain_text("blue")


def test_the_admin_is_not_offered_a_rematch_that_no_player_has_begun(server, admin, visitors):
    made = admin.create_game(battle())
    concede(admin, made)
    page = visitors.phone(link(server, f"game/{made.game.id}", ADMIN_TOKEN))
    expect(page.locator(".result").get_by_role("button")).to_have_text(["Download"])
