"""The dialog behind "This was a mistake"."""

import pytest
from playwright.sync_api import expect

from tests.inquiry.cases import DISPUTE, TEST
from tests.service.judge.tables import around, seated
from tests.support.browser import overflows
from tests.web.playing import battle, ship
from tests.web.replays import LOSS, button, card, choose, expect_entry, open_replay


def mending(visitors, server, table, seq):
    page = open_replay(visitors.phone, server, table, "red", seq)
    button(page, "This was a mistake").click()
    return page, page.get_by_role("dialog")


def proposed_and_accepted(dialog, table):
    button(dialog, "Propose").click()
    expect(dialog).to_have_count(0)
    table.blue.play({"accept": {"proposal": table.blue.read().situation.proposal.seq}})
    return table.blue.state()


def test_mistyped_dice_are_picked_again_and_the_corrections_follow(server, table, visitors):
    page, dialog = mending(visitors, server, table, TEST)
    button(dialog, "Propose").click()
    expect(dialog.get_by_role("alert")).to_contain_text("nothing to propose")
    dialog.get_by_label("Die 3").select_option("3")
    expect(dialog).to_contain_text("there is nothing to correct")
    dialog.get_by_label("Die 3").select_option("5")
    expect(dialog).to_contain_text("rolls 4 5 5: 3 successes. The test is passed.")
    assert not overflows(page)

    state = proposed_and_accepted(dialog, table)
    assert (state["squadrons"]["frigates"]["broken"], state["turn"]) == (False, 3)
    expect(card(page)).to_contain_text(f"Mended in entry {DISPUTE + 2}.")


def test_another_measurement_asks_for_the_die_that_it_adds(server, table, visitors):
    _, dialog = mending(visitors, server, table, TEST)
    choose(dialog, "The Commodore is near", "Yes")
    dialog.get_by_label("Die 4").select_option("6")
    expect(dialog).to_contain_text("rolls 4 5 2 6: 3 successes.")
    choose(dialog, "The Commodore is near", "No")
    expect(dialog.get_by_label("Die 4")).to_have_count(0)


def test_a_loss_that_never_happened_is_taken_back(server, table, visitors):
    _, dialog = mending(visitors, server, table, 2)
    expect(dialog.locator(".consequences")).to_contain_text("frigate-4")
    models = proposed_and_accepted(dialog, table)["models"]
    assert (models["frigate-4"]["status"], models["cruiser-3"]["status"]) == ("active", "destroyed")


def test_a_shot_taken_back_says_that_its_missile_stays_spent(server, admin, visitors):
    rack = {"id": "rack", "kind": "missile", "damage": 4, "range": 5, "ammo": 2}
    units = ship("hammer", "red", [0, 0], weapons=[rack]), ship("anvil", "blue", [3, 0])
    table = around(admin, admin.create_game(battle(*units)))
    seq = table.red.play({"fire": {"unit": "hammer", "weapon": "rack", "target": "anvil"}}).seq
    _, dialog = mending(visitors, server, table, seq)
    choose(dialog, "What was wrong?", "It did not happen")
    expect(dialog.locator(".consequences")).to_contain_text("anvil")
    expect(dialog).to_contain_text("Corrections cannot put all of this right")


def test_corrections_that_are_no_longer_the_right_ones_are_not_proposed(server, table, visitors):
    _, dialog = mending(visitors, server, table, 2)
    expect(dialog.locator(".consequences")).to_contain_text("frigate-4")
    seq = table.red.play(LOSS).seq
    button(dialog, "Propose").click()
    expect(button(dialog, "Start again")).to_be_visible()
    assert table.red.read().game.seq == seq


def test_anything_else_is_corrected_by_hand(server, table, visitors):
    _, dialog = mending(visitors, server, table, 2)
    choose(dialog, "What was wrong?", "Something else")
    dialog.get_by_label("Status").select_option(label="captured")
    assert proposed_and_accepted(dialog, table)["models"]["frigate-4"]["status"] == "captured"


@pytest.mark.parametrize(("part", "undo"), [("red", "judge"), ("blue", "consent")])
def test_it_is_offered_only_for_my_own_entry_and_where_seats_may_undo(
    server, admin, visitors, part, undo
):
    page = open_replay(visitors.wide, server, seated(admin, undo=undo), part, TEST)
    expect_entry(page, TEST)
    expect(button(page, "What if")).to_be_visible()
    expect(button(page, "This was a mistake")).to_have_count(0)
