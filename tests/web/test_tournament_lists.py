"""An organiser chooses a sign-up sheet's columns, and hears of a rematch before pairing it."""

from playwright.sync_api import expect

from tests.support.browser import overflows
from tests.web.hall import (
    address,
    choose_file,
    confirm,
    dialog,
    go_ahead,
    new_cup,
    press,
    question,
    step,
)


def test_the_organiser_is_asked_for_a_doubtful_column(server, admin, visitors):
    cup = new_cup(admin, paired=False)
    desk = visitors.phone(address(server, cup, "players"))
    sheet = b"Timestamp,Surname,Called,Team\n1,Sample,Ivy,East\n"
    choose_file(desk, desk.get_by_role("button", name="Import a list"), "list.csv", sheet)
    expect(dialog(desk).get_by_role("alert")).to_contain_text("“Called” (3)")
    dialog(desk).get_by_label("Called").select_option("Name")
    expect(dialog(desk).get_by_role("alert")).to_contain_text("The clubs may be in “Team” (4)")
    dialog(desk).get_by_label("Team").select_option("Club")
    expect(dialog(desk).locator("tbody tr")).to_have_text(["2IvyEast"])
    dialog(desk).get_by_label("Surname").select_option("Name")
    expect(dialog(desk).locator("tbody tr")).to_have_text(["2Ivy SampleEast"])
    assert not overflows(desk)
    confirm(desk, "Import 1 player")
    assert [(p.name, p.club) for p in cup.read().players][-1] == ("Ivy Sample", "East")


def test_a_list_can_be_pasted(server, admin, visitors):
    cup = new_cup(admin, paired=False)
    desk = visitors.wide(address(server, cup, "players"))
    press(desk, "Paste a list")
    dialog(desk).get_by_role("textbox").fill("1. Ivy Sample\n2. Макс Образцов")
    confirm(desk, "Preview")
    confirm(desk, "Import 2 players")
    assert [player.name for player in cup.read().players][4:] == ["Ivy Sample", "Макс Образцов"]


def test_a_rematch_is_told_before_it_is_paired(server, admin, visitors):
    cup = new_cup(admin, rounds=6)
    for table, scores in enumerate(({"a": 1, "b": 0}, {"c": 1, "d": 0}), 1):
        cup.submit({"report_result": {"table": table, "scores": scores}})
    desk = visitors.wide(address(server, cup))
    expect(step(desk)).to_contain_text("a rematch in round 4 of 6")
    press(step(desk), "Pair by hand")
    for place, player in enumerate("ab"):
        dialog(desk).get_by_role("combobox").nth(place).select_option(player)
    press(dialog(desk), "Pair round 2")
    expect(question(desk)).to_contain_text("Ada Sample and Ben Sample would meet again")
    assert cup.read().tournament.round == 1
    go_ahead(desk)
    assert cup.read().tournament.round == 2
