"""One whole round in Chromium: an organiser at a laptop, and the players on their phones."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.support.browser import link, overflows
from tests.support.commands import fleetlog_json
from tests.web.hall import choose_file, confirm, dialog, follow, press, saved, step, table

ANNA, BORIS, FORMULA = "Анна Образцова", "Борис Образцов", "=1+1"
MARKUP = "<img src=x onerror=alert(1)>"
ROSTER = (
    f"Кубок зимы\r\n\r\n№;Клуб;ФИО\r\n1;Север;{ANNA}\r\n2;Юг;{BORIS}\r\n"
    f"3;<b>Юг</b>;{MARKUP}\r\n4;;{FORMULA}\r\n"
).encode("cp1251")


def test_a_round_from_a_player_list_to_exported_standings(server, admin, visitors, tmp_path):
    desk = visitors.wide(link(server, token=admin.issue_token("organiser").token))
    create(desk)
    import_players(desk)
    key = print_slips(desk)
    phones = {name: visitors.phone(slip_link(desk, name)) for name in (ANNA, MARKUP, FORMULA)}
    anna = phones[ANNA]
    expect(anna.get_by_role("heading", name="You are in")).to_be_visible()
    expect(anna.locator(".fingerprint")).to_have_text(key)

    pair(desk)
    expect(anna.get_by_role("heading", name="Table 1")).to_be_visible()
    expect(anna.locator(".opponent")).to_have_text(BORIS)
    expect(anna.get_by_role("timer")).to_have_text(re.compile(r"^(45:00|4[0-4]:\d\d)$"))
    expect(table(desk, 1)).to_contain_text("Turn 1")

    concede(anna)
    expect(table(desk, 1)).to_contain_text("From the game")
    expect(table(desk, 1).locator(".winner .name")).to_have_text(BORIS)

    report_on_paper(desk, phones[MARKUP], phones[FORMULA])
    expect(step(desk)).to_contain_text("Round 1 has all its results")

    for page in (desk, phones[FORMULA]):
        follow(page, "Standings")
        expect(page.locator(".disclosure")).to_have_text([BORIS, FORMULA, MARKUP, ANNA])
        press(page, FORMULA)
        expect(page.get_by_text("Points: 2 (win) = 2")).to_be_visible()
        expect(page.locator("main img")).to_have_count(0)
        assert not overflows(page)
    export(desk)

    press(desk, "Print or export")
    archive = tmp_path / "cup.zip"
    archive.write_bytes(saved(desk, "Download the archive"))
    assert fleetlog_json("verify", archive, "--key", key)["ok"]


def create(desk):
    follow(desk.locator("#masthead"), "Tournaments")
    follow(desk, "New tournament")
    desk.get_by_label("Title").fill("<i>Sample Cup</i>")
    desk.get_by_label("Round length").fill("45")
    desk.get_by_role("combobox", name="Scenario").select_option("space/duel")
    desk.get_by_label("Win", exact=True).fill("2")
    press(desk, "Move up: Score difference")
    desk.get_by_label("Score", exact=True).uncheck()
    press(desk, "Create the tournament")
    expect(desk.get_by_role("heading", level=1)).to_have_text("<i>Sample Cup</i>")


def import_players(desk):
    choose_file(desk, step(desk).get_by_role("button", name="Import a list"), "кубок.csv", ROSTER)
    expect(dialog(desk)).to_contain_text("кубок.csv · cp1251")
    expect(dialog(desk).locator("tbody tr")).to_have_text(
        [f"4{ANNA}Север", f"5{BORIS}Юг", f"6{MARKUP}<b>Юг</b>", f"7{FORMULA}"]
    )
    confirm(desk, "Import 4 players")


def print_slips(desk):
    press(step(desk), "Print slips")
    slips = desk.frame_locator("iframe").locator(".slip")
    expect(slips.locator("h2")).to_have_text([MARKUP, FORMULA, ANNA, BORIS])
    expect(slips.first).to_have_css("display", "grid")
    key = slips.first.locator("code").inner_text()
    confirm(desk, "Close")
    expect(step(desk)).to_contain_text("Ready to start")
    return key


def slip_link(desk, name):
    press(desk.get_by_role("listitem").filter(has_text=name), "Slip")
    found = dialog(desk).get_by_role("textbox").input_value()
    confirm(desk, "Close")
    return found


def pair(desk):
    press(step(desk), "Pair by hand")
    desk.get_by_label("Table 1, player 1").select_option(label=ANNA)
    desk.get_by_label("Table 1, player 2").select_option(label=BORIS)
    confirm(desk, "Pair round 1")
    expect(table(desk, 2)).to_contain_text(MARKUP)
    press(step(desk), "Start the clock")
    confirm(desk, "Start the clock")


def concede(phone):
    follow(phone, "Open the game")
    press(phone, "More")
    press(dialog(phone), "Concede")
    confirm(phone, "Concede")


def report_on_paper(desk, loser, winner):
    """The winner scored less."""
    press(loser, "Report a paper result")
    loser.get_by_role("spinbutton", name=MARKUP).fill("120")
    loser.get_by_role("spinbutton", name=FORMULA).fill("100")
    loser.get_by_role("radio", name=FORMULA).check()
    confirm(loser, "Send")
    expect(table(desk, 2)).to_contain_text("Awaits confirmation")
    expect(winner.get_by_text(f"{MARKUP} reports: {FORMULA} wins, 100:120")).to_be_visible()
    press(winner, "Confirm the result")
    for page in (loser, table(desk, 2)):
        expect(page.get_by_text("Both confirmed")).to_be_visible()


def export(desk):
    press(desk, "Print or export")
    header, *rows = csv.reader(io.StringIO(saved(desk, "CSV file").decode("utf-8-sig")))
    assert header[3:7] == ["Points", "Score difference", "Strength of schedule", "Status"]
    assert rows[1][:5] == ["2", f"'{FORMULA}", "", "2", "-20"]
