"""What a real table reports besides a plain loss, and what the phone does meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import overflows
from tests.web.hall import dialog
from tests.web.playing import both_seats, seat_link
from tests.web.test_referee import lose, measure, roll, squadron, tap


def table(admin, red=(1, 3), **keys):
    """Red has squadrons r1, r2… of these sizes, and its Commodore on r1-1. Blue has b1, of 3."""
    squadrons = [
        {
            "id": (name := f"{seat[0]}{number}"),
            "seat": seat,
            "models": [{"id": f"{name}-{n + 1}", "points": 45} for n in range(size)],
        }
        for seat, sizes in (("red", red), ("blue", (3,)))
        for number, size in enumerate(sizes, 1)
    ]
    scenario = {"ruleset": "squadrons", "seats": ["red", "blue"], "dice": "table"}
    scenario |= {"options": {"mode": "referee"}, "commodores": {"red": "r1-1"}}
    return admin.create_game(scenario | {"squadrons": squadrons} | keys)


def scores(page):
    return page.locator(".score strong")


def due(page):
    return page.locator(".due")


def test_the_list_stays_still_through_a_loss_and_its_test(server, admin, visitors):
    page = visitors.phone(seat_link(server, table(admin, red=(3,) * 12)))
    squadron(page, "r9").evaluate("(it) => it.scrollIntoView({ block: 'center' })")
    before = squadron(page, "r9").bounding_box()["y"]
    lose(page, "r9-2")
    expect(due(page)).to_be_in_viewport(ratio=1)
    assert squadron(page, "r9").bounding_box()["y"] == pytest.approx(before, abs=2)
    measure(page, "All models in command", "^No Commodore")
    roll(page, 4, 4, 4)
    expect(page.get_by_role("article", name="Break test: r9")).to_be_in_viewport(ratio=1)
    assert squadron(page, "r9").bounding_box()["y"] == pytest.approx(before, abs=2)
    tap(page, "Put this away")
    expect(page.get_by_role("article", name="Break test: r9")).to_have_count(0)


def test_the_test_card_gives_all_that_is_needed_to_measure_and_roll(server, admin, visitors):
    options = {"mode": "referee", "command_range": 7.5}
    page = visitors.phone(seat_link(server, table(admin, options=options)))
    lose(page, "r2-1")
    for words in ("command model is r2-2", "more than 7.5″", "4+ is a success"):
        expect(due(page)).to_contain_text(words)
    # One of three is not half, so B8 alone adds a success.
    expect(due(page).locator("legend")).to_have_text(
        ["All models in command · needs 1 success", "A model out of command · needs 2 successes"]
    )


def test_the_test_card_offers_no_answer_that_cannot_be_true(server, admin, visitors):
    page = visitors.phone(seat_link(server, table(admin, red=(2, 3))))
    lose(page, "r1-2")
    # A lone model is in command, and this one carries the Commodore.
    expect(due(page).get_by_role("button")).to_have_count(1)
    expect(due(page).get_by_role("button")).to_contain_text("Commodore within 8″")


def test_the_die_that_a_six_adds_is_asked_for_as_one_more(server, admin, visitors):
    made = table(admin, options={"mode": "referee", "break_dice": "exploding"})
    page = visitors.phone(seat_link(server, made, "blue"))
    lose(page, "b1-3")
    measure(page, "All models in command", "^Roll")
    roll(page, 6, 1, 1)
    expect(dialog(page)).to_contain_text("blue must roll 1D6 more")
    expect(dialog(page)).not_to_contain_text("Faces given")


def test_a_ruling_that_is_undone_says_so_on_the_players_card(server, admin, visitors):
    made = table(admin)
    page, judge = visitors.phone(seat_link(server, made, "blue")), admin.game(made.game.id)
    lose(page, "b1-3")
    measure(page, "All models in command", "^Roll")
    roll(page, 1, 1, 1)
    card = page.get_by_role("article", name="Break test: b1")
    expect(card).to_contain_text("test failed")
    test, corrections = judge.read().game.seq, [{"squadron": "b1", "broken": False}]
    ruling = {"entry": test, "verdict": "overturned", "reason": "Cocked dice"}
    judge.play({"ruling": ruling | {"corrections": corrections}})
    expect(card).to_contain_text("overturns")
    judge.play({"undo": {"to": test, "reason": "Wrong table"}})
    expect(card).to_contain_text(f"The ruling in entry {test + 1} was undone.")
    expect(card).not_to_contain_text("overturns")


def test_the_commodores_death_is_announced_as_that(server, admin, visitors):
    page = visitors.phone(seat_link(server, table(admin)))
    lose(page, "r1-1")
    expect(page.locator(".toast")).to_contain_text("Commodore")
    expect(page.locator(".toast")).not_to_contain_text("no break test")


def test_damage_and_objectives_are_reported_and_scored(server, admin, visitors):
    made = table(admin)
    red, blue = (visitors.phone(seat_link(server, made, seat)) for seat in ("red", "blue"))
    lose(red, "r2-3", "Down to half its hull or less")
    expect(squadron(blue, "r2")).to_contain_text("Half hull")
    expect(scores(blue)).to_have_text(["0", "22"])

    tap(red, "Score an objective")
    dialog(red).get_by_label("Points").fill("30")
    dialog(red).get_by_label("What for").fill("The <b>bridge</b>")
    tap(dialog(red), "Score")
    expect(blue.get_by_role("list", name="Objectives")).to_have_text("The <b>bridge</b>+30")
    lose(red, "r2-3", "Above half its hull again")
    expect(scores(blue)).to_have_text(["30", "0"])
    assert not overflows(red)


def test_one_phone_logs_and_tests_the_other_sides_loss_with_no_switch(server, admin, visitors):
    made = table(admin)
    page = both_seats(server, visitors, made)
    lose(page, "b1-3")
    measure(page, "All models in command", "^Roll")
    roll(page, 1, 1, 1)
    expect(squadron(page, "b1")).to_contain_text("Broken")
    assert [e.actor.seat for e in admin.game(made.game.id).entries() if e.action] == ["blue"] * 2


@pytest.mark.parametrize("offline", [False, True])
def test_the_last_model_is_lost_only_after_a_warning(server, admin, visitors, offline):
    made = table(admin, red=(1,))
    page = visitors.phone(seat_link(server, made))
    tap(page, "Report the loss of r1-1")
    page.context.set_offline(offline)
    tap(page, "Destroyed")
    warning = page.get_by_role("dialog", name="r1-1 is the last model")
    expect(warning).to_contain_text("may end the game" if offline else "and blue wins")
    page.context.set_offline(False)
    assert not admin.game(made.game.id).read().game.finished
    tap(warning, "End the game")
    expect(page.get_by_role("heading", name="blue wins")).to_be_in_viewport()
