"""A player can see, reach and look up all that an order depends on."""

import re

import pytest
from playwright.sync_api import expect

from fleetlog.catalog import sample
from tests.support.browser import overflows
from tests.web.hall import dialog, press
from tests.web.playing import (
    battle,
    choose,
    confirm,
    entries,
    is_uncovered,
    orders,
    piece,
    seat_link,
    ship,
)

SCREENS = [(375, 560), (360, 740), (667, 340), (844, 390)]
MARINES = {"id": "marines", "seat": "red", "kind": "armoured_infantry", "points": 120}


def close_quarters(admin, at):
    """Red's model is active, and can fire on one that fires back. That makes for long odds."""
    guns = [{"id": "gun", "dice": [6]}]
    stats = {"hull": 2, "damage_rating": 2, "critical_rating": 4, "counter": 4, "weapons": guns}
    fleets = {"red": {"a": [20, 20], "reserve": [5, 40]}, "blue": at}
    squadrons = [
        {
            "id": f"{seat}s",
            "seat": seat,
            "models": [{"id": name, "at": place, **stats} for name, place in models.items()],
        }
        for seat, models in fleets.items()
    ]
    made = admin.create_game({"ruleset": "squadrons", "seats": [*fleets], "squadrons": squadrons})
    admin.game(made.game.id, made.tokens.seats["red"]).play({"activate": {"squadron": "reds"}})
    return made


def invasion(**hammer):
    planet = {"id": "terra", "kind": "planet", "entry": [[-4, 0]], "owner": "blue", "points": 75}
    guards = {"id": "guards", "seat": "blue", "kind": "vehicle", "points": 30}
    return battle(
        ship("hammer", "red", [0, 0], points=90, **hammer),
        ship("anvil", "blue", [4, 0]),
        troops=[MARINES, guards],
        bodies=[planet | {"garrison": ["guards"]}],
    )


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_long_odds_are_in_sight_and_the_board_comes_back(server, admin, visitors, width, height):
    made = close_quarters(admin, {"b": [25, 20], "c": [60, 20]})
    page = visitors.phone(seat_link(server, made), viewport={"width": width, "height": height})
    choose(page, "a", "Attack: gun")
    outcomes = orders(page).locator(".outcome")
    expect(outcomes.nth(5)).to_be_visible()
    button = orders(page).get_by_role("button", name="Confirm")
    assert is_uncovered(outcomes.first)
    # Where they are taller than the screen, the way to Confirm leads past the rest.
    assert all(map(is_uncovered, outcomes.all())) or not is_uncovered(button)
    button.scroll_into_view_if_needed()
    assert is_uncovered(outcomes.last)
    assert not overflows(page)
    confirm(page)
    assert is_uncovered(page.locator(".board-picture"))


def test_the_board_stays_put_when_the_turn_passes(server, admin, visitors):
    seats = ["Красный", "Эскадра Дальнего Рубежа"]
    units = ship("Молот", seats[0], [0, 0]), ship("Цапля", seats[1], [3, 0])
    made = admin.create_game(battle(*units, seats=seats))
    page = visitors.phone(seat_link(server, made, seats[0]), locale="ru-RU")
    expect(page.get_by_text("Ваш ход")).to_be_visible()
    before = page.locator(".board-picture").bounding_box()
    admin.game(made.game.id, made.tokens.seats[seats[0]]).play({"end_turn": {}})
    expect(page.get_by_text("Ждём: Эскадра")).to_be_visible()
    assert page.locator(".board-picture").bounding_box() == before
    assert not overflows(page)


def test_no_zoom_button_lies_over_the_picture(server, admin, visitors):
    page = visitors.phone(seat_link(server, admin.create_game(battle())))
    choose(page, "hammer")
    picture = page.locator(".board-picture").bounding_box()
    for name in ("Zoom in", "Zoom out", "Show everything"):
        top = page.get_by_role("button", name=name).bounding_box()["y"]
        assert top >= picture["y"] + picture["height"] - 0.5


