"""Cancel withdraws what has not arrived, or says that it is too late."""

import pytest
from playwright.sync_api import expect

from tests.web.hall import NAMES, address, dialog, new_cup, press, step
from tests.web.playing import battle, choose, confirm, events_of, from_menu, seat_link

CANCEL = "**/fleetlog.v1.GameService/CancelCommand"
WAITING, CANCELLED = "Waiting for the server", "Cancelled. Nothing has changed."
STOPPED, TOO_LATE = "It will not be sent again", "Too late to cancel"

WAYS_OUT = {
    "cancel": lambda page: press(dialog(page), "Cancel"),
    "cross": lambda page: press(dialog(page), "Close"),
    "escape": lambda page: page.keyboard.press("Escape"),
    "backdrop": lambda page: page.mouse.click(5, 400),
}

# These are done in the page, since Firefox's driver cannot read the body of a request.
LOSE_REPLIES = """() => {
  const plain = fetch;
  window.fetch = async (url, how) => {
    const reply = await plain(url, how);
    if (url.includes("/Submit")) throw new TypeError("The reply was lost");
    return reply;
  };
}"""
HOLD_COMMAND = """() => {
  const plain = fetch;
  window.fetch = (url, how) => {
    if (!url.includes("/Submit")) return plain(url, how);
    window.deliver = async () => (await plain(url, { ...how, signal: null })).json();
    return new Promise(() => {});
  };
}"""


def ask_to_pair(server, admin, visitors):
    cup = new_cup(admin, paired=False)
    desk = visitors.wide(address(server, cup))
    press(step(desk), "Pair round 1")
    return cup, desk


def ask_to_note(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    page = visitors.phone(seat_link(server, made))
    from_menu(page, "Add a note")
    dialog(page).get_by_role("textbox").fill("on second thoughts")
    return admin.game(made.game.id), page


def send(page):
    dialog(page).locator(".primary").click()
    expect(dialog(page).get_by_text(WAITING)).to_be_in_viewport()


@pytest.mark.parametrize("leave", WAYS_OUT.values(), ids=WAYS_OUT)
def test_a_round_cancelled_with_the_network_down_is_not_paired(server, admin, visitors, leave):
    cup, desk = ask_to_pair(server, admin, visitors)
    desk.context.set_offline(True)
    send(desk)
    leave(desk)
    expect(desk.get_by_text(STOPPED)).to_be_visible()
    desk.context.set_offline(False)
    expect(desk.get_by_text(CANCELLED)).to_be_visible()
    assert cup.read().tournament.round == 0


def test_a_round_whose_reply_was_lost_is_too_late_to_cancel(server, admin, visitors):
    cup, desk = ask_to_pair(server, admin, visitors)
    desk.evaluate(LOSE_REPLIES)
    send(desk)
    expect(step(desk)).not_to_contain_text("Pair round 1")
    press(dialog(desk), "Cancel")
    expect(desk.get_by_text(TOO_LATE)).to_be_visible()
    assert cup.read().tournament.round == 1


def test_a_command_that_arrives_after_its_cancellation_is_refused(server, admin, visitors):
    game, page = ask_to_note(server, admin, visitors)
    page.evaluate(HOLD_COMMAND)
    send(page)
    press(dialog(page), "Cancel")
    expect(page.get_by_text(CANCELLED)).to_be_visible()
    assert "cancelled" in page.evaluate("deliver()")["message"]
    assert events_of(game, "noted") == []


def test_a_cancellation_outlasts_a_reload_and_is_still_answered(server, admin, visitors):
    game, page = ask_to_note(server, admin, visitors)
    page.evaluate(LOSE_REPLIES)
    page.route(CANCEL, lambda route: route.abort())
    send(page)
    expect(page.locator(".feed")).to_contain_text("on second thoughts")
    press(dialog(page), "Cancel")
    page.reload()
    expect(page.get_by_text(STOPPED)).to_be_visible()
    page.unroute(CANCEL)
    expect(page.get_by_text(TOO_LATE)).to_be_visible()
    assert len(events_of(game, "noted")) == 1


def test_an_order_that_waits_can_be_taken_back_and_play_goes_on(server, admin, visitors):
    made = admin.create_game(battle())
    page = visitors.phone(seat_link(server, made))
    choose(page, "hammer", "Fire: railgun")
    expect(page.locator(".odds")).to_be_visible()
    page.context.set_offline(True)
    choose(page, "Confirm")
    press(page, "Do not send")
    page.context.set_offline(False)
    expect(page.get_by_text(CANCELLED)).to_be_visible()
    page.reload()
    choose(page, "End the turn")
    confirm(page)
    played = [entry.command for entry in admin.game(made.game.id).entries()]
    assert "railgun" not in str(played[1:])


def test_a_confirmation_with_no_dialog_says_that_it_waits_too(server, admin, visitors):
    cup = new_cup(admin)
    ada, ben = cup.slips(["a", "b"]).slips
    report = {"report_result": {"table": 1, "scores": {"a": 3, "b": 1}}}
    admin.tournament(cup.id, ada.token).submit(report)
    phone = visitors.phone(ben.link)
    expect(phone.get_by_text(f"{NAMES[0]} reports")).to_be_visible()
    phone.context.set_offline(True)
    press(phone, "Confirm the result")
    press(phone, "Do not send")
    phone.context.set_offline(False)
    expect(phone.get_by_text(CANCELLED)).to_be_visible()
    assert not cup.read().rounds[0].tables[0].HasField("result")


def test_a_change_beside_the_log_is_not_sent_after_cancel(server, admin, visitors):
    cup = new_cup(admin)
    desk = visitors.wide(address(server, cup, "players"))
    press(desk, f"More for {NAMES[0]}")
    press(dialog(desk), "Erase the name")
    desk.context.set_offline(True)
    press(desk.get_by_role("dialog", name="Erase the name"), "Erase the name")
    expect(dialog(desk)).to_contain_text(WAITING)
    press(dialog(desk), "Cancel")
    expect(desk.get_by_text("it may have arrived already")).to_be_visible()
    desk.context.set_offline(False)
    cup.rename("b", "Benjamin Sample")
    expect(desk.get_by_text("Benjamin Sample")).to_be_visible()
    assert cup.read().players[0].name == NAMES[0]
