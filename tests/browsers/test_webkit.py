"""The main journeys through the web app, in WebKit. `make webkit` runs them."""

import pytest

from tests.browsers.webkit import window
from tests.service.judge.tables import seated
from tests.support.browser import link
from tests.support.servers import ADMIN_TOKEN, ServerProcess, connect
from tests.web.hall import NAMES, address, new_cup
from tests.web.playing import battle, events_of, seat_link

# Selenium's own WebKitGTK class calls Selenium in a way that it warns of.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


def test_a_player_fires_from_the_board_and_sees_the_other_seat_live(server, admin):
    made = admin.create_game(battle())
    blue = admin.game(made.game.id, made.tokens.seats["blue"])
    with window(seat_link(server, made)) as page:
        page.find("button", "hammer")
        page.point_at('[data-piece="hammer"]').click().perform()
        page.press("Fire: railgun")
        page.sees("%", ".odds")
        page.press("Confirm")
        page.sees("railgun", ".feed")
        blue.play({"note": {"text": "good shot"}})
        page.sees("good shot", ".feed")


def test_a_loss_at_a_real_table_leads_to_a_test_with_real_dice(server, admin):
    made = admin.create_game(sample="squadrons/referee")
    with window(seat_link(server, made, "blue")) as page:
        page.double_tap("Report the loss of blue-frigate-4")
        page.find("dialog button", "Destroyed")
        assert events_of(admin.game(made.game.id), "model_lost") == []
        page.press("Destroyed")
        page.click("fieldset button")
        page.double_tap("1")
        page.sees("1", ".table-die:nth-child(2)")
        for _ in page.driver.find_elements("css selector", ".table-die.blank"):
            page.press("2")
        page.press("Enter the roll")
        page.sees("test failed")


def test_a_double_tap_leaves_a_dialog_open_and_its_form_complains_in_russian(server):
    with window(link(server)) as page:
        page.press("Русский")
        page.double_tap("Войти")
        page.click("dialog .primary")
        page.sees("Заполните это поле.", "dialog")


def test_a_judge_steps_through_a_replay(server, admin):
    table = seated(admin)
    with window(link(server, f"replay/{table.id}/2", table.tokens["judge"])) as page:
        page.find(".entry[data-seq='2']")
        page.press("Next entry")
        page.sees("The test is failed.", ".entry[data-seq='3']")


def test_a_tournament_is_made_and_a_stale_result_is_refused(server, admin):
    with window(link(server, "tournaments/new", ADMIN_TOKEN)) as page:
        page.fill("[name=title]", "Winter Cup")
        page.press("Create the tournament")
        page.sees("Add the players")

        cup = new_cup(admin)
        page.driver.get(address(server, cup, "hall"))
        page.press("Enter result")
        for name in ("score0", "score1"):
            page.fill(f"[name={name}]", "2")
        cup.submit({"report_result": {"table": 1, "scores": {"a": 3, "b": 1}}})
        page.press("Save")
        page.sees(f"The result is now: {NAMES[0]} wins, 3:1.", "dialog")


@pytest.mark.parametrize(("choice", "round"), [("Cancel", 0), (None, 1)])
def test_a_round_waits_for_a_server_that_is_down_unless_it_is_cancelled(tmp_path, choice, round):
    with ServerProcess(tmp_path / "data") as server, connect(server) as admin:
        cup = new_cup(admin, paired=False)
        with window(address(server, cup)) as page:
            page.press("Pair round 1")
            server.kill()
            page.click("dialog .primary")
            page.sees("Waiting for the server", "dialog")
            if choice:
                page.click("dialog .row button", choice)
            server.start()
            page.sees("Cancelled. Nothing has changed." if choice else "Enter result")
        assert cup.read().tournament.round == round
