"""What an organiser, a judge and a spectator do at a tournament's page."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN
from tests.web.building import SCOUTS, bring_file
from tests.web.hall import (
    NAMES,
    act_on,
    address,
    choose_file,
    confirm,
    dialog,
    follow,
    new_cup,
    points,
    press,
    step,
    table,
)

ADA, BEN, CLEO, DAN = NAMES
TEMPLATE = 'ruleset = "space"\r\nseats = ["red", "blue"]\r\n'


def test_a_faulty_list_is_named_by_row_and_enters_nobody(server, admin, visitors):
    cup = new_cup(admin, paired=False)
    desk = visitors.wide(address(server, cup))
    faulty = b"Name,Club\nEve,North\n,South\neve,\n"
    choose_file(desk, desk.get_by_role("button", name="Import a list"), "list.csv", faulty)
    expect(dialog(desk).get_by_role("alert").locator("li")).to_contain_text(
        ["Row 3 has no name.", "Rows 2 and 4 both name “Eve”."]
    )
    another = dialog(desk).get_by_role("button", name="Choose another file")
    choose_file(desk, another, "list.csv", f"Name\nEve\n{BEN}\n".encode())
    expect(dialog(desk)).to_contain_text("In the tournament already: 1.")
    assert len(cup.read().players) == 4
    confirm(desk, "Import 1 player")
    assert [player.name for player in cup.read().players] == [*NAMES, "Eve"]


def test_players_enter_late_drop_and_are_renamed_or_erased(server, admin, visitors):
    cup = new_cup(admin)
    desk = visitors.wide(address(server, cup, "players"))
    press(desk, "Late entry")
    dialog(desk).get_by_label("Name").fill("Eve Sample")
    confirm(desk, "Add")
    expect(desk.get_by_text("From round 2")).to_be_visible()
    act_on(desk, ADA, "Rename")
    dialog(desk).get_by_label("Name").fill("Ада Образцова")
    confirm(desk, "Save")
    act_on(desk, BEN, "Erase the name")
    confirm(desk, "Erase the name")
    act_on(desk, CLEO, "Drop from the tournament")
    confirm(desk, "Drop from the tournament")
    expect(desk.get_by_text("Dropped", exact=True)).to_be_visible()
    assert [(each.name, each.dropped) for each in cup.read().players] == [
        ("Ада Образцова", False),
        ("b", False),
        (CLEO, True),
        (DAN, False),
        ("Eve Sample", False),
    ]
    desk.get_by_role("searchbox").fill("ада")
    expect(desk.get_by_role("listitem")).to_contain_text(["Ада Образцова"])
    expect(desk.get_by_role("listitem")).to_have_count(1)


def test_a_reissued_slip_replaces_the_lost_one(server, admin, visitors):
    cup = new_cup(admin)
    lost = visitors.phone(cup.slips(["a"]).slips[0].link)
    expect(lost.locator(".opponent")).to_have_text(BEN)
    desk = visitors.wide(address(server, cup, "players"))
    act_on(desk, ADA, "Reissue the slip")
    confirm(desk, "Reissue the slip")
    fresh = dialog(desk).get_by_role("textbox").input_value()
    expect(lost.get_by_role("heading", name="You need an invitation")).to_be_visible()

    desk.goto(fresh)
    expect(desk.locator(".opponent")).to_have_text(BEN)
    press(desk, "Use my own sign-in")
    expect(desk.get_by_role("link", name="Settings")).to_be_visible()


def test_a_phone_that_lost_the_wifi_catches_up_with_the_next_round(server, admin, visitors):
    cup = new_cup(admin)
    phone = visitors.phone(cup.slips(["a"]).slips[0].link, locale="ru-RU")
    expect(phone.locator(".opponent")).to_have_text(BEN)
    phone.context.set_offline(True)
    expect(phone.get_by_text("Нет связи")).to_be_visible()
    cup.submit({"forfeit": {"table": 1, "players": ["b"]}})
    cup.submit({"forfeit": {"table": 2, "players": ["c", "d"]}})
    cup.submit({"pair_round": {"tables": [["b", "c"], ["d", "a"]]}})
    phone.context.set_offline(False)
    expect(phone.get_by_role("heading", name="Стол 2")).to_be_visible()
    expect(phone.locator(".opponent")).to_have_text(DAN)
    expect(phone.get_by_text("1-е место, 3 очка")).to_be_visible()
    expect(phone.get_by_text("Нет связи")).to_have_count(0)


def test_a_template_comes_from_a_file_and_a_player_hands_in_a_force(server, admin, visitors):
    desk = visitors.wide(link(server, "tournaments/new", ADMIN_TOKEN))
    desk.get_by_label("Title").fill("Sample League")
    desk.get_by_label("Round robin").check()
    desk.get_by_label("From a file").check()
    opener = desk.get_by_role("button", name="Choose a file")
    choose_file(desk, opener, "template.toml", TEMPLATE.encode("utf-16"))
    expect(desk.get_by_label("Template")).to_have_value(TEMPLATE.replace("\r", ""))
    desk.get_by_label("Rolled on the table").check()
    desk.get_by_label("Only by a judge").check()
    press(desk, "Create the tournament")
    expect(step(desk)).to_contain_text("Add the players")

    cup = admin.tournament(desk.url.split("/")[-2])
    made = cup.read()
    assert made.tournament.system == made.tournament.SYSTEM_ROUND_ROBIN
    assert {"dice": "table", "undo": "judge"}.items() <= json.loads(made.template).items()
    cup.submit({"add_players": {"players": [{"id": "a"}, {"id": "b"}]}})
    phone = visitors.phone(cup.slips().slips[0].link)
    follow(phone, "My force")
    bring_file(phone, phone, SCOUTS)
    press(phone, "Hand it in")
    expect(step(desk)).to_contain_text("Force: b")
    expect(step(desk)).not_to_contain_text("Force: a")
    assert json.loads(cup.force("a")) == SCOUTS


def test_results_a_no_show_an_appeal_and_the_end(server, admin, visitors):
    cup = new_cup(admin, rounds=2)
    desk = visitors.wide(address(server, cup))
    press(table(desk, 1), "Enter result")
    desk.get_by_role("spinbutton", name=ADA).fill("3")
    desk.get_by_role("spinbutton", name=BEN).fill("0")
    confirm(desk, "Save")
    press(table(desk, 2), "Enter result")
    press(dialog(desk), "Forfeit or no-show")
    desk.get_by_role("radio", name=DAN).check()
    desk.get_by_label("No-show: also drop").check()
    confirm(desk, "Record the forfeit")
    press(step(desk), "Pair round 2")
    confirm(desk, "Pair round 2")
    expect(desk.get_by_role("article").filter(has_text="Bye")).to_contain_text(BEN)
    assert points(cup) == {"a": 3, "b": 3, "c": 3, "d": 0}

    desk.get_by_label("Round shown").select_option("1")
    press(table(desk, 1), "Amend")
    desk.get_by_role("radio", name="Draw").check()
    confirm(desk, "Save")
    expect(table(desk, 1)).to_contain_text("Draw")
    assert points(cup) == {"a": 1, "b": 4, "c": 3, "d": 0}

    cup.submit({"report_result": {"table": 1, "scores": {"a": 1, "c": 0}}})
    press(step(desk), "End the tournament")
    confirm(desk, "End the tournament")
    press(step(desk), "Print standings")
    expect(desk.frame_locator("iframe").locator("h1")).to_have_text("Final standings")


def test_a_named_judge_gets_disputes_and_flagged_games(server, admin, visitors):
    cup = new_cup(admin, games=True)
    desk = visitors.wide(address(server, cup, "settings"))
    press(desk, "Name a judge")
    dialog(desk).get_by_label("Name").fill("Jo Sample")
    confirm(desk, "Name a judge")
    judge = visitors.phone(dialog(desk).get_by_role("textbox").input_value())
    expect(table(judge, 1)).to_contain_text("Turn 1")

    game_id = cup.read().rounds[0].tables[0].game.id
    ada = admin.game(game_id, cup.slips(["a"]).slips[0].token)
    ada.play({"dispute": {"entry": 0, "text": "<b>Too close</b>"}})
    expect(table(judge, 1)).to_contain_text("1 dispute")
    disputes = judge.get_by_role("region", name="Open disputes")
    expect(disputes).to_contain_text(f"Table 1 · {ADA}: <b>Too close</b>")
    assert not overflows(judge)
    follow(disputes, "Open the replay")
    expect(judge.get_by_role("button", name="Rule", exact=True).first).to_be_visible()
    judge.go_back()

    cup.submit({"report_result": {"table": 1, "scores": {"a": 1, "b": 0}}})
    cup.submit({"report_result": {"table": 2, "scores": {"c": 1, "d": 0}}})
    cup.submit({"pair_round": {}})
    ada.play({"end_turn": {}})
    ada.play({"concede": {}})
    flag = judge.get_by_text(f"What counts: {ADA} wins, 1:0. The game now says: {BEN} wins")
    expect(flag).to_be_visible()
    press(judge, "Take the game's result")
    confirm(judge, "Take the game's result")
    expect(flag).to_have_count(0)
    assert points(cup) == {"a": 0, "b": 3, "c": 3, "d": 0}


def test_the_projector_follows_the_hall_on_one_connection(server, admin, visitors):
    cup = new_cup(admin, games=True)
    cup.set_public(True)
    screen = visitors.wide(link(server, "tournaments"))
    screen.get_by_role("link", name="Sample Cup").click()
    expect(screen.get_by_role("navigation", name="Sections")).to_have_text("HallStandings")
    expect(screen.get_by_role("button", name="Enter result")).to_have_count(0)

    screen.goto("about:blank")
    calls = []
    screen.on("request", lambda request: calls.append(request.url.rpartition("/")[2]))
    screen.goto(address(server, cup, "projector", token=None))
    desk = visitors.wide(address(server, cup))
    press(step(desk), "Call time")
    confirm(desk, "Call time")
    expect(screen.get_by_role("timer")).to_have_text("Time is up")
    cup.submit({"forfeit": {"table": 2, "players": ["c"]}})
    expect(table(screen, 2).locator(".winner .name")).to_have_text(DAN)
    assert [call for call in calls if call.startswith("Watch")] == ["WatchHall"]


def test_a_name_that_is_taken_is_refused_in_plain_words(server, admin, visitors):
    desk = visitors.wide(address(server, new_cup(admin), "players"))
    press(desk, "Late entry")
    dialog(desk).get_by_label("Name").fill(BEN)
    press(dialog(desk), "Add")
    expect(dialog(desk).get_by_text(re.compile(f"^“{BEN}” is in the tournament"))).to_be_visible()
