"""Each rule set's commands, given by tapping the board or by keyboard."""

from playwright.sync_api import expect

from tests.web.hall import dialog, press
from tests.web.playing import (
    battle,
    choose,
    confirm,
    entries,
    hex_at,
    orders,
    piece,
    roll,
    seat_link,
    ship,
)


def test_a_ram_shows_its_odds_and_asks_for_table_dice_one_roll_at_a_time(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    page = visitors.phone(seat_link(server, made))
    choose(page, "hammer", "Move")
    hex_at(page, 2, 0).tap()
    expect(page.locator(".outcome strong")).to_have_text(["100%"])
    choose(page, "Confirm")
    roll(page, "red must roll 1D6: damage of the ram by hammer", 3)
    roll(page, "red must roll 1D6: what the ram costs the shield of hammer", 1)
    expect(dialog(page)).to_contain_text("blue must roll")
    page.reload()
    roll(page, "blue must roll 1D6: what the ram costs the shield of anvil", 2)

    expect(page.locator(".board-picture .pill")).to_have_text(["4", "2", "10", "4"])
    (_, ram) = admin.game(made.game.id).entries()
    assert [list(each.faces) for each in ram.rolls] == [[3], [1], [2]]


def test_closing_the_dice_dialog_plays_nothing(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    page = visitors.wide(seat_link(server, made))
    choose(page, "hammer", "Fire: railgun", "Confirm")
    press(dialog(page), "Close")
    choose(page, "Fire: railgun", "Confirm")
    roll(page, "to pass the shield of anvil", 4)
    expect(page.locator(".board-picture .pill")).to_have_text(["13", "4", "17", "5"])
    assert admin.game(made.game.id).read().game.seq == 1


def test_a_move_is_made_with_the_keyboard_alone(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    page = visitors.wide(seat_link(server, made))

    def tab_to(control):
        control.wait_for()
        for _ in range(30):
            page.keyboard.press("Tab")
            if control.evaluate("it => it === document.activeElement"):
                break
        expect(control).to_be_focused()

    for name in ("hammer", "Move"):
        tab_to(orders(page).get_by_role("button", name=name, exact=True))
        page.keyboard.press("Enter")
    tab_to(orders(page).get_by_label("Where"))
    orders(page).get_by_label("Where").select_option(label="[1, 0]")
    tab_to(page.get_by_role("radio", name="east", exact=True))
    page.keyboard.press("ArrowLeft")
    tab_to(page.get_by_role("button", name="Confirm"))
    page.keyboard.press("Enter")

    expect(entries(page, "hammer moves")).to_have_count(1)
    hammer = admin.game(made.game.id).state()["units"]["hammer"]
    assert (hammer["at"], hammer["facing"]) == ([1, 0], 1)


def test_a_move_with_more_courses_than_fit_one_action_is_one_order(server, admin, visitors):
    units = ship("dart", "red", [0, 0], speed=12), ship("far", "blue", [-12, 0])
    made = admin.create_game(battle(*units, options={"radius": 14}, dice="table"))
    assert len(list(admin.game(made.game.id, made.tokens.seats["red"]).actions(name="move"))) > 1
    page = visitors.wide(seat_link(server, made))
    choose(page, "dart", "Move")
    orders(page).get_by_label("Where").select_option(label="[12, 0]")
    confirm(page)
    assert admin.game(made.game.id).state()["units"]["dart"]["at"] == [12, 0]


def test_craft_launch_and_return_and_commandos_take_a_prize(server, admin, visitors):
    hangars = [{"craft": ["wasp"]}, {"troops": ["axes", "picks"]}]
    commandos = {"seat": "red", "kind": "armoured_infantry", "points": 100}
    scenario = battle(
        ship("ark", "red", [0, 0], hangars=hangars),
        {"id": "wasp", "seat": "red", "kind": "fighter", "armour": 2},
        ship("prey", "blue", [2, 0]),
        ship("other", "blue", [-4, 0]),
        troops=[{"id": name, **commandos} for name in ("axes", "picks")],
        dice="table",
    )
    made = admin.create_game(scenario)
    blue = admin.game(made.game.id, made.tokens.seats["blue"])
    page = visitors.wide(seat_link(server, made))

    choose(page, "ark", "Launch: wasp")
    hex_at(page, 0, 1).click()
    confirm(page)
    choose(page, "Shuttle: shuttle-1, boarding")
    page.get_by_label("picks").check()
    hex_at(page, 1, 0).click()
    confirm(page)
    piece(page, "wasp").click()
    piece(page, "ark").click()
    confirm(page)
    piece(page, "shuttle-1").click()
    piece(page, "prey").click()
    expect(page.locator(".outcome")).to_have_count(2)
    confirm(page)
    expect(page.locator(".board-note")).to_contain_text("boarded by red, 0:0 after 0 of 1")
    choose(page, "End the turn")
    confirm(page)

    blue.play({"end_turn": {}}, [20, 1])
    choose(page, "Decide its fate: prey")
    expect(orders(page)).to_contain_text("double, while you hold it")
    page.get_by_role("radio", name="destroy").check()
    confirm(page)
    expect(page.locator(".board-legend")).to_contain_text("Debris")
    expect(piece(page, "prey")).to_have_count(0)
    state = blue.state()
    assert state["units"]["wasp"]["status"] == "stowed"
    assert state["units"]["shuttle-1"]["troops"] == ["picks"]


def test_a_corvette_loads_troops_and_descends_and_a_hit_is_reported(server, admin, visitors):
    infantry = {"seat": "red", "kind": "armoured_infantry"}
    scenario = battle(
        ship("ark", "red", [0, 0], hangars=[{"troops": ["foot", "jump"]}]),
        ship("dart", "red", [1, 0], kind="corvette"),
        ship("guard", "blue", [-4, 0]),
        troops=[{"id": "foot", **infantry}, {"id": "jump", "jump_packs": True, **infantry}],
        bodies=[{"id": "haven", "kind": "planet", "entry": [[2, 0]], "owner": "blue"}],
        dice="table",
    )
    made = admin.create_game(scenario)
    page = visitors.wide(seat_link(server, made))

    choose(page, "dart", "Load troops: ark")
    page.get_by_label("jump").check()
    confirm(page)
    choose(page, "Descend: haven")
    page.get_by_label("jump").check()
    confirm(page)
    expect(page.locator(".board-note")).to_contain_text(["troops: red 1", "0 of 60 cm"])
    expect(page.locator(".board-picture .piece-ink:not(.piece *)")).to_have_count(1)

    choose(page, "Report a hit")
    page.get_by_label("Damage, 0 to 11", exact=True).fill("6")
    confirm(page)
    state = admin.game(made.game.id).state()
    assert state["units"]["ark"]["armour"] == 4
    assert state["units"]["dart"]["troops"] == ["foot"]


def test_a_squadron_moves_attacks_takes_a_loss_and_breaks(server, admin, visitors):
    made = admin.create_game(sample="squadrons/gyros-and-tanks")
    game = admin.game(made.game.id)
    page = visitors.wide(seat_link(server, made))
    expect(page.locator(".board-picture .zone-ink")).to_have_count(2)

    expect(page.locator(".piece.ready")).to_have_count(3)
    piece(page, "gyro-1").click()
    confirm(page)
    # An inch beyond its reach, straight down the table.
    reach = page.locator("circle.spot").bounding_box()
    page.mouse.click(reach["x"] + reach["width"] / 2, reach["y"] + reach["height"] * 1.05)
    confirm(page)
    x, y = game.state()["models"]["gyro-1"]["at"]
    assert abs(x - 14) < 0.1
    assert 13.9 < y <= 14

    page.locator(".piece.target").first.click()
    expect(page.locator(".outcome").first).to_be_visible()
    choose(page, "Confirm")
    for asked in ("counter fire", "attack by gyro-1"):
        expect(dialog(page)).to_contain_text(asked)
        roll(page, asked, *[1] * dialog(page).locator(".table-die").count())
    choose(page, "End the activation")
    confirm(page)

    choose(page, "Report a loss")
    piece(page, "gyro-2").click()
    page.get_by_label("abandoned").check()
    confirm(page)
    choose(page, "Break test: gyros", "Confirm")
    roll(page, "break test for gyros", 1, 2, 3)
    expect(page.locator(".board-picture .alarm").filter(has_text="Broken")).to_have_count(1)
    assert game.state()["models"]["gyro-2"]["status"] == "abandoned"


def test_the_board_zooms_pans_and_fits_and_a_drag_is_no_tap(server, admin, visitors):
    page = visitors.wide(seat_link(server, admin.create_game(battle(dice="table"))))
    expect(page.locator(".piece.ready")).to_have_count(1)
    hammer = piece(page, "hammer")
    fitted = hammer.bounding_box()
    press(page, "Zoom in")
    zoomed = hammer.bounding_box()
    assert zoomed["width"] > 1.3 * fitted["width"]

    hammer.hover()
    page.mouse.down()
    page.mouse.move(zoomed["x"] + zoomed["width"] / 2 + 80, zoomed["y"], steps=4)
    page.mouse.up()
    assert round(hammer.bounding_box()["x"] - zoomed["x"]) in (79, 80, 81)
    expect(page.locator(".piece.picked")).to_have_count(0)

    page.keyboard.press("0")
    assert hammer.bounding_box() == fitted
