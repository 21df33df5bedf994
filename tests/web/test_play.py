"""Players, spectators and judges at a game's page."""

import pytest
from playwright.sync_api import expect

from tests.support import toy
from tests.support.browser import link, overflows
from tests.support.servers import connect, serve
from tests.web.hall import dialog, follow, new_cup, press
from tests.web.playing import (
    battle,
    choose,
    confirm,
    entries,
    from_menu,
    orders,
    piece,
    seat_link,
    ship,
)


def test_two_players_undo_by_consent_while_a_spectator_watches(server, admin, visitors):
    made = admin.create_game(battle())
    game = admin.game(made.game.id)
    red = visitors.wide(seat_link(server, made))
    blue = visitors.phone(seat_link(server, made, "blue"))
    watcher = visitors.wide(link(server, f"game/{game.id}", made.tokens.spectator))
    everyone = (red, blue, watcher)
    for page in everyone:
        expect(entries(page, "salts the dice")).to_have_count(2)

    choose(red, "hammer")
    piece(red, "anvil").click()
    expect(red.locator(".outcome strong")).to_have_text(["50%", "50%"])
    confirm(red)
    hit = game.state()["units"]["anvil"]
    assert (hit["armour"], hit["shield"]) in [(13, 4), (15, 1)]

    press(red, "Undo")
    dialog(red).get_by_label("Reason").fill("wrong target")
    press(dialog(red), "Undo")
    for page in everyone:
        expect(page.locator(".proposal")).to_contain_text("red asks to undo back to entry 0")
    expect(red.locator(".proposal button")).to_have_text(["Withdraw"])
    expect(blue.locator(".proposal button")).to_have_text(["Accept", "Decline"])
    expect(watcher.locator(".proposal button")).to_have_count(0)
    assert game.state()["units"]["anvil"] == hit

    press(blue, "Accept")
    for page in everyone:
        expect(page.locator(".entry.undone")).to_contain_text("railgun")
        expect(page.locator(".board-picture .pill")).to_have_text(["15", "4", "17", "5"])
    assert game.state() == game.state(at=0)
    expect(orders(watcher)).to_be_hidden()
    expect(watcher.get_by_role("button", name="Dispute")).to_have_count(0)
    assert not overflows(blue)

    press(red, "Redo")
    press(dialog(red), "Redo")
    press(blue, "Accept")
    expect(watcher.locator(".entry.undone")).to_have_count(0)
    assert game.state()["units"]["anvil"] == hit


