"""Setting a table, bringing forces to it, and deploying them."""

import json

import pytest
from playwright.sync_api import expect

from fleetlog.catalog import sample
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN
from tests.web.building import (
    SCOUTS,
    bring_file,
    done,
    started,
    tap,
    tap_board,
    unfold,
    upload,
    verdict,
)
from tests.web.hall import dialog, follow, step


@pytest.fixture
def host(server, visitors):
    return visitors.phone(link(server, "new/rules/space", ADMIN_TOKEN))


def side(page, name="Your force"):
    return page.get_by_role("region", name=name)


def deploy(page, scope, across, down):
    with page.expect_response(lambda reply: '"move"' in (reply.request.post_data or "")):
        tap_board(scope, across, down)


def invite(host, visitors):
    host.get_by_label("A friend, by link").check()
    tap(host, "Next: invite a friend")
    return visitors.phone(host.get_by_role("textbox", name="Link").input_value())


def test_a_force_is_deployed_by_taps_within_its_zone_and_meets_the_bot(admin, host):
    host.get_by_label("Start from").select_option(label="Duel")
    expect(host.get_by_text("Armour and rail guns")).to_be_visible()
    tap(host, "Next: the forces")
    bring_file(host, side(host), SCOUTS)
    tap_board(side(host), 0.8, 0.5)
    expect(side(host)).to_contain_text("must be inside your zone")
    deploy(host, side(host), 0.3, 0.25)
    with host.expect_response("**/DeployForce"):
        tap(side(host), "Turn left")
    expect(side(host)).not_to_contain_text("must be inside your zone")
    assert not overflows(host)

    host.reload()
    tap(host, "Start the game")
    game = started(host, admin)
    expect(host.get_by_role("heading", level=1)).to_have_text("red – blue")
    units = game.state()["units"]
    q, r = units["scout"]["at"]
    # The left of the picture is where q + r / 2 is negative, and its top is where r is.
    assert (q + r / 2 < 0, r <= -2, units["scout"]["facing"]) == (True, True, 1)
    assert {unit["seat"] for unit in units.values()} == {"red", "blue"}


def test_on_a_wide_table_the_zone_fills_a_phone_and_the_rest_is_a_zoom_away(server, visitors):
    page = visitors.phone(link(server, "new/rules/squadrons", ADMIN_TOKEN))
    page.get_by_label("Width").fill("72")
    page.get_by_label("Depth").fill("48")
    tap(page, "Next: the forces")
    board = side(page).locator(".board-picture")

    def pixels_to_an_inch():
        return board.evaluate("it => 100 * it.getScreenCTM().a")

    expect(board.locator(".piece").first).to_be_visible()
    whole_table = page.viewport_size["width"] / 72
    assert pixels_to_an_inch() > 1.8 * whole_table
    tap(side(page), "Zoom out", "Zoom out", "Zoom out")
    assert pixels_to_an_inch() < whole_table


def test_a_guest_trims_their_force_to_the_limit_and_both_may_have_the_same_names(
    admin, host, visitors
):
    host.get_by_label("Points limit").fill("100")
    host.get_by_label("The game’s title").fill("Club night")
    guest = invite(host, visitors)
    expect(guest.get_by_role("heading", level=1)).to_have_text("Club night")
    expect(guest.get_by_text("Up to 100 points")).to_be_visible()
    expect(guest.get_by_role("textbox", name="Link")).to_have_count(0)
    tap(guest, "Ready to play")
    expect(guest.get_by_text("choose one, or build one")).to_be_visible()
    bring_file(guest, side(guest), SCOUTS)
    tap(guest, "Ready to play")
    expect(guest.get_by_text("it cannot play here yet")).to_be_visible()

    tap(guest, "Change")
    expect(verdict(guest)).to_have_text("120 of 100 points1 problem")
    unfold(guest, "scout").get_by_label("Points").fill("90")
    done(guest)
    tap(guest, "Ready to play")
    expect(host.get_by_text("Scouts, 90 points")).to_be_visible()
    tap(guest, "Change my force")
    expect(host.get_by_text("Scouts, 90 points")).to_have_count(0)
    tap(guest, "Ready to play")

    bring_file(host, side(host), SCOUTS | {"units": [SCOUTS["units"][0] | {"points": 100}]})
    assert not overflows(host)
    tap(host, "Ready to play")
    game = started(guest, admin)
    assert started(host, admin).id == game.id
    units = game.state()["units"].values()
    assert {unit["seat"]: unit["points"] for unit in units} == {"red": 100, "blue": 90}


