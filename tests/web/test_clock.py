"""A game's clock: choosing it, watching it run, claiming on time, and the judge's form."""

import re

from playwright.sync_api import expect

from fleetlog.catalog import sample
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN
from tests.web.hall import dialog, follow, press
from tests.web.playing import battle, both_seats, events_of, seat_link

HOUR = {"bank": 3600, "increment": 30}
A_YEAR_FAST = "const real = Date.now; Date.now = () => real() + 365 * 86_400_000;"


def face(page, seat):
    return page.get_by_role("timer", name=seat)


def under_way(admin):
    """Blue's time is running."""
    made = admin.create_game(battle(clock=HOUR))
    admin.game(made.game.id, made.tokens.seats["red"]).play({"end_turn": {}})
    return made


def test_the_clock_runs_by_the_servers_time_on_a_phone_that_is_a_year_fast(server, admin, visitors):
    page = visitors.phone(seat_link(server, under_way(admin)))
    expect(face(page, "red")).to_contain_text("1:00:30")
    page.add_init_script(A_YEAR_FAST)
    page.reload()
    expect(face(page, "blue")).to_contain_text(re.compile(r"5\d:\d\d"))
    expect(face(page, "blue")).not_to_have_text(face(page, "blue").text_content())
    expect(page.get_by_role("button", name="Claim the win")).to_have_count(0)
    assert not overflows(page)


def test_the_claim_appears_when_time_runs_out_with_no_new_entry(server, admin, visitors):
    made = admin.create_game(battle(clock={"bank": 2}))
    red, blue = (visitors.phone(seat_link(server, made, seat)) for seat in ("red", "blue"))
    press(blue, "Start the clock for red")
    expect(red.get_by_text("Your time has run out")).to_be_visible()
    press(blue, "Claim the win")
    press(dialog(blue), "Claim the win")
    expect(red.locator(".result")).to_contain_text("blue claims the game on time")


def test_one_phone_at_a_real_table_works_as_a_chess_clock(server, admin, visitors):
    made = admin.create_game(sample("squadrons/referee").scenario | {"clock": HOUR})
    page = both_seats(server, visitors, made)
    for seat, other in (("red", "blue"), ("blue", "red")):
        press(page, f"Start the clock for {seat}")
        expect(face(page, seat)).to_have_class(re.compile("running"))
        expect(face(page, other)).not_to_have_class(re.compile("running"))


def test_a_judge_gives_time_in_the_replay(server, admin, visitors):
    made = under_way(admin)
    page = visitors.phone(link(server, f"replay/{made.game.id}", made.tokens.judge))
    press(page, "Give time")
    dialog(page).get_by_role("radio", name="red").check()
    dialog(page).get_by_label("Reason").fill("The Wi-Fi was down")
    press(dialog(page), "Change the clock")
    expect(face(page, "red")).to_contain_text("1:05:30")
    (given,) = events_of(admin.game(made.game.id), "time_given")
    assert given.common.time_given.reason == "The Wi-Fi was down"


def test_a_sample_starts_with_the_clock_that_was_chosen(server, visitors):
    page = visitors.phone(link(server, "new", ADMIN_TOKEN))
    page.get_by_label("Play with a clock").check()
    page.get_by_role("spinbutton", name="Time for each side").fill("3")
    page.get_by_label("Unit for “Time for each side”").select_option(label="days")
    assert not overflows(page)
    page.get_by_role("button", name="Duel").tap()
    expect(face(page, "red")).to_contain_text("3 d 0 h")


def test_a_guest_is_told_of_the_clock_before_bringing_a_force(server, visitors):
    host = visitors.phone(link(server, "new/rules/space", ADMIN_TOKEN))
    host.get_by_label("Play with a clock").check()
    host.get_by_role("spinbutton", name="Added when").fill("30")
    host.get_by_label("A friend, by link").check()
    press(host, "Next: invite a friend")
    guest = visitors.phone(host.get_by_role("textbox", name="Link").input_value())
    expect(guest.get_by_text("Clock: 1 hour each, plus 30 seconds a turn")).to_be_visible()


def test_an_organiser_gives_every_table_a_clock(server, visitors):
    desk = visitors.wide(link(server, "", ADMIN_TOKEN))
    follow(desk.locator("#masthead"), "Tournaments")
    follow(desk, "New tournament")
    desk.get_by_label("Title").fill("Timed Cup")
    desk.get_by_label("Play with a clock").check()
    press(desk, "Create the tournament")
    follow(desk, "Settings")
    expect(desk.get_by_text("Clock: 1 hour each")).to_be_visible()
