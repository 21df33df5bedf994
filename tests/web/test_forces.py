"""Building forces on a phone, and keeping them."""

import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.support import army_lists
from tests.support.browser import link, overflows
from tests.web.building import SCOUTS, add, done, new_force, row, tap, unfold, upload, verdict
from tests.web.hall import dialog


@pytest.fixture
def page(server, visitors):
    return visitors.phone(link(server, "forces"))


def downloaded(page):
    with page.expect_download() as download:
        tap(page, "Download")
    return download.value.path().read_bytes()


def document(page):
    return tomllib.loads(downloaded(page).decode())


def names(page):
    return page.locator(".saved-force strong")


def test_a_seventh_fighter_breaks_the_hangar_rule_until_it_goes(server, visitors):
    page = new_force(server, visitors, "Space combat")
    tap(page, "Add: ship")
    expect(dialog(page)).to_contain_text("We made these up")
    tap(dialog(page), "Start from nothing")
    row(page, "Ship").get_by_label("Name").fill("Ark")
    ark = row(page, "Ark")
    ark.get_by_label("Kind").select_option(label="carrier")
    ark.get_by_label("Points").fill("200")
    expect(verdict(page)).to_have_text("200 pointsNo problems")

    tap(ark, "Add: hangar")
    add(page, row(ark, "Hangar 1"), "craft", "Fighter")
    unfold(ark, "Fighter").get_by_label("Points").fill("10")
    tap(ark, *["One more"] * 6)
    expect(verdict(page)).to_have_text("270 points1 problem")
    expect(row(ark, "Hangar 1")).to_contain_text("rule 8.1")
    assert not overflows(page)

    ark.locator("summary").first.tap()
    verdict(page).tap()
    dialog(page).get_by_role("button", name="Ark › Hangar 1").tap()
    row(ark, "Fighter ×7").get_by_label("Armour").fill("2")
    tap(ark, "One fewer")
    expect(verdict(page)).to_have_text("260 pointsNo problems")
    craft = document(page)["units"][0]["hangars"][0]["craft"]
    assert [each["armour"] for each in craft] == [2] * 6
    assert len({each["id"] for each in craft}) == 6


def test_troops_that_break_a_rule_or_cannot_board_are_marked_where_they_are(server, visitors):
    page = new_force(server, visitors, "Space combat")
    add(page, page, "ship", "Cruiser")
    cruiser = unfold(page, "Cruiser")
    add(page, cruiser, "troop unit", "Infantry")
    expect(cruiser.get_by_role("region", name="Troops")).to_contain_text("rule 10.3")
    tap(unfold(cruiser, "Infantry"), "Remove: troop unit")

    tap(cruiser, "Add: hangar")
    add(page, row(cruiser, "Hangar 1"), "troop unit", "Commandos")
    unfold(cruiser, "Commandos").get_by_label("Points").fill("99")
    expect(verdict(page)).to_contain_text("1 warning")
    expect(row(cruiser, "Commandos")).to_contain_text("rule 9.1")


def test_a_class_is_offered_at_what_it_adds_and_its_copies_get_their_own_names(server, visitors):
    page = new_force(server, visitors, "Space combat")
    tap(page, "Add: ship")
    offer = dialog(page).get_by_role("button", name="Carrier")
    price = int(offer.locator(".cost").inner_text().split()[0])
    offer.tap()
    unfold(page, "Carrier").get_by_label("Armour").fill("41")
    tap(page, "Copy: ship")
    expect(verdict(page)).to_have_text(f"{2 * price} pointsNo problems")

    done(page)
    tap(page, "Build a force", "Space combat")
    add(page, page, "ship", "Carrier", group="A copy of my own")
    assert [unit["armour"] for unit in document(page)["units"]] == [41]


def test_a_removed_squadron_comes_back_with_its_commodore_even_after_a_reload(server, visitors):
    page = new_force(server, visitors, "Squadrons")
    add(page, page, "squadron", "Flagship")
    add(page, page, "squadron", "Cruisers")
    commodore = page.get_by_label("The Commodore is on")
    commodore.select_option("Battleship")
    unfold(unfold(page, "Flagship"), "Battleship").get_by_label("Name").fill("<b>Ironclad")
    expect(commodore).to_have_value("<b>Ironclad")
    whole = document(page)

    tap(page, "Remove: squadron")
    expect(commodore).to_have_value("")
    page.reload()
    page.get_by_label("The force’s name").fill("Home Fleet")
    tap(page, "Русский", "Вернуть: Flagship", "English")
    assert document(page) == whole | {"name": "Home Fleet"}


def test_edits_made_while_the_server_is_away_are_kept_and_then_checked(page):
    upload(page, SCOUTS)
    points = unfold(page, "scout").get_by_label("Points")
    page.context.set_offline(True)
    points.fill("45")
    expect(verdict(page)).to_contain_text("Checking…")
    page.context.set_offline(False)
    expect(verdict(page)).to_have_text("45 pointsNo problems")
    page.reload()
    expect(points).to_have_value("45")


