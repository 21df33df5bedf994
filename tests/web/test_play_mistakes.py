"""Where the play and referee screens offer to mend a mistake."""

from playwright.sync_api import expect

from fleetlog.service import bots
from tests.service.transport.wire import call
from tests.web.hall import dialog, press
from tests.web.playing import (
    battle,
    both_seats,
    choose,
    entries,
    is_uncovered,
    piece,
    seat_link,
    ship,
)
from tests.web.test_referee import lose, measure, roll, squadron, tap
from tests.web.test_referee_reports import scores, table

MISTAKE = "This was a mistake"


def propose(page):
    form = page.get_by_role("dialog", name="Mend a mistake")
    expect(form).to_contain_text("What will change")
    press(form, "Propose")


def test_a_lost_model_comes_back_and_the_other_sides_loss_stands(server, admin, visitors):
    made = table(admin)
    red, blue = (visitors.phone(seat_link(server, made, seat)) for seat in ("red", "blue"))
    lose(red, "r2-3")
    lose(blue, "b1-1")
    expect(scores(red)).to_have_text(["45", "45"])
    expect(squadron(blue, "r2").get_by_role("button")).to_have_count(0)
    tap(red, "r2-3 is lost. Was that a mistake?")
    tap(dialog(red), MISTAKE)
    propose(red)
    banner = blue.locator(".proposal")
    for words in ("red asks to mend a mistake.", "r2-3"):
        expect(banner).to_contain_text(words)
    assert is_uncovered(banner.get_by_role("button", name="Accept"))
    tap(banner, "Accept")
    expect(scores(red)).to_have_text(["45", "0"])


def test_a_wrong_loss_is_mended_while_its_tests_card_hides_the_model(server, admin, visitors):
    page = both_seats(server, visitors, table(admin))
    lose(page, "b1-3")
    tap(page.locator(".turn-bar"), MISTAKE)
    expect(dialog(page)).to_contain_text("b1-3")
    propose(page)
    tap(page, "Accept")
    expect(page.locator(".due")).to_have_count(0)
    expect(scores(page)).to_have_text(["0", "0"])


def test_mistyped_dice_are_mended_from_the_result_card_on_one_phone(server, admin, visitors):
    page = both_seats(server, visitors, table(admin))
    lose(page, "b1-3")
    measure(page, "All models in command", "^Roll")
    roll(page, 1, 1, 1)
    card = page.get_by_role("article", name="Break test: b1")
    tap(card, MISTAKE)
    dialog(page).get_by_label("Die 1").select_option("5")
    propose(page)
    tap(page, "Accept")
    expect(squadron(page, "b1")).not_to_contain_text("Broken")
    expect(card.locator(".notice.info")).to_contain_text("Broken")


def test_a_game_that_a_wrong_tap_ended_is_reopened_from_its_result(server, admin, visitors):
    page = both_seats(server, visitors, table(admin, red=(1,)))
    lose(page, "r1-1")
    tap(page, "End the game")
    tap(page.locator(".result"), MISTAKE)
    propose(page)
    tap(page, "blue: Accept")
    expect(page.get_by_role("button", name="Report the loss of r1-1")).to_be_visible()
    expect(page.locator(".result")).to_have_count(0)


def test_a_drawn_board_offers_it_on_my_own_loss_only(server, admin, visitors):
    units = [
        ship("hammer", "red", [0, 0]),
        ship("scout", "red", [0, 2]),
        ship("anvil", "blue", [3, 0]),
    ]
    made = admin.create_game(battle(*units))
    hit = {"report_hit": {"target": "scout", "kind": "energy", "damage": 10}}
    admin.game(made.game.id, made.tokens.seats["red"]).play(hit)
    for seat, count in (("red", 1), ("blue", 0)):
        page = visitors.phone(seat_link(server, made, seat))
        expect(piece(page, "hammer")).to_be_visible()
        page.get_by_text("Both sides’ forces").tap()
        expect(page.locator(".forces .piece-card.lost")).to_be_visible()
        for place in (page.locator(".forces"), entries(page, "scout is destroyed")):
            expect(place.get_by_role("button", name=MISTAKE)).to_have_count(count)


def test_undo_against_the_bot_returns_to_before_my_last_action(
    server, admin, visitors, monkeypatch
):
    monkeypatch.setattr(bots, "AFTER_UNDO_SECONDS", 3600)
    made = admin.create_game(battle(ship("hammer", "red", [-5, 0]), ship("anvil", "blue", [5, 0])))
    call(server, "BotService/SeatBot", game=made.game.id, seat="blue")
    game, page = admin.game(made.game.id), visitors.phone(seat_link(server, made))
    before = game.state()
    choose(page, "End the turn", "Confirm")
    expect(entries(page, "blue ends the turn")).to_be_visible()
    press(page, "Undo")
    for removed in ("red ends the turn", "blue ends the turn"):
        expect(dialog(page)).to_contain_text(removed)
    press(dialog(page), "Undo")
    expect(page.get_by_role("button", name="Redo", exact=True)).to_be_enabled()
    expect(page.get_by_text("Your move")).to_be_visible()
    assert game.state() == before
