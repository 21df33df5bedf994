"""Moving through a replay under a filter, and while the server is away."""

from playwright.sync_api import expect

from tests.inquiry.cases import DISPUTE, TEST
from tests.service.judge.tables import around
from tests.service.tournaments.test_real_table import TEMPLATE
from tests.web.replays import button, card, expect_entry, lines, open_replay


def filtered(visitors, server, table, entry):
    """The two break tests: entry 3 in turn 1, and entry 6 in turn 2."""
    page = open_replay(visitors.wide, server, table, "spectator", entry)
    expect(lines(page)).to_have_count(DISPUTE + 1)
    kinds = page.get_by_role("combobox", name="Kind of event")
    kinds.select_option(label="Break test taken")
    expect(lines(page)).to_have_count(2)
    return page, kinds


def test_a_step_by_turn_lands_on_a_shown_entry_even_from_the_filter(server, table, visitors):
    page, kinds = filtered(visitors, server, table, 0)
    for key, seq in (("Right", 3), ("Right", 6), ("Right", 6), ("Left", 3)):
        kinds.press(f"Shift+Arrow{key}")
        expect_entry(page, seq)
    expect(kinds).to_have_value("break_test_taken")


def test_shift_steps_by_turn_on_the_slider_too(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "spectator", 0)
    expect(lines(page)).to_have_count(DISPUTE + 1)
    for key, seq in (("Shift+ArrowRight", 5), ("ArrowRight", 6)):
        page.get_by_role("slider").press(key)
        expect_entry(page, seq)


def test_the_arrows_reach_the_nearest_match_from_a_hidden_entry(server, table, visitors):
    for start, key, seq in ((0, "ArrowDown", 3), (8, "ArrowUp", 6)):
        page, _ = filtered(visitors, server, table, start)
        lines(page).first.press(key)
        expect_entry(page, seq)


def test_the_filters_outlast_a_change_of_language(server, table, visitors):
    page, _ = filtered(visitors, server, table, TEST)
    button(page, "Русский").click()
    expect(page.get_by_role("combobox", name="Событие")).to_have_value("break_test_taken")
    expect(lines(page).locator(".seq")).to_have_text(["3", "6"])


def test_the_card_stays_with_its_board_while_the_server_is_away(server, table, visitors):
    page = open_replay(visitors.phone, server, table, "spectator", TEST)
    expect(lines(page)).to_have_count(DISPUTE + 1)
    page.context.set_offline(True)
    button(page, "Previous entry").click()
    expect(page.get_by_text("Entry 2 has not come from the server yet.")).to_be_visible()
    expect(card(page)).to_have_attribute("data-seq", str(TEST))
    expect(page.locator(".board")).to_contain_text("Broken")

    page.context.set_offline(False)
    expect_entry(page, TEST - 1)
    expect(page.locator(".board")).not_to_contain_text("Broken")
    expect(page.locator(".behind")).to_be_hidden()


def test_a_finished_game_has_its_final_score_whichever_entry_is_shown(server, admin, visitors):
    table = around(admin, admin.create_game(TEMPLATE))
    table.red.play({"report_loss": {"model": "red-1", "cause": "destroyed"}})
    page = open_replay(visitors.phone, server, table, "spectator")
    expect(page.locator(".replay-heading")).to_contain_text("Finished: blue won, 95:0")
    expect(page.locator(".standing")).to_contain_text("After entry 0")
