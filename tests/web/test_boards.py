"""The one painter: any rule set's board, and how it stays legible and quick."""

import attrs
from playwright.sync_api import expect

from fleetlog.engine import Action, Figure, Ink, OneOf, Option, Picture, Shape, Spot, Text, verbatim
from fleetlog.rules import space, squadrons
from tests.support import games, toy
from tests.support.browser import link, overflows
from tests.support.plugins import install_nim
from tests.support.servers import ServerProcess, connect, serve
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


def test_the_example_plugin_is_played_to_its_end_by_tapping_stones(tmp_path, visitors):
    site = install_nim(tmp_path)
    with ServerProcess(tmp_path / "data", PYTHONPATH=site) as server, connect(server) as admin:
        scenario = {"ruleset": "nim", "seats": ["north", "south"], "dice": "table", "stones": 5}
        made = admin.create_game(scenario)
        north, south = (visitors.phone(seat_link(server, made, seat)) for seat in scenario["seats"])
        expect(north.locator(".piece.target")).to_have_count(3)
        expect(south.locator(".piece")).to_have_count(5)
        expect(south.locator(".piece.target")).to_have_count(0)

        for page, stone, left in ((north, "4", 3), (south, "1", 0)):
            expect(page.locator(".piece.target")).to_have_count(3)
            piece(page, stone).tap()
            expect(page.locator(".piece.picked")).to_have_attribute("data-piece", stone)
            choose(page, "Confirm")
            roll(page, "whether a stone rolls back", 2)
            expect(page.locator(".piece")).to_have_count(left)
        expect(south.get_by_text("You win")).to_be_visible()
        assert not overflows(south)
        north.close()
        south.close()


def test_a_renamed_copy_of_space_is_tapped_replayed_and_opened_from_a_file(tmp_path, visitors):
    rulesets = {"void": attrs.evolve(space.RULES, name="void")}
    with serve(tmp_path / "data", rulesets=rulesets) as server, connect(server) as admin:
        made = admin.create_game(battle(ruleset="void", dice="table"))
        page = visitors.wide(seat_link(server, made))
        expect(page.locator(".piece.ready")).to_have_count(1)
        piece(page, "anvil").click()
        expect(orders(page)).to_contain_text("Armour15")
        expect(orders(page)).not_to_contain_text("Or tap")
        piece(page, "hammer").click()
        expect(orders(page)).to_contain_text("Or tap")
        hex_at(page, 1, -1).click()
        expect(page.locator(".ghost")).to_be_visible()
        confirm(page)
        piece(page, "anvil").click()
        expect(page.locator("line.aim")).to_have_count(1)
        choose(page, "Confirm")
        roll(page, "to pass the shield of anvil", 4)
        tags = page.locator(".board-picture .pill")
        expect(tags).to_have_text(["13", "4", "17", "5"])

        page.goto(link(server, f"replay/{made.game.id}/1"))
        expect(tags).to_have_text(["15", "4", "17", "5"])
        expect(page.locator("line.trail")).to_have_count(1)
        piece(page, "anvil").click()
        expect(dialog(page)).to_contain_text("Armour15")

        with (export := tmp_path / "game.fleetlog").open("wb") as file:
            admin.game(made.game.id).export(file)
        reader = visitors.wide(link(server, "audit/2"))
        reader.locator("input[type=file]").first.set_input_files(export)
        expect(reader.locator(".board-picture .pill")).to_have_text(["13", "4", "17", "5"])
        expect(reader.locator(".shot")).to_have_count(1)
        page.close()
        reader.close()


def track(race):
    """Only what a picture could hold before it had pieces."""
    shapes = [Shape(Figure.POLYGON, Ink.GROUND, [(0, 0), (120, 0), (120, 40), (0, 40)])]
    for lane, (seat, score) in enumerate(race.scores.items()):
        x, y = 10 + 10 * score, 10 + 20 * lane
        shapes.append(Shape(Figure.CIRCLE, Ink.PIECE, [(x, y)], 4, seat=seat, subject=seat))
        shapes.append(Shape(Figure.LABEL, Ink.CAPTION, [(x, y + 7)], 3, verbatim(seat), seat))
    return Picture(0, 0, 120, 40, shapes)


