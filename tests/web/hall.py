"""Tournaments for the browser tests, and ways to find things on their pages."""

from playwright.sync_api import expect

from fleetlog.catalog import sample
from tests.support.browser import link
from tests.support.servers import ADMIN_TOKEN

NAMES = ["Ada Sample", "Ben Sample", "Cleo Sample", "Dan Sample"]


def new_cup(admin, *, games=False, paired=True, **terms):
    """Four players. Once paired, Ada meets Ben at table 1, and Cleo meets Dan at table 2."""
    players = [{"id": name[0].lower(), "name": name} for name in NAMES]
    template = {"template": sample("space/duel").scenario} if games else {}
    cup = admin.create_tournament({"title": "Sample Cup", "players": players, **template, **terms})
    if paired:
        cup.submit({"pair_round": {"tables": [["a", "b"], ["c", "d"]]}})
    return cup


def finish_round(cup):
    """The first player of each table wins 1:0."""
    for each in cup.read().rounds[-1].tables:
        first, second = (side.player for side in each.sides)
        cup.submit({"report_result": {"table": each.number, "scores": {first: 1, second: 0}}})


def points(cup):
    return {row.player: row.points for row in cup.read().standings}


def slip(cup, player):
    return cup.slips([player]).slips[0]


def address(server, cup, tab="", token=ADMIN_TOKEN):
    return link(server, f"tournament/{cup.id}/{tab}", token)


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def follow(place, name):
    place.get_by_role("link", name=name, exact=True).click()


def dialog(page):
    return page.get_by_role("dialog")


def confirm(page, name):
    """Presses a dialog's button, and waits until the server has agreed."""
    opened = dialog(page).element_handle()
    press(dialog(page), name)
    opened.wait_for_element_state("hidden")


def question(page):
    """The dialog that opens over a form when its command has warnings."""
    return page.get_by_role("dialog", name="Before you go on")


def go_ahead(page):
    press(question(page), "Go ahead")
    expect(dialog(page)).to_have_count(0)


def act_on(desk, name, action):
    press(desk, f"More for {name}")
    press(dialog(desk), action)


def enter_scores(page, scores):
    for name, score in scores.items():
        page.get_by_role("spinbutton", name=name).fill(str(score))


def strip(page):
    return page.get_by_role("region", name="Who plays")


def step(page):
    return page.get_by_role("region", name="Next step")


def table(page, number):
    return page.get_by_role("article", name=f"Table {number}", exact=True)


def choose_file(page, opener, name, content):
    with page.expect_file_chooser() as chooser:
        opener.click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def saved(page, button):
    with page.expect_download() as download:
        press(dialog(page), button)
    return download.value.path().read_bytes()
