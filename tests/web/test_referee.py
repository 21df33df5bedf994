"""Referee mode, on phones beside a table."""

import re

import pytest
from playwright.sync_api import expect

from fleetlog.catalog import sample
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN


def tap(scope, *names):
    """Taps these buttons in turn."""
    for name in names:
        scope.get_by_role("button", name=name, exact=True).tap()


def lose(page, model, cause="Destroyed"):
    tap(page, f"Report the loss of {model}", cause)


def measure(page, command, commodore):
    page.get_by_role("group", name=command).get_by_role("button", name=re.compile(commodore)).tap()


def roll(page, *faces):
    dialog = page.get_by_role("dialog")
    tap(dialog, *map(str, faces))
    dialog.locator(".primary").tap()


def squadron(page, name):
    return page.get_by_role("region", name=name, exact=True)


def fill_in(page, force, seat, name):
    card = page.get_by_role("region", name=force)
    card.get_by_label("Player or side").fill(seat)
    row = card.get_by_role("group", name="Squadron 2")
    row.get_by_label("Squadron’s name").fill(name)
    return row


@pytest.fixture
def form(server, visitors):
    return visitors.phone(link(server, "new/referee", ADMIN_TOKEN))


@pytest.fixture
def made(admin):
    return admin.create_game(sample="squadrons/referee")


def seated(server, visitors, made, seat, **options):
    return visitors.phone(link(server, f"game/{made.game.id}", made.tokens.seats[seat]), **options)


def test_a_game_goes_from_the_form_through_a_failed_test_to_a_ruling(admin, form, visitors):
    north = form
    fill_in(north, "Your force", "North", "Frigates").get_by_label("Models").fill("4")
    fill_in(north, "Their force", "South", "Raiders")
    assert not overflows(north)
    tap(north, "Start the game")
    address = north.get_by_role("textbox", name="Link")
    south = visitors.phone(address.input_value())
    north.get_by_role("radio", name="Judge").check()
    expect(address).to_have_value(re.compile("#/replay/"))
    judges_link = address.input_value()
    north.get_by_role("link", name="Open the game").tap()

    # Seven taps: the model, the cause, both measurements, three dice, and the confirmation.
    lose(north, "Frigates 2")
    expect(south.get_by_text("Waiting for the break test of Frigates.")).to_be_visible()
    offer = north.get_by_role("group", name="A model out of command").get_by_role("button").last
    # Two successes on three dice, by B6 and B8.
    expect(offer).to_contain_text("3 dice · 50% to pass")
    measure(north, "A model out of command", "^No Commodore")
    roll(north, 5, 2, 3)

    result = south.get_by_role("article", name="Break test: Frigates")
    for words in ("test failed", "1 success, 2 needed", "Lost 1 of 4", "A model out of command"):
        expect(result).to_contain_text(words)
    expect(result.get_by_role("img", name="5 2 3")).to_be_visible()
    expect(result.get_by_role("button", name="Dispute")).to_be_in_viewport()
    expect(squadron(north, "Frigates")).to_contain_text("Broken")
    tap(result, "Dispute")
    south.get_by_role("dialog").get_by_role("textbox").fill("They were <all> in command")
    south.get_by_role("dialog").locator(".primary").tap()
    expect(north.get_by_text("Awaiting the judge: They were <all> in command")).to_be_visible()

    # Play goes on meanwhile, and the ruling must still reach both players.
    tap(squadron(north, "Frigates"), "Activate")
    expect(squadron(south, "Frigates")).to_contain_text("Acting")
    overturn(visitors.phone(judges_link), "Measured again: 5 inches")
    for page in (north, south):
        verdict = page.get_by_role("article", name="Break test: Frigates")
        expect(verdict).to_contain_text("Measured again: 5 inches")
        expect(verdict).not_to_contain_text("Awaiting the judge")
        expect(squadron(page, "Frigates")).not_to_contain_text("Broken")
        assert not overflows(page)
    (game,) = admin.games()
    assert dict(admin.game(game.id).read().situation.scores) == {"North": 0, "South": 60}


def overturn(judge, reason):
    judge.get_by_role("button", name="Rule", exact=True).first.tap()
    dialog = judge.get_by_role("dialog")
    dialog.get_by_role("radio", name="Overturned").check()
    dialog.get_by_label("Reason").fill(reason)
    tap(dialog, "Add a correction")
    dialog.get_by_label("What to correct").select_option(label="Frigates")
    dialog.get_by_role("group", name="Broken").get_by_role("radio", name="No").check()
    tap(dialog, "Give a ruling")


