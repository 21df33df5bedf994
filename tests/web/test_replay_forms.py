"""A judge's forms: they show what follows, question what is doubtful, and refuse when stale."""

import pytest
from playwright.sync_api import expect

from tests.inquiry.cases import DISPUTE, OVERTURN, TEST
from tests.service.judge.tables import around, seated
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN
from tests.web.replays import (
    END_TURN,
    button,
    card,
    choose,
    confirm,
    expect_entry,
    from_menu,
    lines,
    open_replay,
)


def ship(name, seat, q, *weapons):
    guns = [{"id": gun, "kind": "energy", "damage": 3, "range": 9} for gun in weapons]
    hull = {"kind": "frigate", "segments": 2, "armour": 35, "speed": 3}
    return {"id": name, "seat": seat, "at": [q, 0], "weapons": guns, **hull}


def hit(damage, target="anvil"):
    return {"report_hit": {"target": target, "kind": "energy", "damage": damage}}


@pytest.fixture
def battle(admin):
    """In entry 1 red's hammer fires at blue's anvil, and leaves it 32 armour of 35."""
    red = [ship("hammer", "red", -3, "lance", "battery"), ship("tongs", "red", -6, "mortar")]
    units = [*red, ship("anvil", "blue", 2), ship("bellows", "blue", 5)]
    scenario = {"ruleset": "space", "seats": ["red", "blue"], "dice": "table", "units": units}
    table = around(admin, admin.create_game(scenario))
    table.red.play({"fire": {"unit": "hammer", "weapon": "lance", "target": "anvil"}})
    assert armour(table) == 32
    return table


def armour(table):
    return table.judge.state()["units"]["anvil"]["armour"]


def correcting(screen, server, table):
    page = open_replay(screen, server, table, "judge", 1)
    expect(lines(page)).to_have_count(table.judge.read().game.seq + 1)
    button(page, "Correct").click()
    return page, page.get_by_role("dialog")


def chosen(menu):
    return menu.locator("option:checked")


def test_a_correction_of_a_ship_that_was_hit_meanwhile_is_refused(server, battle, visitors):
    page, dialog = correcting(visitors.phone, server, battle)
    expect(chosen(dialog.get_by_label("What to correct"))).to_have_text("anvil")
    dialog.get_by_label("Armour", exact=True).fill("33")
    battle.blue.play(hit(4))
    confirm(page, "Correct", "One too many.")
    expect(dialog.get_by_role("alert")).to_contain_text("anvil: Armour 32 → 28.")
    assert armour(battle) == 28

    button(dialog, "Start again").click()
    expect(dialog.get_by_label("Armour", exact=True)).to_have_value("28")
    dialog.get_by_label("Armour", exact=True).fill("29")
    battle.blue.play(hit(4, "bellows"))
    confirm(page, "Correct", "One too many.")
    expect(dialog).to_have_count(0)
    assert armour(battle) == 29


def test_more_armour_than_a_ship_ever_had_is_questioned(server, battle, visitors):
    page, dialog = correcting(visitors.phone, server, battle)
    dialog.get_by_label("Armour", exact=True).fill("330")
    confirm(page, "Correct", "Repairs.")
    expect(dialog).to_contain_text("Armour 330 is more than anvil has now or began with: 35")
    expect(dialog.get_by_role("alert")).to_be_visible()
    assert armour(battle) == 32 and not overflows(page)
    dialog.get_by_label("Yes, I mean 330").check()
    button(dialog, "Correct").click()
    expect(dialog).to_have_count(0)
    assert armour(battle) == 330


def test_a_destroyed_ship_is_not_offered_nor_its_firer_in_its_place(server, battle, visitors):
    page, dialog = correcting(visitors.wide, server, battle)
    dialog.get_by_label("Armour", exact=True).fill("33")
    battle.blue.play(hit(99))
    confirm(page, "Correct", "One too many.")
    expect(dialog.get_by_role("alert")).to_contain_text("anvil is no longer in the game.")
    button(dialog, "Start again").click()
    subjects = dialog.get_by_label("What to correct")
    expect(subjects.locator("option")).to_have_text(["Choose…", "hammer", "tongs", "bellows"])
    expect(chosen(subjects)).to_have_text("Choose…")


def test_upheld_carries_no_correction(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "judge", TEST)
    dialog = page.get_by_role("dialog")
    button(card(page), "Rule").click()
    choose(dialog, "Verdict", "Overturned")
    button(dialog, "Add a correction").click()
    choose(dialog, "Broken", "No")
    expect(dialog.locator(".consequences")).to_contain_text("frigates is ruled not Broken")
    choose(dialog, "Verdict", "Upheld")
    expect(button(dialog, "Add a correction")).to_have_count(0)
    confirm(page, "Give a ruling", "It was measured well.")
    expect_entry(page, DISPUTE + 1)
    assert table.judge.state()["squadrons"]["frigates"]["broken"]


