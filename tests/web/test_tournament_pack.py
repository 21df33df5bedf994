"""An event's rules pack in the browser: scoring, scenarios, forces, lists and factions."""

import json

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
    finish_round,
    follow,
    new_cup,
    points,
    press,
    slip,
    step,
    table,
)

ADA, BEN, CLEO, DAN = NAMES
RESERVES = SCOUTS | {"name": "Reserves"}


def cup_with_forces(admin, rounds=3, **terms):
    template = {"ruleset": "space", "seats": ["red", "blue"]}
    cup = new_cup(admin, paired=False, template=template, rounds=rounds, **terms)
    for player in "abcd":
        cup.submit({"set_force": {"player": player, "force": SCOUTS}})
    return cup


def pair(cup):
    cup.submit({"pair_round": {"tables": [["a", "b"], ["c", "d"]]}})


def test_a_new_event_takes_a_scale_unplayed_scores_and_a_fourth_tie_break(server, admin, visitors):
    desk = visitors.phone(link(server, "tournaments/new", ADMIN_TOKEN))
    desk.get_by_label("Title").fill("Sample Open")
    desk.get_by_label("Results only").check()
    desk.get_by_label("Graded victories").check()
    press(desk, "Add a row")
    for row, values in enumerate([(0, 10, 10), (100, 15, 5)], 1):
        for column, value in zip(("Lead from", "Winner", "Loser"), values, strict=True):
            desk.get_by_label(f"Row {row}: {column}").fill(str(value))
    desk.get_by_label("Bye", exact=True).fill("13")
    desk.get_by_label("For", exact=True).fill("140")
    desk.get_by_role("checkbox", name="Extended strength of schedule").check()
    assert not overflows(desk)
    press(desk, "Create the tournament")
    expect(step(desk)).to_contain_text("Add the players")

    cup = admin.tournament(desk.url.split("/")[-2])
    cup.submit({"add_players": {"players": [{"id": player} for player in "abc"]}})
    cup.submit({"pair_round": {"bye": "c"}})
    cup.submit({"report_result": {"table": 1, "scores": {"a": 300, "b": 200}}})
    assert points(cup) == {"a": 15, "b": 5, "c": 13}
    follow(desk, "Standings")
    expect(desk.locator("tr.summary").nth(1).locator("[data-label=Score]")).to_have_text("140")
    press(desk, "a")
    expect(desk.locator(".sums")).to_contain_text("Extended strength of schedule")
    assert not overflows(desk)

    follow(desk, "Settings")
    press(desk, "Change the scoring")
    desk.get_by_label("Row 2: Lead from").fill("101")
    confirm(desk, "Save")
    assert points(cup) == {"a": 10, "b": 10, "c": 13}


def test_a_round_gets_a_scenario_of_its_own(server, admin, visitors):
    cup = new_cup(admin, games=True, rounds=2)
    phone = visitors.phone(slip(cup, "a").link)
    desk = visitors.wide(address(server, cup, "settings"))
    press(desk, "Scenario of round 2")
    dialog(desk).get_by_role("textbox", name="Name").fill("Night Raid")
    dialog(desk).get_by_role("radio").first.check()
    confirm(desk, "Save")
    expect(desk.get_by_role("button", name="Scenario of round 1")).to_have_count(0)
    assert json.loads(cup.read().scenarios[0].template)["ruleset"] == "space"
    finish_round(cup)
    cup.submit({"pair_round": {}})
    expect(phone.get_by_text("Scenario: Night Raid")).to_be_visible()


def test_a_latecomer_hands_in_a_force_and_the_next_round_is_paired(server, admin, visitors):
    cup = cup_with_forces(admin)
    pair(cup)
    finish_round(cup)
    desk = visitors.wide(address(server, cup, "players"), has_touch=True)
    for name in ("Eve Sample", "Fay Sample"):
        press(desk, "Late entry")
        dialog(desk).get_by_label("Name").fill(name)
        confirm(desk, "Add")
    expect(step(desk)).to_contain_text("Round 2 cannot be paired")
    phone = visitors.phone(slip(cup, cup.read().players[-1].id).link)
    follow(phone, "My force")
    follow(step(desk), "Force: Eve Sample")
    for page in (phone, desk):
        bring_file(page, page, SCOUTS)
        press(page, "Hand it in")
        expect(page.get_by_text("Handed in.")).to_be_visible()
    follow(desk, "The tournament")
    press(step(desk), "Pair round 2")
    confirm(desk, "Pair round 2")
    expect(table(desk, 3)).to_be_visible()


