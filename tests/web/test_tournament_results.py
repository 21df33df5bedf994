"""A settled result or term never changes by accident in the browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import link, overflows
from tests.web.hall import (
    NAMES,
    address,
    confirm,
    dialog,
    enter_scores,
    finish_round,
    follow,
    go_ahead,
    new_cup,
    points,
    press,
    question,
    slip,
    step,
    strip,
    table,
)

ADA, BEN, CLEO, DAN = NAMES


def adas_game(admin, cup):
    return admin.game(cup.read().rounds[0].tables[0].game.id, slip(cup, "a").token)


def confirm_on_paper(admin, cup):
    report = {"report_result": {"table": 1, "scores": {"a": 410, "b": 60}}}
    for player in "ab":
        admin.tournament(cup.id, slip(cup, player).token).submit(report)


def test_a_games_page_shows_the_result_confirmed_on_paper(server, admin, visitors):
    cup = new_cup(admin, games=True)
    game = adas_game(admin, cup)
    phone = visitors.phone(slip(cup, "b").link)
    follow(phone, "Open the game")
    confirm_on_paper(admin, cup)
    confirmed = f"Both players confirmed: {ADA} wins, 410:60."
    expect(strip(phone)).to_contain_text(confirmed)
    game.play({"concede": {}})
    expect(phone.get_by_role("heading", name="You win")).to_be_visible()
    expect(strip(phone)).to_contain_text(confirmed)
    phone.goto(link(server, f"replay/{game.id}"))
    expect(strip(phone)).to_contain_text(confirmed)
    assert points(cup)["a"] == 3


def test_the_opponents_report_reaches_a_player_at_the_game(server, admin, visitors):
    cup = new_cup(admin, games=True, rounds=1)
    phone = visitors.phone(slip(cup, "b").link)
    follow(phone, "Open the game")
    report = {"report_result": {"table": 1, "scores": {"a": 410, "b": 60}}}
    admin.tournament(cup.id, slip(cup, "a").token).submit(report)
    expect(strip(phone)).to_contain_text(f"{ADA} reports: {ADA} wins, 410:60.")
    follow(strip(phone), "My table")
    press(phone, "Confirm the result")
    expect(phone.get_by_text("Both confirmed")).to_be_visible()
    expect(phone.get_by_text("Your next table")).to_have_count(0)


def test_a_played_game_that_disagrees_is_flagged_until_an_official_decides(server, admin, visitors):
    cup = new_cup(admin, games=True)
    game = adas_game(admin, cup)
    game.play({"end_turn": {}})
    confirm_on_paper(admin, cup)
    game.play({"concede": {}})
    desk = visitors.wide(address(server, cup))
    expect(table(desk, 1)).to_contain_text("Game disagrees")
    press(desk, "Amend or keep")
    confirm(desk, "Save")
    expect(table(desk, 1)).not_to_contain_text("Game disagrees")
    expect(table(desk, 1).locator(".scored")).to_have_text(["410", "60"])


def test_a_paper_result_can_follow_a_game_that_was_closed_unused(server, admin, visitors):
    cup = new_cup(admin, games=True)
    adas_game(admin, cup).play({"concede": {}})
    ada, ben = (visitors.phone(slip(cup, player).link) for player in "ab")
    expect(ada.get_by_text("The game was closed with nothing played")).to_be_visible()
    press(ada, "Report a paper result")
    enter_scores(ada, {ADA: 410, BEN: 60})
    confirm(ada, "Send")
    press(ben, "Confirm the result")
    expect(ada.get_by_text("Both confirmed")).to_be_visible()
    assert points(cup)["a"] == 3


def test_a_forfeit_saved_unchanged_stays_a_forfeit(server, admin, visitors):
    cup = new_cup(admin)
    cup.submit({"forfeit": {"table": 1, "players": ["b"]}})
    before = cup.read().tournament.seq
    desk = visitors.wide(address(server, cup))
    press(table(desk, 1), "Amend")
    expect(desk.get_by_role("radio", name="The forfeit stands")).to_be_checked()
    confirm(desk, "Save")
    expect(desk.get_by_text("The result stays as it was.")).to_be_visible()
    assert cup.read().tournament.seq == before

    press(table(desk, 1), "Amend")
    enter_scores(desk, {BEN: 5})
    confirm(desk, "Save")
    expect(table(desk, 1).locator(".winner .name")).to_have_text(BEN)


@pytest.mark.parametrize(("chosen", "winner"), [(None, ADA), (BEN, BEN)])
def test_the_winner_of_a_conceded_game_follows_new_scores_unless_chosen(
    server, admin, visitors, chosen, winner
):
    cup = new_cup(admin, games=True)
    adas_game(admin, cup).play({"concede": {}})
    desk = visitors.wide(address(server, cup))
    press(table(desk, 1), "Amend")
    expect(desk.get_by_role("radio", name=BEN)).to_be_checked()
    if chosen:
        desk.get_by_role("radio", name=chosen).click()
    enter_scores(desk, {ADA: 300, BEN: 100})
    expect(desk.get_by_role("radio", name=chosen or "By the score")).to_be_checked()
    confirm(desk, "Save")
    expect(table(desk, 1).locator(".scored")).to_have_text(["300", "100"])
    expect(table(desk, 1).locator(".winner .name")).to_have_text(winner)


def test_a_score_below_zero_is_asked_about(server, admin, visitors):
    cup = new_cup(admin)
    phone = visitors.phone(slip(cup, "a").link)
    press(phone, "Report the result")
    enter_scores(phone, {ADA: 100, BEN: -50})
    press(dialog(phone), "Send")
    expect(question(phone)).to_contain_text("50")
    assert not cup.read().rounds[0].tables[0].HasField("claim")
    go_ahead(phone)
    expect(phone.get_by_text(f"You reported: {ADA} wins, 100:-50.")).to_be_visible()


def test_an_appeal_shows_its_reason_and_the_old_result(server, admin, visitors):
    cup = new_cup(admin)
    finish_round(cup)
    cup.submit({"pair_round": {}})
    phones = [visitors.phone(slip(cup, player).link) for player in "ab"]
    desk = visitors.wide(address(server, cup))
    desk.get_by_label("Round shown").select_option("1")
    press(table(desk, 1), "Amend")
    enter_scores(desk, {BEN: 5})
    dialog(desk).get_by_label("Reason").fill("Miscounted")
    confirm(desk, "Save")
    appeal = f"Before the appeal: {ADA} wins, 1:0. Reason: Miscounted"
    expect(table(desk, 1)).to_contain_text(appeal)
    for page in (desk, *phones):
        told = page.get_by_role("region", name="Appeals")
        expect(told).to_have_text(f"Round 1, table 1: {BEN} wins, 5:1. {appeal}")
        assert not overflows(page)


@pytest.mark.parametrize("games", [True, False])
def test_terms_saved_unchanged_change_nothing(server, admin, visitors, games):
    cup = new_cup(admin, games=games, paired=False)
    before = cup.read().tournament.seq
    desk = visitors.wide(address(server, cup, "settings"))
    for name in ("the scenario", "the scoring", "the rounds"):
        press(desk, f"Change {name}")
        confirm(desk, "Save")
    press(desk, "Scenario of round 2")
    confirm(desk, "Save")
    assert cup.read().tournament.seq == before


def test_one_term_of_the_scenario_changes_alone(server, admin, visitors):
    cup = new_cup(admin, games=True, paired=False)
    before = {"dice": "server"} | json.loads(cup.read().template)
    desk = visitors.wide(address(server, cup, "settings"))
    press(desk, "Change the scenario")
    desk.get_by_label("Only by a judge").check()
    confirm(desk, "Save")
    assert json.loads(cup.read().template) == before | {"undo": "judge"}


def test_a_sample_event_offers_no_force(server, admin, visitors):
    cup = new_cup(admin, games=True, paired=False)
    phone = visitors.phone(slip(cup, "a").link)
    expect(phone.get_by_role("heading", name="You are in")).to_be_visible()
    expect(phone.get_by_role("link", name="My force")).to_have_count(0)
    phone.goto(address(server, cup, "force/a", token=None))
    expect(phone.get_by_text("nobody hands in a force")).to_be_visible()
    expect(phone.get_by_role("button", name="Hand it in")).to_have_count(0)


def test_the_next_step_names_what_is_missing(server, admin, visitors):
    cup = new_cup(admin, paired=False, template={"ruleset": "space", "seats": ["red", "blue"]})
    cup.slips()
    desk = visitors.wide(address(server, cup))
    expect(step(desk)).to_contain_text("Not ready to start")
    expect(step(desk).locator(".notice")).to_contain_text("force")
    expect(step(desk).get_by_role("button", name="Pair round 1")).to_have_count(0)