def test_a_second_judge_hears_of_the_first_ruling_before_giving_another(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "judge", TEST)
    dialog = page.get_by_role("dialog")
    button(card(page), "Rule").click()
    choose(dialog, "Verdict", "Upheld")
    table.red.play(END_TURN)
    table.judge.play(OVERTURN)
    confirm(page, "Give a ruling", "It was measured well.")
    expect(dialog.get_by_role("alert")).to_contain_text("The judge overturns entry 3.")
    assert table.judge.read().game.seq == DISPUTE + 2
    button(dialog, "Start again").click()
    expect(dialog.locator(".notice.info")).to_contain_text("They were in command.")


def test_an_undo_names_the_ruling_that_it_removes_and_the_dispute_returns(server, table, visitors):
    table.judge.play(OVERTURN)
    page = open_replay(visitors.wide, server, table, "judge", 7)
    expect(lines(page).nth(TEST)).to_contain_text("Ruled on")
    ruling = from_menu(page, "Undo from here").get_by_role("listitem").last
    expect(ruling).to_contain_text("A judge's decision")
    expect(ruling).to_contain_text("Squadron frigates is ruled not Broken.")
    confirm(page, "Undo", "Too soon.")

    expect(page.locator(".complaint")).to_contain_text("The frigates were in command.")
    expect(lines(page).nth(TEST)).to_contain_text("Ruling undone")
    lines(page).nth(TEST).click()
    expect(card(page)).to_contain_text("The ruling in entry 9 was undone.")
    expect(card(page)).not_to_contain_text("Ruled on")


def test_what_if_drops_its_answer_when_an_input_changes(server, battle, visitors):
    battle.red.play({"move": {"unit": "tongs", "steps": ["forward"]}})
    page = open_replay(visitors.phone, server, battle, "judge", 2)
    dialog = page.get_by_role("dialog")
    button(page, "What if").click()
    for change in (
        lambda: button(dialog, "Add").click(),
        lambda: dialog.get_by_role("combobox", name="Steps 1").select_option(label="left"),
        lambda: button(dialog, "Change the position before it").click(),
    ):
        button(dialog, "Try it").click()
        expect(dialog.locator(".working")).not_to_be_empty()
        change()
        expect(dialog.locator(".working")).to_be_empty()


def test_what_if_offers_the_chosen_ships_weapons(server, battle, visitors):
    page = open_replay(visitors.phone, server, battle, "judge", 1)
    button(page, "What if").click()
    weapons = page.get_by_role("combobox", name="Weapon")
    expect(weapons.locator("option")).to_have_text(["lance", "battery"])
    page.get_by_role("combobox", name="Unit").select_option("tongs")
    expect(weapons.locator("option")).to_have_text(["mortar"])
    button(page, "Try it").click()
    expect(page.get_by_role("dialog").locator(".working")).to_contain_text("mortar")


def test_what_if_takes_a_place_by_a_tap_on_the_board(server, admin, visitors):
    table = around(admin, admin.create_game(sample="squadrons/skirmish"))
    table.red.play(next(table.red.actions(name="activate")).command)
    seq = table.red.play(next(table.red.actions(name="move")).command).seq
    name, enemy = next(it for it in table.red.state()["models"].items() if it[1]["seat"] == "blue")
    page = open_replay(visitors.wide, server, table, "judge", seq)
    dialog = page.get_by_role("dialog")
    button(page, "What if").click()
    expect(dialog.get_by_role("spinbutton")).to_have_count(0)
    dialog.locator(f"[data-piece='{name}'] .halo").click(force=True)
    dialog.get_by_text("Type it exactly").click()
    place = [float(box.input_value()) for box in dialog.get_by_role("spinbutton").all()]
    assert place == pytest.approx(enemy["at"], abs=0.5)


def test_a_judge_of_one_game_has_a_queue_in_which_a_fork_is_marked(server, admin, table, visitors):
    seated(admin, title="Another table")
    fork = around(admin, table.judge.fork())
    fork.red.play({"dispute": {"entry": TEST, "text": "Only trying."}})
    page = open_replay(visitors.phone, server, table, "judge")
    page.goto(link(server))
    queue = page.locator("section", has=page.get_by_role("heading", name="Awaiting a ruling"))
    expect(queue.get_by_role("link")).to_contain_text(["The frigates were in command."])
    expect(queue.get_by_role("link")).to_have_count(1)

    page.goto(link(server, "", ADMIN_TOKEN))
    expect(queue.get_by_role("link")).to_have_count(3)
    expect(queue.get_by_role("link", name="Unofficial fork")).to_contain_text(["Only trying."])
