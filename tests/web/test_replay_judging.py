"""What a judge does from the replay."""

from playwright.sync_api import expect

from tests.inquiry.cases import DISPUTE, TEST
from tests.service.judge.tables import around
from tests.support import toy
from tests.support.browser import link
from tests.support.servers import ADMIN_TOKEN, connect, serve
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


def test_from_a_dispute_to_a_ruling_that_keeps_the_play_since(server, admin, table, visitors):
    page = visitors.wide(link(server, "", ADMIN_TOKEN))
    page.get_by_role("link", name="The frigates were in command.").click()
    expect_entry(page, TEST)

    dialog = page.get_by_role("dialog")
    button(page, "What if").click()
    choose(dialog, "A model is out of command", "No")
    button(dialog, "Try it").click()
    expect(dialog).to_contain_text("rolls 4 5 2: 2 successes. The test is passed.")
    page.keyboard.press("Escape")

    button(card(page), "Rule").click()
    choose(dialog, "Verdict", "Overturned")
    button(dialog, "Add a correction").click()
    confirm(page, "Give a ruling", "Measured again: in command.")
    expect(dialog.get_by_role("alert")).to_contain_text("broken")  # it corrects nothing yet
    choose(dialog, "Broken", "No")
    button(dialog, "Add a correction").click()
    dialog.get_by_label("What to correct").last.select_option(label="frigate-4")
    dialog.get_by_label("Status").select_option(label="in play")
    button(dialog, "Give a ruling").click()

    expect_entry(page, DISPUTE + 1)
    expect(card(page)).to_contain_text("The judge overturns entry 3.")
    expect(page.locator(".complaint")).to_have_count(0)
    expect(lines(page).nth(TEST)).to_contain_text("Ruled on")
    state = table.judge.read().situation.state.squadrons
    assert (state.squadrons["frigates"].broken, state.squadrons["frigates"].lost) == (False, 1)
    assert (state.turn, state.squadrons["cruisers"].lost) == (3, 1)


def test_what_if_gives_the_odds_of_a_missing_die_and_then_takes_it(server, table, visitors):
    page = open_replay(visitors.phone, server, table, "red", TEST)
    dialog = page.get_by_role("dialog")
    button(page, "What if").click()
    choose(dialog, "The Commodore is near", "Yes")
    button(dialog, "Try it").click()
    expect(dialog.get_by_role("heading", name="50% (1/2)")).to_have_count(2)
    dialog.get_by_label("Further faces").fill("6")
    button(dialog, "Try it").click()
    expect(dialog).to_contain_text("rolls 4 5 2 6: 3 successes. The test is passed.")
    assert table.judge.read().game.seq == DISPUTE


def test_what_if_tries_other_steps_or_another_ship(server, admin, visitors):
    table = around(admin, admin.create_game(sample="space/duel"))
    table.red.play({"move": {"unit": "hammer", "steps": ["forward", "left"]}})
    page = open_replay(visitors.phone, server, table, "judge", 1)
    dialog = page.get_by_role("dialog")
    button(page, "What if").click()
    dialog.get_by_role("combobox", name="Steps 2").select_option(label="forward")
    button(dialog, "Add").click()
    button(dialog, "Try it").click()
    expect(dialog).to_contain_text("hammer moves from [-4, 0] to [-1, 0], facing 0.")
    dialog.get_by_role("combobox", name="Unit").select_option(label="heron")
    button(dialog, "Try it").click()
    expect(dialog).to_contain_text("would have refused it")