def test_latecomers_to_the_last_round_are_shown_to_owe_a_force(server, admin, visitors):
    cup = cup_with_forces(admin, rounds=1)
    pair(cup)
    desk = visitors.wide(address(server, cup, "players"), has_touch=True)
    for name in ("Eve Sample", "Fay Sample"):
        press(desk, "Late entry")
        dialog(desk).get_by_label("Name").fill(name)
        confirm(desk, "Add")
    expect(step(desk)).to_contain_text("They need a force first: Eve Sample, Fay Sample")
    for name in ("Eve Sample", "Fay Sample"):
        follow(step(desk), f"Force: {name}")
        expect(desk.get_by_role("heading", name=f"Force: {name}")).to_be_visible()
        bring_file(desk, desk, SCOUTS)
        press(desk, "Hand it in")
        expect(desk.get_by_role("region", name="The force that is handed in")).to_be_visible()
        follow(desk, "The tournament")
    press(step(desk), "Give them a table")
    confirm(desk, "Give them a table")
    expect(table(desk, 3)).to_contain_text("Fay Sample")


def test_a_phone_left_on_its_force_follows_the_pairing(server, admin, visitors):
    cup = cup_with_forces(admin)
    phone = visitors.phone(slip(cup, "a").link)
    follow(phone, "My force")
    take_back = phone.get_by_role("button", name="Take it back")
    expect(take_back).to_be_visible()
    pair(cup)
    expect(phone.get_by_text("Handed in, and locked.")).to_be_visible()
    expect(take_back).to_have_count(0)
    expect(phone.get_by_text(f"Round 1: you are at table 1, against {BEN}.")).to_be_visible()


def test_a_judge_replaces_a_locked_force_with_a_reason(server, admin, visitors):
    cup = cup_with_forces(admin)
    pair(cup)
    judge = visitors.phone(address(server, cup, "players", cup.appoint_judge("Jo Sample").token))
    act_on(judge, ADA, "Force")
    bring_file(judge, judge, RESERVES)
    press(judge, "Replace the force")
    expect(judge.get_by_label("Reason")).to_have_attribute("aria-invalid", "true")
    judge.get_by_label("Reason").fill("Illegal list")
    press(judge, "Replace the force")
    expect(judge.get_by_role("option", name="Reserves (handed in)")).to_be_attached()
    assert json.loads(cup.force("a"))["name"] == "Reserves"


def test_sealed_lists_are_checked_against_the_limit_and_chosen_for_a_round(server, admin, visitors):
    cup = new_cup(admin, paired=False, template={"ruleset": "space", "seats": ["red", "blue"]})
    desk = visitors.wide(address(server, cup, "settings"))
    press(desk, "Change the terms for forces")
    desk.get_by_label("Points limit").fill("150")
    desk.get_by_label("Lists for each player").fill("2")
    desk.get_by_label("Sealed").check()
    confirm(desk, "Save")
    for player in "abcd":
        cup.submit({"set_force": {"player": player, "force": SCOUTS}})

    phone = visitors.phone(slip(cup, "a").link)
    expect(phone.get_by_text("Forces are sealed")).to_be_visible()
    follow(phone, "My force")
    follow(phone, "List 2")
    expect(phone.get_by_role("link", name="List 2")).to_have_attribute("aria-current", "page")
    bring_file(phone, phone, RESERVES)
    press(phone, "Hand it in")
    listing = phone.get_by_role("region", name="The force that is handed in")
    expect(listing).to_contain_text("120 of 150 points")
    follow(phone, "The tournament")
    press(phone, "Round 1: list 1")
    phone.get_by_label("List 2: Reserves").check()
    confirm(phone, "Save")
    pair(cup)
    assert [side.list for side in cup.read().rounds[0].tables[0].sides] == [2, 1]
    follow(phone, "Their force")
    expect(phone.get_by_role("heading", name=f"Force: {BEN}")).to_be_visible()
    expect(listing).to_contain_text("120 of 150 points")


def test_factions_show_in_the_roster_the_pairings_and_the_standings(server, admin, visitors):
    cup = new_cup(admin, paired=False)
    phone = visitors.phone(slip(cup, "b").link)
    press(phone, "My faction")
    dialog(phone).get_by_label("Faction").fill("Union")
    confirm(phone, "Save")
    desk = visitors.wide(address(server, cup, "players"))
    act_on(desk, ADA, "Faction")
    dialog(desk).get_by_label("Faction").fill("Crown")
    confirm(desk, "Save")
    sheet = b"Name,Club,Plays\nEve Sample,East,Empire\n"
    choose_file(desk, desk.get_by_role("button", name="Import a list"), "list.csv", sheet)
    dialog(desk).get_by_label("Plays").select_option("Faction")
    expect(dialog(desk).locator("tbody tr")).to_have_text(["2Eve SampleEastEmpire"])
    confirm(desk, "Import 1 player")
    expect(desk.get_by_role("listitem").last).to_contain_text("East · Empire")
    pair(cup)
    follow(desk, "Hall")
    expect(table(desk, 1).locator("small")).to_have_text(["Crown", "Union"])
    follow(desk, "Standings")
    expect(desk.get_by_role("row").filter(has_text=ADA)).to_contain_text("Crown")