def test_an_offer_to_finish_is_withdrawn_then_declined_and_red_concedes(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    red, blue = (visitors.wide(seat_link(server, made, seat)) for seat in ("red", "blue"))
    for page, answer in ((red, "Withdraw"), (blue, "Decline")):
        from_menu(red, "Finish the game")
        press(dialog(red), "Finish")
        press(page, answer)
        expect(red.locator(".proposal")).to_be_hidden()
    from_menu(red, "Concede")
    press(dialog(red), "Concede")
    expect(red.get_by_role("heading", name="blue wins")).to_be_visible()
    expect(blue.get_by_role("heading", name="You win")).to_be_visible()
    expect(blue.locator(".result")).to_contain_text("red concedes")
    expect(orders(red)).to_be_hidden()


def test_a_pause_takes_the_orders_away_and_leaves_disputes(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    red = visitors.wide(seat_link(server, made))
    judge = visitors.wide(link(server, f"game/{made.game.id}", made.tokens.judge))
    expect(orders(red)).to_be_visible()
    from_menu(judge, "Pause the game")
    dialog(judge).get_by_label("Reason").fill("fire drill")
    press(dialog(judge), "Pause")
    expect(red.locator(".banners")).to_contain_text("fire drill")
    expect(orders(red)).to_be_hidden()

    press(entries(red, "fire drill"), "Dispute")
    dialog(red).get_by_role("textbox").fill("there is no fire")
    dialog(red).locator(".primary").click()
    expect(judge.get_by_role("link", name="entry 1", exact=True)).to_be_visible()
    (dispute,) = admin.game(made.game.id).read().situation.disputes
    assert (dispute.entry, dispute.seat, dispute.text) == (1, "red", "there is no fire")


def test_markup_in_names_stays_text(server, admin, visitors):
    title, seat, name = "<h1>Cup</h1>", "<b>red</b>", '"><img src=x>'
    units = ship(name, seat, [0, 0], speed=2), ship("__proto__", "blue", [3, 0])
    made = admin.create_game(battle(*units, title=title, seats=[seat, "blue"], dice="table"))
    page = visitors.phone(seat_link(server, made, seat))
    choose(page, name, "Move")
    orders(page).get_by_label("Where").select_option(label="[1, 0]")
    confirm(page)
    page.get_by_text("Both sides’ forces").click()

    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.locator(".score").first).to_contain_text(seat)
    expect(page.locator(".caption").filter(has_text=name)).to_have_count(1)
    expect(page.locator(".sides .piece-card")).to_contain_text([name, "__proto__"])
    expect(entries(page, f"{name} moves")).to_have_count(1)
    expect(page.locator("main img, main h1 *, .seat-tag *")).to_have_count(0)
    assert not overflows(page)


def test_a_tournament_slip_plays_its_own_seat_and_leads_back(server, admin, visitors):
    cup = new_cup(admin, games=True)
    (slip,) = cup.slips(["b"], base_url=server.url).slips
    own = admin.tournament(cup.id, slip.token)
    hall = visitors.phone(slip.link)
    expect(hall.get_by_role("link", name="Open the game")).to_be_visible()
    game = admin.game(own.own_table().table.game.id, slip.token)

    page = visitors.phone(link(server, f"game/{game.id}", slip.token))
    seat = game.read().you.seat
    expect(page.locator(".score").filter(has_text="you")).to_contain_text(seat)
    expect(entries(page, f"{seat} salts the dice")).to_have_count(1)
    follow(page, "Back to the tournament")
    expect(page.get_by_role("heading", name="Sample Cup")).to_be_visible()


def test_a_spectator_of_a_real_table_gets_the_roster(server, admin, visitors):
    made = admin.create_game(sample="squadrons/referee")
    game = admin.game(made.game.id, made.tokens.judge)
    name = game.state()["squadron_order"][0]
    page = visitors.phone(link(server, f"game/{game.id}", made.tokens.spectator))
    game.play({"correct": {"squadron": name, "broken": True, "reason": "agreed"}})
    expect(page.locator(".group-card").filter(has_text="Broken")).to_contain_text(name)
    expect(page.locator(".board-picture")).to_have_count(0)


@pytest.fixture
def toy_server(tmp_path):
    with serve(tmp_path / "data", rulesets=toy.RULESETS) as started:
        yield started


def test_an_unknown_rule_set_is_played_from_a_plain_list(toy_server, visitors):
    with connect(toy_server) as admin:
        made = admin.create_game({"ruleset": "toy", "seats": ["red", "blue"], "dice": "table"})
    page = visitors.wide(seat_link(toy_server, made))
    choose(page, "Walk")
    steps = page.get_by_label("Steps, 1 to 3")
    steps.fill("4")
    expect(page.get_by_role("button", name="Confirm")).to_be_disabled()
    steps.fill("3")
    confirm(page)
    expect(page.locator(".state-tree dl dl")).to_contain_text("red3")


def test_one_device_that_holds_both_links_is_handed_over(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    page = visitors.phone(seat_link(server, made, "blue"))
    expect(page.get_by_text("Waiting for red")).to_be_visible()
    page.goto(seat_link(server, made))
    choose(page, "End the turn")
    confirm(page)
    page.locator(".hand-over .primary").tap()
    expect(page.locator(".score").filter(has_text="you")).to_contain_text("blue")
    expect(page.get_by_text("Your move")).to_be_visible()
