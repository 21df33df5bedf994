"""An organiser repairs a round in the browser, and the hall and the phones follow."""

from playwright.sync_api import expect

from tests.support.browser import link, overflows
from tests.support.servers import connect
from tests.web.hall import (
    NAMES,
    act_on,
    address,
    confirm,
    dialog,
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


def repair(desk, action):
    press(desk, "Repair the round")
    press(dialog(desk), action)


def at_the_game(visitors, cup, player):
    phone = visitors.phone(slip(cup, player).link)
    follow(phone, "Open the game")
    expect(strip(phone)).to_contain_text("Round")
    return phone


def enter_late(desk, name):
    press(desk, "Late entry")
    dialog(desk).get_by_label("Name").fill(name)
    confirm(desk, "Add")


def test_a_withdrawn_round_says_what_it_sets_aside_and_the_phones_follow(server, admin, visitors):
    cup = new_cup(admin, games=True)
    cup.submit({"report_result": {"table": 2, "scores": {"c": 410, "d": 60}}})
    phone = at_the_game(visitors, cup, "a")
    desk = visitors.wide(address(server, cup))
    repair(desk, "Withdraw round 1")
    expect(dialog(desk)).to_contain_text("410")
    dialog(desk).get_by_label("Reason").fill("Wrong list")
    confirm(desk, "Withdraw round 1")
    expect(desk.get_by_text("No round is paired yet")).to_be_visible()
    desk.get_by_text("Tables set aside: 2").click()
    expect(desk.get_by_role("listitem").last).to_contain_text(f"{CLEO} wins, 410:60")
    expect(strip(phone)).to_contain_text("This game does not count.")
    expect(strip(phone)).to_contain_text("You have no table just now.")

    cup.submit({"pair_round": {"tables": [["b", "c"], ["a", "d"]]}})
    expect(strip(phone)).to_contain_text(f"Round 1: you are at table 2, against {DAN}.")
    assert not overflows(phone)
    follow(phone, "Go to that game")
    expect(strip(phone)).to_contain_text("Round 1, table 2")
    expect(strip(phone).locator(".notice")).to_have_count(0)


def test_a_swap_asks_first_and_can_be_declined(server, admin, visitors):
    cup = new_cup(admin, games=True)
    cup.submit({"report_result": {"table": 2, "scores": {"c": 410, "d": 60}}})
    phone = at_the_game(visitors, cup, "a")
    screen = visitors.wide(address(server, cup, "projector"))
    desk = visitors.wide(address(server, cup))
    repair(desk, "Swap two players")
    desk.get_by_label("First player").select_option("b")
    desk.get_by_label("Second player").select_option("c")
    press(dialog(desk), "Swap two players")
    expect(question(desk)).to_contain_text("410")
    press(question(desk), "Cancel")
    expect(question(desk)).to_have_count(0)
    assert not cup.read().set_aside

    press(dialog(desk), "Swap two players")
    go_ahead(desk)
    for page in (desk, screen):
        expect(table(page, 1).locator(".name")).to_have_text([ADA, CLEO])
    expect(strip(phone)).to_contain_text(f"you are at table 1, against {CLEO}.")


def test_a_result_that_comes_while_the_organiser_reads_is_asked_about(server, admin, visitors):
    cup = new_cup(admin)
    desk = visitors.wide(address(server, cup))
    repair(desk, "Withdraw round 1")
    dialog(desk).get_by_label("Reason").fill("Wrong list")
    cup.submit({"report_result": {"table": 2, "scores": {"c": 410, "d": 60}}})
    press(dialog(desk), "Withdraw round 1")
    expect(question(desk)).to_contain_text("410")
    assert cup.read().tournament.round == 1


def test_a_reopened_event_reaches_the_last_rounds_game_page(server, admin, visitors):
    cup = new_cup(admin, games=True, rounds=1)
    phone = at_the_game(visitors, cup, "a")
    finish_round(cup)
    cup.submit({"end_event": {}})
    expect(strip(phone)).to_contain_text("The tournament has ended.")
    desk = visitors.wide(address(server, cup))
    press(step(desk), "Reopen the tournament")
    confirm(desk, "Reopen the tournament")
    expect(strip(phone)).not_to_contain_text("The tournament has ended.")
    press(step(desk), "Change the rounds")
    dialog(desk).get_by_label("Rounds").fill("2")
    confirm(desk, "Save")
    press(step(desk), "Pair round 2")
    confirm(desk, "Pair round 2")
    expect(strip(phone)).to_contain_text(f"Round 2: you are at table 1, against {CLEO}.")


def test_latecomers_get_a_table_a_bye_or_the_player_with_the_bye(server, admin, visitors):
    cup = new_cup(admin)
    screen = visitors.wide(address(server, cup, "projector"))
    desk = visitors.wide(address(server, cup, "players"))
    for name in ("Eve Sample", "Fay Sample"):
        enter_late(desk, name)
    expect(step(desk)).to_contain_text("No table in this round: Eve Sample, Fay Sample")
    press(step(desk), "Give them a table")
    confirm(desk, "Give them a table")
    expect(table(screen, 3).locator(".name")).to_have_text(["Eve Sample", "Fay Sample"])

    enter_late(desk, "Gus Sample")
    press(step(desk), "Give a bye")
    confirm(desk, "Give a bye")
    bye = screen.get_by_role("article").filter(has_text="Bye")
    expect(bye).to_contain_text("Gus Sample")

    enter_late(desk, "Hal Sample")
    press(step(desk), "Give them a table")
    confirm(desk, "Give them a table")
    expect(table(screen, 4)).to_contain_text("Gus Sample")
    expect(bye).to_have_count(0)
    expect(table(screen, 1).locator(".name")).to_have_text([ADA, BEN])


def test_several_byes_and_a_penalty(server, admin, visitors):
    cup = new_cup(admin, paired=False, rounds=1)
    desk = visitors.wide(address(server, cup, "players"))
    press(step(desk), "Pair by hand")
    for label, player in [("Bye", "a"), ("Bye 2", "b")]:
        press(dialog(desk), "Add a bye")
        dialog(desk).get_by_role("combobox", name=label).last.select_option(player)
    confirm(desk, "Pair round 1")
    expect(desk.get_by_role("article").filter(has_text="Bye")).to_contain_text([ADA, BEN])

    judge = visitors.phone(address(server, cup, "players", cup.appoint_judge("Jo Sample").token))
    act_on(judge, ADA, "Penalty or bonus")
    dialog(judge).get_by_label("Points").fill("2")
    dialog(judge).get_by_label("Reason").fill("<b>Late list</b>")
    confirm(judge, "Save")
    follow(judge, "Standings")
    expect(judge.get_by_role("row").filter(has_text=ADA)).to_contain_text("-2: <b>Late list</b>")
    assert points(cup) == {"a": 1, "b": 3, "c": 0, "d": 0}


def test_clubs_are_given_changed_and_merged(server, admin, visitors):
    cup = new_cup(admin)
    desk = visitors.wide(address(server, cup, "players"))
    for name, club in [(ADA, "North"), (BEN, "South"), (CLEO, "East"), (BEN, "Nroth")]:
        act_on(desk, name, "Club")
        dialog(desk).get_by_label("Club").fill(club)
        confirm(desk, "Save")
    press(desk, "Merge clubs")
    dialog(desk).get_by_label("Move the players of").select_option("Nroth")
    dialog(desk).get_by_label("Into").select_option("North")
    confirm(desk, "Merge clubs")
    assert [player.club for player in cup.read().players] == ["North", "North", "East", ""]


def test_the_clock_stops_resumes_and_goes_with_the_last_result(server, admin, visitors):
    cup = new_cup(admin)
    cup.submit({"start_clock": {"minutes": 50}})
    timer = visitors.phone(slip(cup, "a").link).get_by_role("timer")
    desk = visitors.wide(address(server, cup))
    press(step(desk), "Stop the clock")
    expect(timer).to_contain_text("stopped")
    press(step(desk), "Resume the clock")
    expect(timer).not_to_contain_text("stopped")
    finish_round(cup)
    expect(timer).to_be_hidden()


def test_a_dropped_player_is_told_at_their_table_and_at_their_game(server, admin, visitors):
    cup = new_cup(admin, games=True)
    phone = at_the_game(visitors, cup, "a")
    cup.submit({"drop": {"player": "a"}})
    expect(strip(phone)).to_contain_text("You are dropped from the tournament.")
    follow(strip(phone), "My table")
    expect(phone.get_by_text("This round still counts")).to_be_visible()
    finish_round(cup)
    cup.submit({"pair_round": {}})
    expect(phone.get_by_role("heading", name="You are dropped from the tournament")).to_be_visible()


def test_pairing_and_ending_warn_of_a_dispute_that_keeps_its_names(server, admin, visitors):
    token = admin.issue_token("organiser").token
    with connect(server, token) as organiser:
        cup = admin.tournament(new_cup(organiser, games=True, rounds=2).id)
    game = cup.read().rounds[0].tables[0].game.id
    admin.game(game, slip(cup, "a").token).play({"dispute": {"entry": 0, "text": "Too close"}})
    finish_round(cup)
    desk = visitors.wide(address(server, cup, token=token))
    press(step(desk), "Pair round 2")
    expect(dialog(desk).locator(".warnings")).to_contain_text(ADA)
    confirm(desk, "Pair round 2")
    expect(desk.get_by_text(f"A judge is needed: Round 1, table 1 ({ADA} — {BEN})")).to_be_visible()
    judge = visitors.phone(link(server, f"tournament/{cup.id}", cup.appoint_judge("Jo").token))
    expect(judge.get_by_text(f"Round 1, table 1 · {ADA}: Too close")).to_be_visible()
    finish_round(cup)
    press(step(desk), "End the tournament")
    expect(dialog(desk).locator(".warnings")).to_contain_text(ADA)