def test_a_picture_of_bare_shapes_is_a_board_with_the_state_in_words(tmp_path, visitors):
    glossary = {"scores": Text("the race"), "scores.*": Text("lane {id} at "), "x": Text("{n}")}
    rulesets = {"toy": attrs.evolve(toy.RULES, picture=track, glossary=glossary)}
    with serve(tmp_path, rulesets=rulesets) as server, connect(server) as admin:
        made = admin.create_game({"ruleset": "toy", "seats": ["red", "blue"], "dice": "table"})
        page = visitors.wide(seat_link(server, made))
        expect(page.locator(".caption")).to_have_text(["red", "blue"])
        start = piece(page, "red").bounding_box()["x"]
        choose(page, "Walk")
        confirm(page)
        assert piece(page, "red").bounding_box()["x"] > start
        page.get_by_text("The position in words").click()
        expect(page.locator(".state-tree dl dl")).to_contain_text("lane red at 1")
        expect(page.locator(".state-tree")).to_contain_text("the race")
        page.close()


def test_places_that_need_no_piece_are_lit_from_the_start(tmp_path, visitors):
    def actions(race, seat):
        options = [Option(n, spot=Spot((10 + 10 * n, 10), f"square {n}")) for n in (1, 2, 3)]
        yield Action(toy.Walk(1), [OneOf("steps", options)])

    rulesets = {"toy": attrs.evolve(toy.RULES, picture=track, actions=actions)}
    with serve(tmp_path, rulesets=rulesets) as server, connect(server) as admin:
        made = admin.create_game({"ruleset": "toy", "seats": ["red", "blue"], "dice": "table"})
        page = visitors.wide(seat_link(server, made))
        page.locator('[data-place="square 2"]').click()
        expect(orders(page).locator("option:checked")).to_have_text("square 2")
        confirm(page)
        assert admin.game(made.game.id).state()["scores"]["red"] == 2
        page.close()


def test_a_model_may_have_its_squadrons_name(server, admin, visitors):
    scenario = games.scenario_of(games.samples(squadrons.RULES)["gyros-and-tanks"])
    scenario["squadrons"][0]["models"][0]["id"] = "gyros"
    page = visitors.wide(seat_link(server, admin.create_game(scenario)))
    page.get_by_text("Both sides’ forces").click()
    expect(page.locator(".group-card").first.locator(".piece-card")).to_have_count(3)
    expect(page.locator(".piece.ready")).to_have_count(3)
    piece(page, "gyros").click()
    confirm(page)
    expect(entries(page, "red activates gyros")).to_have_count(1)


def test_a_crowd_has_no_labels_until_a_close_up(server, admin, visitors):
    places = [[q, r] for q in range(-14, 15, 2) for r in range(-14, 15, 2)]
    fleet = [ship(f"s{n}", "blue" if n else "red", at, speed=1) for n, at in enumerate(places)]
    made = admin.create_game(battle(*fleet, options={"radius": 30}, dice="table"))
    page = visitors.phone(seat_link(server, made))
    expect(page.locator(".piece")).to_have_count(len(fleet))
    expect(page.locator(".labels > *")).to_have_count(0)
    choose(page, "s0")
    expect(page.locator(".caption").filter(has_text="s0")).to_be_in_viewport()


def test_a_finger_scrolls_the_page_until_the_board_is_zoomed(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    page = visitors.phone(seat_link(server, made), viewport={"width": 360, "height": 560})
    expect(page.locator(".piece.ready")).to_have_count(1)
    screen = page.context.new_cdp_session(page)

    def swipe_up():
        for step, kind in enumerate(["touchStart", *["touchMove"] * 4]):
            finger = {"x": 100, "y": 400 - 20 * step}
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    press(page, "Zoom in")
    top, view = page.evaluate("scrollY"), page.locator(".board-picture").get_attribute("viewBox")
    swipe_up()
    expect(page.locator(".board-picture")).not_to_have_attribute("viewBox", view)
    assert page.evaluate("scrollY") == top

    press(page, "Show everything")
    swipe_up()
    page.wait_for_function("top => scrollY > top", arg=top)