def test_a_judge_pauses_corrects_a_ship_and_resumes(server, admin, visitors):
    table = around(admin, admin.create_game(sample="space/duel"))
    page = open_replay(visitors.wide, server, table, "judge")
    button(page, "Pause").click()
    confirm(page, "Pause", "Measuring.")
    expect(page.locator(".replay-heading")).to_contain_text("Paused")

    name, before = min(table.judge.read().situation.state.space.units.items())
    button(page, "Correct").click()
    page.get_by_label("What to correct").select_option(label=name)
    page.get_by_label("Armour", exact=True).fill("3")
    page.get_by_text("Position: ").click()
    page.get_by_text("Type it exactly").click()
    page.get_by_role("group", name="Position").get_by_label("r").fill(str(before.at.r + 1))
    confirm(page, "Correct", "Knocked by a sleeve.")
    expect_entry(page, 2)
    button(page, "Resume").click()
    confirm(page, "Resume", "Done.")
    expect_entry(page, 3)

    situation = table.judge.read().situation
    after = situation.state.space.units[name]
    assert (after.armour, after.at.r, after.shield) == (3, before.at.r + 1, before.shield)
    assert not situation.paused


def test_an_undo_takes_only_what_the_judge_was_shown(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "judge", 6)
    expect(lines(page)).to_have_count(DISPUTE + 1)
    dialog = from_menu(page, "Undo from here")
    expect(dialog).to_contain_text("This removes 2 entries:")
    table.red.play(END_TURN)
    expect(lines(page)).to_have_count(DISPUTE + 2)
    confirm(page, "Undo", "The wrong dice.")
    expect(dialog.get_by_role("alert")).to_contain_text("changed")
    button(dialog, "Start again").click()
    expect(dialog).to_contain_text("This removes 3 entries:")
    confirm(page, "Undo", "The wrong dice.")
    struck = lines(page).filter(has=page.locator("s"))
    expect(struck.locator(".seq")).to_have_text(["6", "7", "9"])
    button(page, "Redo").click()
    confirm(page, "Redo", "They were the right ones.")
    expect(struck).to_have_count(0)


def test_a_fork_is_another_game_that_its_maker_judges(server, admin, table, visitors):
    page = open_replay(visitors.wide, server, table, "spectator", TEST - 1)
    button(from_menu(page, "Fork from here"), "Fork").click()
    expect(page.get_by_text("This is an unofficial fork.")).to_be_visible()
    expect(lines(page)).to_have_count(TEST + 1)
    expect(button(page, "Pause")).to_be_visible()

    lines(page).nth(1).click()
    menu = from_menu(page, "Compare with another entry")
    button(menu, "Compare").click()
    row = menu.get_by_role("row", name="model frigate-4")
    expect(row.get_by_role("cell")).to_have_text(["in play", "destroyed"])
    page.keyboard.press("Escape")

    (fork,) = (game for game in admin.games() if game.parent == table.id)
    button(page, "Play as red").click()
    expect(page).to_have_url(link(server, f"game/{fork.id}"))
    assert table.judge.read().game.seq == DISPUTE


def test_a_ruling_whose_reply_is_lost_is_given_once(server, table, visitors):
    page = open_replay(visitors.wide, server, table, "judge", TEST)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/Submit", lose_the_reply, times=1)
    button(card(page), "Rule").click()
    choose(page, "Verdict", "Upheld")
    confirm(page, "Give a ruling", "It was measured well.")
    expect_entry(page, DISPUTE + 1)
    expect(card(page)).to_contain_text("The judge upholds entry 3.")
    assert table.judge.read().game.seq == DISPUTE + 1


def test_a_rule_set_that_the_app_does_not_know_is_replayed_and_corrected(tmp_path, visitors):
    race = {"ruleset": "toy", "seats": ["red", "blue"], "goal": 100}
    with serve(tmp_path, rulesets=toy.RULESETS) as server, connect(server) as admin:
        table = around(admin, admin.create_game(race))
        table.red.play({"walk": {"steps": 2}})
        page = open_replay(visitors.wide, server, table, "judge")
        dialog = page.get_by_role("dialog")
        button(page, "What if").click()
        dialog.get_by_role("spinbutton").fill("4")
        button(dialog, "Try it").click()
        expect(dialog).to_contain_text("would have refused it. A walk is at most 3.")
        page.keyboard.press("Escape")

        button(page, "Correct").click()
        dialog.get_by_label("Seat").fill("blue")
        dialog.get_by_label("Score").fill("77")
        confirm(page, "Correct", "A head start.")
        expect(page.locator(".board")).to_contain_text("77")
        page.close()
