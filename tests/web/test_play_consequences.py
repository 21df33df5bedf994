"""Before a player confirms or agrees, the page shows all that follows."""

import pytest
from playwright.sync_api import expect

from tests.web.hall import dialog, press
from tests.web.playing import battle, choose, hex_at, orders, roll, seat_link, ship

MARINES = {"id": "marines", "seat": "red", "kind": "armoured_infantry", "points": 100}
HAVEN = {"id": "haven", "kind": "planet", "entry": [[1, 0]], "owner": "blue"}
FAR = ship("far", "blue", [-4, 0])
CARRIER = ship("ark", "red", [0, 0], hangars=[{"troops": ["marines"]}])


def seat(admin, made, name):
    return admin.game(made.game.id, made.tokens.seats[name])


def test_an_undo_request_tells_a_rams_dice_and_the_ship_that_it_sank(server, admin, visitors):
    hammer = ship("hammer", "red", [0, 0], segments=3, armour=40, speed=2)
    made = admin.create_game(
        battle(hammer, ship("anvil", "blue", [1, 0], armour=1), FAR, dice="table")
    )
    red = visitors.phone(seat_link(server, made))
    choose(red, "hammer", "Move")
    hex_at(red, 1, 0).tap()
    expect(orders(red)).to_contain_text("hammer loses")
    choose(red, "Confirm")
    roll(red, "damage of the ram", 3)
    expect(red.locator(".latest")).to_contain_text("anvil is destroyed")
    seat(admin, made, "red").play({"undo": {"to": 0}})

    request = visitors.phone(seat_link(server, made, "blue")).locator(".proposal")
    for words in ("hammer moves", "anvil is destroyed"):
        expect(request).to_contain_text(words)
    expect(request.get_by_role("img", name="3", exact=True)).to_be_visible()


def test_an_undo_names_the_loss_and_not_only_the_offer_that_it_made_lapse(server, admin, visitors):
    made = admin.create_game(battle(CARRIER, ship("scout", "red", [0, 2]), FAR, troops=[MARINES]))
    seat(admin, made, "blue").play({"finish": {}})
    hit = {"target": "scout", "kind": "energy", "damage": 10}
    seat(admin, made, "red").play({"report_hit": hit})
    page = visitors.phone(seat_link(server, made))
    press(page, "Undo")
    expect(dialog(page)).to_contain_text("scout is destroyed")


def test_the_odds_say_what_a_torpedo_that_is_shot_down_costs_its_firer(server, admin, visitors):
    torpedo = {"id": "fish", "kind": "torpedo", "damage": 4, "range": 4, "ammo": 1}
    firer = ship("hammer", "red", [0, 0], weapons=[torpedo])
    made = admin.create_game(battle(firer, ship("anvil", "blue", [1, 0], point_defence=1)))
    page = visitors.phone(seat_link(server, made))
    choose(page, "hammer", "Fire: fish")
    shot_down = page.locator(".outcome").filter(has_text="Shot down")
    expect(shot_down).to_contain_text("The blast catches hammer")


def test_a_landing_site_says_when_the_troops_fight_and_what_they_risk(server, admin, visitors):
    dart = ship("dart", "red", [0, 0], kind="corvette", troops=["marines"])
    made = admin.create_game(battle(dart, FAR, troops=[MARINES], bodies=[HAVEN]))
    page = visitors.phone(seat_link(server, made))
    choose(page, "dart", "Descend: haven")
    for words in ("fights 2 rounds after landing", "fights 1 round after landing", "dies on a 1"):
        expect(orders(page)).to_contain_text(words)


@pytest.mark.parametrize(("bodies", "landings"), [([], 0), ([HAVEN | {"entry": [[4, 0]]}], 1)])
def test_a_landing_shuttle_needs_somewhere_to_land(server, admin, visitors, bodies, landings):
    made = admin.create_game(battle(CARRIER, FAR, troops=[MARINES], bodies=bodies))
    page = visitors.phone(seat_link(server, made))
    choose(page, "ark")
    expect(orders(page).get_by_role("button", name="boarding")).to_be_visible()
    expect(orders(page).get_by_role("button", name="landing")).to_have_count(landings)
