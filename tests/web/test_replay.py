"""Reading a game in the replay."""

from playwright.sync_api import expect

from tests.inquiry.cases import DISPUTE, NASTY, TEST
from tests.service.judge.tables import around, seated
from tests.support.browser import link, overflows
from tests.web.replays import END_TURN, LOSS, button, card, expect_entry, lines, open_replay


def test_a_link_opens_an_entry_with_its_board_and_working(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "spectator", TEST)
    expect(card(page).get_by_role("img", name="4 5 2")).to_be_visible()
    expect(card(page)).to_contain_text("Disputed in entry 8.")
    working = page.locator(".replay .working")
    expect(working).to_contain_text("B8 SRH With any model out of command")
    expect(working).to_contain_text("Rolled on the table")
    expect(working).to_contain_text("+1: a model out of command")
    broken = working.get_by_role("row", name="squadron frigates · Broken")
    expect(broken.get_by_role("cell")).to_have_text(["no", "yes"])
    expect(page.locator(".board")).to_contain_text("Broken")
    expect(button(page, "Rule")).to_have_count(0)

    button(page, "Previous entry").click()
    expect(page.locator(".board")).not_to_contain_text("Broken")
    button(page, "Link to this entry").click()
    address = link(server, f"replay/{table.id}/{TEST - 1}")
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(address)
    expect(page).to_have_url(address)
    page.reload()
    expect_entry(page, TEST - 1)


def test_filters_narrow_the_timeline_and_the_steps(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "spectator", 0)
    expect(page.locator(".timeline h3")).to_have_text(["Turn 1", "Turn 2", "Turn 3"])
    menu = page.get_by_role("search").get_by_role
    for name, choice, found in [
        ("Turn", "2", [5, 6, 7]),
        ("Seat", "blue", [5, 6, 7]),
        ("Concerning", "frigate-4", [2]),
        ("Kind of event", "Break test taken", [3, 6]),
    ]:
        menu("combobox", name=name).select_option(label=choice)
        expect(lines(page).locator(".seq")).to_have_text(list(map(str, found)))
        button(page, "Clear filters").click()
        expect(lines(page)).to_have_count(DISPUTE + 1)

    menu("combobox", name="Kind of event").select_option(label="Break test taken")
    expect(menu("status")).to_have_text("2 entries found")
    for seq in (3, 6):
        button(page, "Next entry").click()
        expect_entry(page, seq)
    menu("combobox", name="Turn").select_option("3")
    expect(page.get_by_text("No entry fits")).to_be_visible()


def test_an_undo_by_consent_is_struck_through_live_until_it_is_redone(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "spectator", 7)
    expect(lines(page)).to_have_count(DISPUTE + 1)
    asked = table.blue.play({"undo": {"to": 5, "reason": "A cocked die."}})
    table.red.play({"accept": {"proposal": asked.seq}})
    expect(lines(page).filter(has=page.locator("s")).locator(".seq")).to_have_text(["6", "7"])
    expect(card(page)).to_contain_text("blue asked, and red agreed. Reason: “A cocked die.”")
    expect(card(page).locator("s")).to_have_css("text-decoration-line", "line-through")

    table.judge.play({"redo": {"reason": "It was flat."}})
    expect(page.locator(".replay s")).to_have_count(0)
    expect_entry(page, 7)


def test_it_follows_a_live_game_only_from_the_latest_entry(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "spectator")
    expect_entry(page, DISPUTE)
    expect_entry(page, table.red.play(END_TURN).seq)

    lines(page).nth(TEST).click()
    page.get_by_role("combobox", name="Kind of event").select_option(label="Model lost")
    expect(lines(page)).to_have_count(3)
    table.red.play(LOSS)
    expect(lines(page)).to_have_count(4)
    expect_entry(page, TEST)


def test_the_keyboard_steps_scrubs_and_opens_dialogs(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "red", 0)
    expect(lines(page)).to_have_count(DISPUTE + 1)
    for key, seq in [("ArrowRight", 1), ("Shift+ArrowRight", 5), ("ArrowLeft", 4)]:
        page.keyboard.press(key)
        expect_entry(page, seq)

    page.get_by_role("slider").press("End")
    expect_entry(page, DISPUTE)
    lines(page).last.press("ArrowUp")
    page.keyboard.press("ArrowUp")
    expect_entry(page, 6)
    expect(lines(page).nth(6)).to_be_focused()

    button(page, "Dispute").press("Enter")
    page.keyboard.type("Too fa")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("r.")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_text("red disputes entry 6: Too far.")).to_be_visible()
    expect(lines(page).nth(6)).to_contain_text("Disputed")
    expect_entry(page, 6)


def test_a_long_log_is_read_whole_and_drawn_in_part(server, table, visitors):
    for number in range(DISPUTE + 1, 125):
        table.red.play(
            {"note": {"text": f"Note {number}. " + "слово " * 330}}
        )  # over a page in all
    page = open_replay(visitors.wide, server, table, "spectator", 120)
    expect(page.get_by_role("search")).to_contain_text("125 entries")
    expect(lines(page).filter(has_text="Note 120.")).to_be_in_viewport()
    expect(lines(page)).to_have_count(80)
    page.get_by_role("button", name="Earlier (45)").click()
    expect(lines(page).first.locator(".seq")).to_have_text("5")
    page.get_by_role("slider").fill(str(TEST))
    expect(lines(page).filter(has_text="Disputed")).to_be_in_viewport()


def test_markup_stays_text_on_a_phone_in_russian(server, admin, visitors):
    markup = "<img src=x onerror=alert(1)>" + "ы" * 60
    table = seated(admin, title=markup)
    table.blue.play({"dispute": {"entry": TEST, "text": markup + NASTY}})
    page = open_replay(visitors.phone, server, table, "judge", locale="ru-RU")
    expect(page.get_by_role("heading", level=1)).to_have_text(markup)
    expect(card(page)).to_contain_text(f"{markup}<script>alert(1)</script>")
    expect(page.get_by_role("search")).to_contain_text("10 записей")
    assert not overflows(page)
    button(page, "Рассудить").last.click()
    expect(page.get_by_role("dialog")).to_contain_text(markup)
    expect(page.locator("main img, main script, dialog img, dialog script")).to_have_count(0)


def test_a_link_to_no_entry_shows_the_latest_and_says_so(server, admin, visitors):
    table = around(admin, admin.create_game(sample="space/duel"))
    page = visitors.wide(link(server, f"replay/{table.id}/99", table.tokens["spectator"]))
    expect(page.get_by_text("This game has no entry 99.")).to_be_visible()
    expect_entry(page, 0)
    expect(page.locator(".timeline h3")).to_have_text("Round 1")
