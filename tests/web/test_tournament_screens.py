"""The projector shows every name whole, and a phone every figure of the standings."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.support.browser import overflows
from tests.web.hall import address, finish_round, new_cup, table

SURNAMES = ["Образцова", "Примерова-Образцова", "Экземплярская", "Демонстрационная"]
GIVEN = ["Александра", "Екатерина", "Анастасия", "Маргарита"]
PATRONYMICS = ["Константиновна", "Владиславовна", "Вячеславовна", "Александровна"]
FULL_NAMES = [" ".join(parts) for parts in itertools.product(SURNAMES, GIVEN, PATRONYMICS)]

# The texts that stick out of their card, or off the screen.
CUT = """([selector, box, isOneScreen]) => [...document.querySelectorAll(selector)].filter((it) => {
  const range = new Range();
  range.selectNodeContents(it);
  const [text, own] = [range.getBoundingClientRect(), it.closest(box).getBoundingClientRect()];
  const isBelow = isOneScreen && text.bottom > innerHeight;
  return isBelow || text.right > Math.min(own.right, innerWidth) + 1;
}).map((it) => it.textContent)"""
LINES = """(all) => all.map((it) => {
  const range = new Range();
  range.selectNodeContents(it);
  return range.getClientRects().length;
})"""


def test_the_projector_shows_64_full_russian_names_whole_on_one_screen(server, admin, visitors):
    cup = admin.create_tournament(
        {"players": [{"id": f"p{n}", "name": name} for n, name in enumerate(FULL_NAMES)]}
    )
    cup.submit({"pair_round": {}})
    cup.submit({"start_clock": {"minutes": 120}})
    screen = visitors.wide(address(server, cup, "projector"), locale="ru-RU")
    expect(screen.locator(".name")).to_have_count(64)
    first, second = (side.player for side in cup.read().rounds[0].tables[0].sides)
    cup.submit({"report_result": {"table": 1, "scores": {first: 1410, second: 1260}}})
    expect(screen.locator(".scored")).to_have_count(2)
    for width, height, least in [(1920, 1080, 18), (1280, 720, 12), (1024, 768, 11), (800, 600, 8)]:
        screen.set_viewport_size({"width": width, "height": height})
        screen.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        assert screen.evaluate(CUT, [".name", ".name", True]) == [], width
        size = screen.locator(".name").first.evaluate("(it) => getComputedStyle(it).fontSize")
        assert float(size.removesuffix("px")) >= least, width


def test_a_long_name_leaves_its_score_and_faction_whole_in_the_hall(server, admin, visitors):
    players = [{"id": f"p{n}", "name": FULL_NAMES[n], "faction": "Crown"} for n in range(2)]
    cup = admin.create_tournament({"players": players})
    cup.submit({"pair_round": {}})
    cup.submit({"report_result": {"table": 1, "scores": {"p0": 1410, "p1": 1260}}})
    card = table(visitors.phone(address(server, cup, "hall")), 1)
    expect(card.locator("small")).to_have_text(["Crown", "Crown"])
    assert card.page.evaluate(CUT, [".side small", "small", False]) == []
    assert card.locator(".scored").evaluate_all(LINES) == [1, 1]


@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
def test_large_text_clips_no_figure_of_the_standings(server, admin, visitors, locale):
    cup = new_cup(admin)
    finish_round(cup)
    cup.submit({"report_result": {"table": 1, "scores": {"a": 1410, "b": 60}}})
    phone = visitors.phone(address(server, cup, "standings"), locale=locale)
    expect(phone.locator("tr.summary")).to_have_count(4)
    for size in (100, 115, 150, 200):
        phone.evaluate(f"document.documentElement.style.fontSize = '{size}%'")
        expect(phone.locator("tr.summary td").last).to_be_visible()
        assert phone.evaluate(CUT, [".standings :is(th, td)", ".standings", False]) == [], size
        assert not overflows(phone), size


def test_the_projector_shows_the_standings_while_the_tournament_is_over(server, admin, visitors):
    cup = new_cup(admin)
    finish_round(cup)
    screen = visitors.wide(address(server, cup, "projector"))
    expect(table(screen, 2)).to_be_visible()
    cup.submit({"end_event": {}})
    expect(screen.locator(".name")).to_have_text([row.name for row in cup.read().standings])
    expect(screen.locator(".scored")).to_have_text(["3", "3", "0", "0"])
    cup.submit({"reopen_event": {}})
    expect(table(screen, 2)).to_be_visible()
