"""How the boards stay legible and quick."""

from playwright.sync_api import expect

from tests.web.hall import press
from tests.web.playing import battle, choose, confirm, entries, hex_at, piece, seat_link, ship


def test_crowded_names_give_way_until_a_zoom_makes_room(server, admin, visitors):
    units = ship("Resolute", "red", [0, 0]), ship("Defiance", "blue", [1, 0])
    made = admin.create_game(battle(*units, options={"radius": 8}))
    page = visitors.phone(seat_link(server, made))
    names = page.locator(".caption:visible")
    expect(names).to_have_text(["Defiance"])

    made = admin.create_game(battle(ship("Agile", "red", [0, 0]), ship("Bold", "blue", [1, 0])))
    page.goto(seat_link(server, made))
    for _ in range(3):
        press(page, "Zoom in")
    expect(names).to_have_text(["Agile", "Bold"])


def test_a_close_up_shows_the_whole_of_the_ship_in_hand(server, admin, visitors):
    made = admin.create_game(sample="space/carrier-battle")
    page = visitors.phone(seat_link(server, made))
    choose(page, "forge")
    expect(page.locator(".board-picture.zoomed")).to_be_visible()
    stern = piece(page, "forge").bounding_box()["x"]
    assert stern >= page.locator(".board-picture").bounding_box()["x"]


def test_a_move_leaves_the_other_pieces_in_place(server, admin, visitors):
    page = visitors.wide(seat_link(server, admin.create_game(battle(dice="table"))))
    anvil = piece(page, "anvil").element_handle()
    piece(page, "hammer").click()
    hex_at(page, 1, -1).click()
    confirm(page)
    expect(entries(page, "hammer moves")).to_be_visible()
    assert anvil.evaluate("element => element.isConnected")
