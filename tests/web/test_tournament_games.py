"""What a game's own pages show of its tournament."""

from playwright.sync_api import expect

from tests.support.browser import link, overflows
from tests.web.hall import new_cup


def strip(page):
    return page.get_by_role("region", name="Who plays")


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