def test_tests_wait_for_the_activation_and_a_broken_squadron_rallies(server, made, visitors):
    red, blue = (seated(server, visitors, made, seat) for seat in ("red", "blue"))
    tap(squadron(red, "red-cruisers"), "Activate")
    expect(blue.get_by_text("red-cruisers is acting")).to_be_visible()
    lose(blue, "blue-frigate-4", "Captured")
    expect(squadron(blue, "blue-frigates")).to_contain_text("Owes a test")
    expect(blue.get_by_role("heading", name="Break test")).to_have_count(0)

    tap(red, "End activation")
    expect(blue.get_by_role("heading", name="Break test: blue-frigates")).to_be_in_viewport()
    measure(blue, "All models in command", "^Commodore within")
    roll(blue, 1, 2, 3, 3)
    expect(squadron(red, "blue-frigates")).to_contain_text("Broken")
    lose(blue, "blue-frigate-3")
    expect(blue.locator(".toast")).to_contain_text("takes no break test: it is already Broken")

    for page in (red, blue):
        tap(page, "End the turn")
    for page in (red, blue):
        tap(page.get_by_role("dialog"), "End the turn")
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(squadron(blue, "red-cruisers")).not_to_contain_text("Has acted")
    tap(squadron(blue, "blue-frigates"), "Rally")
    expect(squadron(red, "blue-frigates")).not_to_contain_text("Broken")
    tap(red, "End the turn")
    expect(red.get_by_role("dialog", name="End turn 2?")).to_be_visible()


def test_a_commodores_death_brings_each_squadrons_test_in_turn(server, admin, visitors):
    options = {"mode": "referee", "break_dice": "exploding"}
    made = admin.create_game(sample("squadrons/referee").scenario | {"options": options})
    red = seated(server, visitors, made, "red", locale="ru-RU")
    tap(red, "Отметить потерю модели red-battleship", "Покинута")
    red.get_by_role("radio", name="red-frigates").check()
    measure(red, "Все модели подчиняются", "^Бросить")
    roll(red, 6, 1, 1)
    roll(red, 2)
    result = red.get_by_role("article", name="Тест на сломленность: red-frigates")
    for words in ("тест пройден", "2 успеха, нужно 2", "Командор погиб"):
        expect(result).to_contain_text(words)
    expect(red.get_by_role("heading", name="Тест на сломленность: red-cruisers")).to_be_visible()
    assert not overflows(red)


def test_one_phone_serves_both_seats_and_the_server_can_roll(admin, form):
    form.get_by_role("radio", name="One for both").check()
    form.get_by_role("radio", name="Fleetlog rolls").check()
    tap(form, "Start the game")
    tap(form.locator(".referee"), "Switch to Blue")
    lose(form, "Cruisers (Blue) 3")
    measure(form, "All models in command", "^Commodore within")
    expect(form.get_by_role("article", name="Break test: Cruisers (Blue)")).to_be_visible()
    (game,) = admin.games()
    test = admin.game(game.id).state()["squadrons"]["Cruisers (Blue)"]["last_test"]
    assert (len(test["dice"]), test["needed"]) == (4, 1)


def test_the_keyboard_alone_reports_a_loss_and_takes_the_test(server, made, visitors):
    red = visitors.wide(link(server, f"game/{made.game.id}", made.tokens.seats["red"]))
    red.get_by_role("button", name="Report the loss of red-cruiser-3").press("Enter")
    red.keyboard.press("Enter")
    expect(red.get_by_text("4 dice · 94% to pass")).to_be_visible()
    red.keyboard.press("Tab")
    red.keyboard.press("Enter")
    expect(red.get_by_role("dialog")).to_be_visible()
    red.keyboard.type("1234\n")
    expect(red.get_by_role("article", name="Break test")).to_contain_text("1 success, 1 needed")


def test_the_form_shows_a_refusal_by_its_squadron_and_remembers_forces(server, admin, form):
    row = fill_in(form, "Your force", "North", "Flagship")
    tap(form, "Start the game")
    expect(row.get_by_role("alert")).to_contain_text("Flagship")
    expect(row.get_by_label("Squadron’s name")).to_be_focused()

    row.get_by_label("Squadron’s name").fill("Carriers")
    row.get_by_label("Escorts").fill("2")
    row.get_by_label("Escort’s points").fill("15")
    tap(row, "Commodore")
    form.reload()
    tap(form, "Start the game")
    expect(form).to_have_url(re.compile("#/new/invite/"))
    (game,) = admin.games()
    state = admin.game(game.id).state()
    carriers = [state["models"][name] for name in state["squadrons"]["Carriers"]["models"]]
    profiles = [(model["attached"], model["points"]) for model in carriers]
    assert profiles == [(False, 60)] * 3 + [(True, 15)] * 2
    assert state["commodores"]["North"]["model"] == "Carriers 1"

    form.goto(link(server, "new/referee"))
    theirs = form.get_by_role("region", name="Their force")
    theirs.get_by_label("Saved forces").select_option(label="North")
    expect(theirs.get_by_label("Squadron’s name").last).to_have_value("Carriers")