def test_a_tap_among_stacked_models_asks_which(server, admin, visitors):
    page = visitors.phone(seat_link(server, close_quarters(admin, {"b": [26, 20], "c": [26, 20]})))
    choose(page, "a")
    piece(page, "c").tap()
    expect(dialog(page).locator(".menu .seat-tag")).to_have_text(["c", "b"])
    press(dialog(page), "b blues")
    expect(orders(page).get_by_role("radio", checked=True)).to_have_accessible_name(
        re.compile("^b")
    )


def test_the_board_names_its_hexes_and_facings(server, admin, visitors):
    page = visitors.wide(seat_link(server, admin.create_game(battle())))
    choose(page, "hammer")
    label = page.locator(".coordinates").get_by_text("1, -1", exact=True).bounding_box()
    place = page.locator('[data-place="[1, -1]"]').bounding_box()
    for start, size in (("x", "width"), ("y", "height")):
        middle = place[start] + place[size] / 2
        assert label[start] + label[size] / 2 == pytest.approx(middle, abs=2)
    expect(page.locator(".board-picture text.ground-ink")).to_have_text(list("012345"))
    expect(orders(page).locator(".piece-stats")).to_contain_text("Hex[0, 0]Facing0")


def test_the_table_names_its_inches_on_a_phone(server, admin, visitors):
    page = visitors.phone(
        seat_link(server, admin.create_game(sample("squadrons/skirmish").scenario))
    )
    expect(page.locator(".coordinates").get_by_text("24, 12", exact=True)).to_be_visible()


def test_a_planet_and_troops_can_be_inspected_and_say_their_worth(server, admin, visitors):
    made = admin.create_game(invasion(kind="corvette", troops=["marines"]))
    page = visitors.phone(seat_link(server, made))
    piece(page, "terra").tap()
    for words in ("held by blue", "Points75", "guards (vehicle, 30 points)"):
        expect(orders(page)).to_contain_text(words)
    piece(page, "hammer").tap()
    for words in ("Points90", "marines (armoured infantry, 120 points)"):
        expect(orders(page)).to_contain_text(words)
    expect(orders(page)).to_contain_text("cannot descend yet. The bow of hammer must be beside")


def test_a_shuttle_says_why_it_cannot_dock_yet(server, admin, visitors):
    made = admin.create_game(invasion(hangars=[{"troops": ["marines"]}]))
    launch = {"carrier": "hammer", "shuttle": "pod", "purpose": "boarding", "troops": ["marines"]}
    red = admin.game(made.game.id, made.tokens.seats["red"])
    red.play({"launch_shuttle": launch | {"at": [1, 0]}})
    page = visitors.phone(seat_link(server, made))
    choose(page, "pod")
    expect(orders(page)).to_contain_text("The nearest, anvil, is 3 hexes away.")


def test_the_page_says_how_to_win_what_a_citation_means_and_what_a_report_is_for(
    server, admin, visitors
):
    made = admin.create_game(battle())
    admin.game(made.game.id, made.tokens.seats["red"]).play({"end_turn": {}})
    page = visitors.phone(seat_link(server, made))
    expect(orders(page)).to_contain_text("settled away from this board")
    entries(page, "red ends").locator(".rule").first.tap()
    expect(page.get_by_role("dialog", name="Rule H1")).to_contain_text("H a house rule")
    press(dialog(page), "Close")
    press(page, "How to play")
    for words in ("the higher score wins after the last round", "S stated in the rulebook"):
        expect(dialog(page)).to_contain_text(words)


def test_the_board_does_not_cover_an_order_chosen_from_far_down_the_page(server, admin, visitors):
    made = admin.create_game(battle())
    for _ in range(8):
        admin.game(made.game.id, made.tokens.seats["red"]).play({"note": {"text": "A long log"}})
    page = visitors.phone(seat_link(server, made), viewport={"width": 360, "height": 640})
    expect(entries(page, "A long log").first).to_be_visible()
    expect(orders(page)).to_have_attribute("aria-busy", "false")
    orders(page).evaluate("(desk) => desk.scrollIntoView()")
    choose(page, "End the turn")
    expect(orders(page)).to_contain_text("red ends the turn")
    assert is_uncovered(orders(page).locator(".sheet"))
