"""Referee mode, on phones beside a table."""

import re

import pytest
from playwright.sync_api import expect

from fleetlog.catalog import sample
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN
from tests.web.building import bring_file, started
from tests.web.playing import from_menu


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


def fleet(name, models):
    flagship = {"id": f"{name} flag", "models": [{"id": f"{name} flagship", "points": 180}]}
    ships = [{"id": f"{name} {number + 1}", "points": 60} for number in range(models)]
    squadrons = [flagship, {"id": name, "models": ships}]
    return {"ruleset": "squadrons", "commodore": f"{name} flagship", "squadrons": squadrons}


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
    north.get_by_label("Player 1").fill("North")
    north.get_by_label("Player 2").fill("South")
    assert not overflows(north)
    tap(north, "Next: invite a friend")
    address = north.get_by_role("textbox", name="Link")
    south = visitors.phone(address.input_value())
    for page, force in ((south, fleet("Raiders", 3)), (north, fleet("Frigates", 4))):
        bring_file(page, page, force)
        tap(page, "Ready to play")
    from_menu(north, "Invite")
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
    tap(form, "Next: the forces")
    bring_file(form, form.get_by_role("region", name="Their force"), fleet("Cruisers", 3))
    tap(form, "Start the game")
    tap(form.locator(".referee"), "Switch to blue")
    lose(form, "Cruisers 3")
    measure(form, "All models in command", "^Commodore within")
    expect(form.get_by_role("article", name="Break test: Cruisers")).to_be_visible()
    (game,) = admin.games()
    test = admin.game(game.id).state()["squadrons"]["Cruisers"]["last_test"]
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


def test_one_phone_takes_both_forces_with_nothing_to_deploy(admin, form):
    form.get_by_label("One for both").check()
    tap(form, "Next: the forces")
    for side, force in (("Your force", fleet("Frigates", 4)), ("Their force", fleet("Raiders", 3))):
        bring_file(form, form.get_by_role("region", name=side), force)
    expect(form.get_by_text("360 points")).to_be_visible()
    expect(form.get_by_role("heading", name="Deployment")).to_have_count(0)
    tap(form, "Start the game")
    commodores = started(form, admin).state()["commodores"]
    assert [each["model"] for each in commodores.values()] == [
        "Frigates flagship",
        "Raiders flagship",
    ]
