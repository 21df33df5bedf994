"""Drops, reloads, restarts and receipts: nothing is lost, and nothing is played twice."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.commands import fleetlog
from tests.support.servers import ServerProcess, connect
from tests.web.hall import dialog, press, saved
from tests.web.playing import (
    battle,
    choose,
    confirm,
    entries,
    events_of,
    from_menu,
    seat_link,
)

SUBMIT = "**/fleetlog.v1.GameService/Submit"
WATCH = "**/fleetlog.v1.GameService/Watch"


@pytest.fixture
def process(tmp_path):
    with ServerProcess(tmp_path / "data") as started:
        yield started


def report_a_hit(page):
    """Readies a command that would be just as legal a second time."""
    choose(page, "Report a hit")
    expect(page.locator(".odds")).to_be_visible()


def unsaved(page):
    return page.get_by_text("Not yet saved: Report a hit")


def test_a_command_unsent_at_a_restart_and_a_reload_is_played_once(process, visitors):
    with connect(process) as admin:
        made = admin.create_game(battle(dice="table"))
    page = visitors.phone(seat_link(process, made))
    report_a_hit(page)
    process.kill()
    choose(page, "Confirm")
    expect(page.get_by_text("No connection")).to_be_visible()
    expect(unsaved(page)).to_be_visible()

    # The command stays unsent until after the reload, which the server must be up for.
    page.route(SUBMIT, lambda route: route.abort())
    process.start()
    page.reload()
    expect(unsaved(page)).to_be_visible()
    page.unroute(SUBMIT)
    expect(unsaved(page)).to_be_hidden()
    page.reload()
    choose(page, "End the turn")
    confirm(page)
    with connect(process) as admin:
        assert len(events_of(admin.game(made.game.id), "hit_reported")) == 1


def test_a_command_whose_reply_is_lost_is_played_once(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    blue = admin.game(made.game.id, made.tokens.seats["blue"])
    page = visitors.wide()
    page.route(WATCH, lambda route: route.abort())
    page.goto(seat_link(server, made))
    report_a_hit(page)

    def lose_acceptance(route):
        reply = route.fetch()
        route.abort() if reply.ok else route.fulfill(response=reply)

    # The note makes the page send its command again, for a later entry than it stored.
    blue.play({"note": {"text": "good luck"}})
    page.route(SUBMIT, lose_acceptance)
    with page.expect_event("requestfailed", lambda request: request.url.endswith("Submit")):
        choose(page, "Confirm")
    page.reload()
    expect(unsaved(page)).to_be_visible()
    page.unroute(SUBMIT)
    expect(unsaved(page)).to_be_hidden()
    assert page.locator(".toast").all_inner_texts() == []
    assert len(events_of(blue, "hit_reported")) == 1


def test_after_a_drop_the_page_catches_up_and_drops_a_stale_command(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    blue = admin.game(made.game.id, made.tokens.seats["blue"])
    page = visitors.wide(seat_link(server, made))
    report_a_hit(page)
    page.context.set_offline(True)
    choose(page, "Confirm")
    expect(unsaved(page)).to_be_visible()
    blue.play({"report_hit": {"target": "anvil", "kind": "energy", "damage": 3}})

    page.context.set_offline(False)
    expect(page.get_by_text("The game moved on first")).to_be_visible()
    expect(page.locator(".board-picture .pill")).to_have_text(["15", "1", "17", "5"])
    expect(page.locator(".connection")).to_be_empty()
    assert len(events_of(blue, "hit_reported")) == 1


def test_a_page_holds_one_watch(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    page, watches = visitors.wide(), []
    page.on("request", lambda it: it.url.endswith("/Watch") and watches.append(it))
    page.goto(seat_link(server, made))
    choose(page, "End the turn")
    confirm(page)
    (first,) = watches
    with page.expect_event("requestfailed", lambda request: request is first):
        press(page, "Русский")
    expect(page.get_by_text("Ждём: blue")).to_be_visible()


def test_a_hidden_tab_lets_go_of_its_connection_and_catches_up_later(server, admin, visitors):
    made = admin.create_game(battle(dice="table"))
    page = visitors.wide()
    with page.expect_request(WATCH) as watch:
        page.goto(seat_link(server, made))
    # Headless tabs are never hidden.
    hide = """value => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    with page.expect_event("requestfailed", lambda request: request is watch.value):
        page.evaluate(hide, True)
    admin.game(made.game.id, made.tokens.seats["blue"]).play({"note": {"text": "still there?"}})
    page.evaluate(hide, False)
    expect(entries(page, "still there?")).to_have_count(1)


def test_the_download_passes_verify_with_its_receipt(server, admin, visitors, tmp_path):
    made = admin.create_game(battle())
    page = visitors.wide(seat_link(server, made))
    log, old_log, receipt = (tmp_path / name for name in ("log", "old", "receipt"))
    expect(entries(page, "red salts")).to_be_visible()
    from_menu(page, "Download")
    old_log.write_bytes(saved(page, "The game’s log"))
    press(dialog(page), "Close")

    choose(page, "hammer", "Fire: railgun")
    confirm(page)
    from_menu(page, "Download")
    log.write_bytes(saved(page, "The game’s log"))
    receipt.write_bytes(saved(page, "Your receipt for entry 2"))
    fleetlog("verify", log, "--receipt", receipt)
    assert "ends before" in fleetlog("verify", old_log, "--receipt", receipt, status=1).output


def test_a_log_that_lost_an_entry_is_shown_up_by_the_kept_receipt(process, visitors, tmp_path):
    with connect(process) as admin:
        made = admin.create_game(battle(dice="table"))
    # The server is idle, so a copy of its folder is a true one.
    copy = shutil.copytree(process.data, tmp_path / "copy")
    page = visitors.wide(seat_link(process, made))
    choose(page, "End the turn")
    confirm(page)

    process.kill()
    process.data = copy
    process.start()
    page.reload()
    expect(page.get_by_text("no longer agrees with a receipt")).to_be_visible()
    press(page, "Download")
    log, receipt = tmp_path / "log", tmp_path / "receipt"
    log.write_bytes(saved(page, "The game’s log"))
    receipt.write_bytes(saved(page, "The receipt for entry 1 that the log contradicts"))
    assert "ends before" in fleetlog("verify", log, "--receipt", receipt, status=1).output
