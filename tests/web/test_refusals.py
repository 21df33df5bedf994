"""What is wrong is said at its control, in people's words."""

from playwright.sync_api import expect

from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN, connect, serve
from tests.web.hall import NAMES, address, dialog, new_cup, press
from tests.web.playing import battle, from_menu, seat_link


def test_a_refusal_shows_at_its_control_without_a_path_until_it_is_mended(server, admin, visitors):
    desk = visitors.phone(address(server, new_cup(admin), "players"))
    press(desk, "Late entry")
    name = dialog(desk).get_by_label("Name")
    name.fill(NAMES[0])
    press(dialog(desk), "Add")
    problem = dialog(desk).get_by_role("alert")
    expect(problem).to_contain_text(NAMES[0])
    expect(problem).not_to_contain_text("players")
    expect(name).to_have_accessible_description(problem.inner_text())
    expect(name).to_be_focused()
    name.fill("Eve Sample")
    expect(problem).to_have_count(0)


def test_a_fault_in_a_file_that_the_organiser_wrote_keeps_its_place(server, visitors):
    desk = visitors.wide(link(server, "tournaments/new", ADMIN_TOKEN))
    desk.get_by_label("Title").fill("Sample Cup")
    desk.get_by_role("radio", name="From a file").check()
    text = desk.locator("textarea")
    text.fill('ruleset = "space"\nseats = ["red", "blue"]\ncolour = "green"')
    press(desk, "Create the tournament")
    expect(text).to_have_attribute("aria-invalid", "true")
    expect(desk.get_by_role("alert")).to_contain_text("Look at colour.")


def test_an_english_browser_complains_in_the_russian_of_the_page(server, admin, visitors):
    desk = visitors.phone(address(server, new_cup(admin), "hall"))
    press(desk, "Русский")
    desk.locator('[data-key="clock"]').click()
    minutes = dialog(desk).get_by_role("spinbutton")
    for typed, complaint in [
        ("", "Заполните это поле."),
        ("0", "Введите число не меньше 1."),
        ("1.5", "Введите целое число."),
    ]:
        minutes.fill(typed)
        dialog(desk).locator(".primary").click()
        expect(minutes).to_have_accessible_description(complaint)
        expect(dialog(desk).get_by_role("alert")).to_have_count(1)


def test_a_limit_is_told_without_its_name(tmp_path, visitors):
    with (
        serve(tmp_path / "data", limits={"request_bytes": 4096}) as server,
        connect(server) as admin,
    ):
        page = visitors.phone(seat_link(server, admin.create_game(battle())))
        from_menu(page, "Add a note")
        dialog(page).get_by_role("textbox").fill("long " * 1000)
        dialog(page).locator(".primary").click()
        expect(dialog(page).get_by_role("alert")).to_contain_text("4096")
        expect(dialog(page)).not_to_contain_text("request_bytes")
        page.close()


def test_two_players_of_one_name_are_told_so(server, visitors):
    page = visitors.phone(link(server, "new/referee", ADMIN_TOKEN))
    for player in ("Player 1", "Player 2"):
        page.get_by_label(player).fill("Sam")
    page.reload()
    press(page, "Next: invite a friend")
    expect(page.get_by_role("alert")).to_contain_text("The name “Sam” is used twice.")


def test_a_long_seat_name_leaves_the_other_whole(server, admin, visitors):
    long = "Fleet of the Northern Marches"
    units = [
        unit | {"seat": seat} for unit, seat in zip(battle()["units"], [long, "Ben"], strict=True)
    ]
    made = admin.create_game(battle(*units, seats=[long, "Ben"]))
    page = visitors.phone(seat_link(server, made, "Ben"))
    short = page.locator(".score .seat-tag", has_text="Ben")
    assert short.evaluate("it => it.scrollWidth <= it.clientWidth")
    assert not overflows(page)