def test_home_leads_back_to_an_invitation_until_it_is_called_off(server, host, visitors):
    guest = invite(host, visitors)
    host.goto(link(server))
    host.get_by_role("link", name="Bring your force").tap()
    tap(host, "Call off the game")
    tap(dialog(host), "Call it off")
    for page in (host, guest):
        expect(page.get_by_text("This game was called off")).to_be_visible()
    follow(host, "All games")
    expect(host.get_by_role("link", name="My forces")).to_be_visible()
    expect(host.get_by_text("Waiting for forces")).to_have_count(0)


def test_a_table_keeps_its_edits_through_another_sample_another_language_and_a_reload(admin, host):
    host.get_by_label("Radius of the map").fill("9")
    tap(host, "asteroid")
    host.get_by_label("Name").fill("Vesta")
    expect(host.get_by_text("Tap the board to move Vesta.")).to_be_visible()
    deploy(host, host, 0.5, 0.2)
    host.get_by_text("Rule options").tap()
    host.get_by_label("roll again").check()
    host.get_by_role("group", name="A shield wholly stops").get_by_label("torpedo").check()

    host.get_by_label("Start from").select_option(label="Invasion of Haven")
    expect(host.get_by_text("Get the troops past the picket")).to_be_visible()
    tap(host, "Русский")
    expect(host.get_by_label("Радиус карты")).to_have_value("9")
    tap(host, "English")
    host.reload()
    tap(host, "Next: the forces", "Start the game")
    state = started(host, admin).state()
    options = state["options"]
    assert (options["radius"], options["boarding_ties"]) == (9, "reroll")
    assert options["rounds"] == sample("space/invasion").scenario["options"]["rounds"]
    assert options["shield_holds"] == ["torpedo"]
    assert list(state["bodies"]) == ["Vesta"]
    assert all(r < -3 for _, r in state["bodies"]["Vesta"]["entry"])


def test_a_table_comes_from_a_file_and_its_changes_can_be_dropped(host):
    radius = host.get_by_label("Radius of the map")
    upload(host, b'ruleset = "space"\nseats = ["a", "b"]\noptions.radius = 11\n', "club.toml")
    expect(radius).to_have_value("11")
    radius.fill("4")
    tap(host, "Drop my changes")
    expect(radius).to_have_value("11")
    upload(host, sample("squadrons/skirmish").scenario, "strait.json")
    expect(host.get_by_text("strait.json is for other rules.")).to_be_visible()


def test_two_boards_on_a_page_share_no_definitions(host):
    host.get_by_label("Start from").select_option(label="Invasion of Haven")
    expect(host.get_by_text("Get the troops past the picket")).to_be_visible()
    tap(host, "Next: the forces")
    expect(host.locator(".deployment .board-picture:visible")).to_have_count(2)
    ids = host.locator(".board [id]").evaluate_all("all => all.map((it) => it.id)")
    assert len(set(ids)) == len(ids) > 0


def test_the_file_that_the_page_offers_starts_a_game(server, admin, visitors):
    page = visitors.phone(link(server, "new", ADMIN_TOKEN))
    tap(page, "A file to begin with")
    with page.expect_download() as download:
        tap(dialog(page), "Duel")
    upload(page, download.value.path().read_bytes(), download.value.suggested_filename)
    assert started(page, admin).read().game.title == "Duel"


def test_a_tournament_takes_the_players_own_forces_and_locks_them(server, admin, visitors):
    desk = visitors.wide(link(server, "tournaments/new", ADMIN_TOKEN))
    desk.get_by_label("Title").fill("Sample League")
    desk.get_by_label("Each player’s own").check()
    desk.get_by_label("Points limit").fill("150")
    desk.get_by_role("button", name="Create the tournament").click()
    expect(step(desk)).to_contain_text("Add the players")
    cup = admin.tournament(desk.url.split("/")[-2])
    cup.submit({"add_players": {"players": [{"id": "a"}, {"id": "b", "force": SCOUTS}]}})

    phone = visitors.phone(cup.slips().slips[0].link)
    follow(phone, "My force")
    bring_file(phone, phone, SCOUTS)
    phone.get_by_text("Deployment as red").tap()
    deploy(phone, phone, 0.3, 0.25)
    tap(phone, "Hand it in")
    listing = phone.get_by_role("region", name="The force that is handed in")
    expect(listing).to_contain_text("120 of 150 points")
    assert not overflows(phone)
    assert list(json.loads(cup.force("a"))["deployments"]) == ["red"]

    cup.submit({"pair_round": {}})
    phone.reload()
    expect(phone.get_by_text("Handed in, and locked.")).to_be_visible()
    expect(phone.get_by_role("button", name="Hand it in")).to_have_count(0)