def test_a_second_force_of_one_name_replaces_nothing_and_a_removal_is_taken_back(page):
    upload(page, SCOUTS)
    unfold(page, "scout").get_by_label("Points").fill("75")
    file = downloaded(page)
    done(page)
    upload(page, file, "Scouts.toml")
    unfold(page, "scout").get_by_label("Points").fill("30")
    done(page)
    expect(names(page)).to_have_text(["Scouts 2", "Scouts"])
    expect(page.locator(".saved-force")).to_contain_text(["30 points", "75 points"])

    tap(page, "Actions for Scouts", "Remove")
    expect(names(page)).to_have_text(["Scouts 2"])
    page.reload()
    page.get_by_text("Removed forces").tap()
    tap(page, "Put back: Scouts")
    expect(page.locator(".saved-force")).to_contain_text(["75 points", "30 points"])


def test_the_forces_of_the_first_release_carry_over_once(server, visitors):
    def squadron(name, models, points, **more):
        blank = {"escorts": 0, "escortPoints": 0, "commodore": False}
        return {"name": name, "models": models, "points": points} | blank | more

    carriers = squadron("Carriers", 2, 60, escorts=1, escortPoints=15, commodore=True)
    played = {"name": "North", "squadrons": [squadron("Sloops", 3, 20), carriers]}
    typed = {"name": "North", "squadrons": [squadron("Raiders", 1, 40)]}
    stored = {"forces": [played], "table": {"forces": [played, typed], "dice": "table"}}
    page = visitors.phone(f"{server.url.rstrip('/')}/#/audit")
    for key, value in stored.items():
        page.evaluate("it => localStorage.setItem(...it)", [f"fleetlog.{key}", json.dumps(value)])
    page.goto(link(server, "forces"))
    expect(page.locator(".saved-force")).to_have_count(2)
    page.reload()
    expect(page.locator(".saved-force")).to_contain_text(["195 points", "40 points"])

    names(page).first.tap()
    force = document(page)
    assert force["commodore"] == "Carriers 1"
    assert force["squadrons"][1]["models"] == [
        {"id": "Carriers 1", "points": 60},
        {"id": "Carriers 2", "points": 60},
        {"id": "Carriers escort 1", "points": 15, "attached": True},
    ]


def test_an_army_list_shows_what_was_understood_and_asks_for_the_commodore(page):
    disagreeing = army_lists.roster(
        *army_lists.FOR_A_TABLE["roster"]["forces"][0]["selections"], total=300
    )
    upload(page, army_lists.as_rosz(disagreeing), "navy.rosz")
    understood = page.get_by_role("region", name="What was understood")
    expect(understood).to_contain_text("300")
    expect(verdict(page)).to_contain_text("270 points")
    asking = page.get_by_text("Nobody carries the Commodore")
    expect(asking).to_be_visible()
    page.get_by_label("The Commodore is on").select_option(index=1)
    expect(asking).to_have_count(0)

    patrol = page.locator(".force-row").last
    patrol.locator("summary").first.tap()
    tap(unfold(page, "sloop ×3"), "One more")
    expect(verdict(page)).to_contain_text("295 points")
    assert not overflows(page)
    tap(understood, "Got it")
    page.reload()
    expect(verdict(page)).to_contain_text("295 points")
    expect(understood).to_have_count(0)


@pytest.mark.parametrize("roster", [army_lists.FOR_A_TABLE, army_lists.FOR_THE_SCREEN])
def test_what_an_army_list_serves_for_is_said_in_russian_alone(server, visitors, roster):
    page = visitors.phone(link(server, "forces"), locale="ru-RU")
    upload(page, army_lists.as_rosz(roster), "navy.rosz")
    understood = page.get_by_role("region", name="Как прочитан файл")
    expect(understood).to_contain_text("ля игры")
    expect(understood).not_to_contain_text(re.compile("referee|play"))


def test_a_bad_file_is_refused_by_name_and_adds_nothing(page):
    upload(page, b"PK\x03\x04 cut short", "<i>navy.rosz")
    expect(page.get_by_role("alert")).to_contain_text("<i>navy.rosz could not be read")
    expect(page.get_by_text("No forces yet")).to_be_visible()


BLOCKED = 'Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked"); } })'
FILL_STORAGE = """() => {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.setItem(size, "x".repeat(size)); } catch {}
  }
}"""


def test_with_storage_blocked_a_force_is_not_said_to_be_saved_and_can_be_downloaded(
    server, visitors
):
    page = visitors.phone()
    page.add_init_script(BLOCKED)
    page.goto(link(server, "forces"))
    upload(page, SCOUTS)
    expect(verdict(page)).to_contain_text("120 points")
    expect(page.locator(".notice.warn")).to_contain_text("Not saved")
    expect(page.get_by_text("Every change is saved")).to_have_count(0)
    assert document(page)["name"] == "Scouts"
    done(page)
    expect(names(page)).to_have_text(["Scouts"])
    expect(page.locator(".notice.warn")).to_contain_text("Not saved")
    expect(page.get_by_text("Forces are kept")).to_have_count(0)


def test_a_change_that_a_full_storage_refuses_is_told_until_there_is_room(page):
    upload(page, SCOUTS)
    saved, name = page.get_by_text("Every change is saved"), page.get_by_label("The force’s name")
    expect(saved).to_be_visible()
    page.evaluate(FILL_STORAGE)
    name.fill("Scouts of the long and winding frontier, second squadron")
    expect(page.locator(".notice.warn")).to_contain_text("Not saved")
    expect(saved).to_have_count(0)

    page.evaluate("localStorage.clear()")
    name.fill("Rangers")
    expect(saved).to_be_visible()
    page.reload()
    expect(name).to_have_value("Rangers")
