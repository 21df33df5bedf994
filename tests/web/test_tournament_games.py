"""What a game's own pages show of its tournament."""

import re

from playwright.sync_api import expect

from tests.support.browser import link, overflows
from tests.web.hall import address, follow, new_cup, strip


def test_a_judge_sees_who_had_which_seat_in_an_earlier_round(server, admin, visitors):
    cup = new_cup(admin, games=True)
    for number, (first, second) in enumerate(("ab", "cd"), 1):
        cup.submit({"report_result": {"table": number, "scores": {first: 1, second: 0}}})
    cup.submit({"pair_round": {}})
    game = cup.read(1).rounds[0].tables[1].game.id
    page = visitors.phone(link(server, f"replay/{game}", cup.appoint_judge("Sample Judge").token))
    expect(strip(page)).to_contain_text("Round 1, table 2")
    expect(strip(page).locator(".seated > span")).to_have_text(
        ["red Cleo Sample", "blue Dan Sample"]
    )
    assert not overflows(page)


def test_a_player_sees_the_clock_and_the_call_of_time_from_the_game(server, admin, visitors):
    cup = new_cup(admin, games=True)
    phone = visitors.phone(address(server, cup, token=cup.slips(["b"]).slips[0].token))
    follow(phone, "Open the game")
    expect(strip(phone)).to_contain_text("Round 1, table 1")
    cup.submit({"start_clock": {"minutes": 600}})
    expect(strip(phone).get_by_role("timer")).to_contain_text(re.compile(r"\d:\d\d:\d\d"))
    cup.submit({"call_time": {}})
    expect(strip(phone).get_by_role("timer")).to_have_text("Time is up")
    assert not overflows(phone)


def test_a_link_to_one_game_opens_it_without_the_tournaments_names(server, admin, visitors):
    game = new_cup(admin, games=True).read(1).rounds[0].tables[0].game.id
    page = visitors.phone()
    with page.expect_response("**/GetTournament") as asked:
        page.goto(link(server, f"game/{game}", admin.issue_token("spectator", game=game).token))
    assert not asked.value.ok
    expect(page.get_by_role("heading", level=1)).to_have_text("Sample Cup 1/1")
    expect(page.get_by_text("Ada Sample")).to_have_count(0)
