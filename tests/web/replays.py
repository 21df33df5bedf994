"""The parts of a replay's page."""

from playwright.sync_api import expect

from tests.support.browser import link

END_TURN = {"end_turn": {}}
LOSS = {"report_loss": {"model": "frigate-2", "cause": "abandoned"}}


def open_replay(screen, server, table, part, entry=None, **options):
    route = f"replay/{table.id}" + ("" if entry is None else f"/{entry}")
    page = screen(link(server, route, table.tokens[part]), **options)
    expect(card(page)).to_be_visible()
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def card(page):
    return page.locator(".replay .entry")


def lines(page):
    return page.locator(".timeline a")


def expect_entry(page, seq):
    """Waits until the card, the board and the working are all this entry's."""
    expect(page.locator(f".replay[aria-busy=false] .entry[data-seq='{seq}']")).to_be_visible()


def choose(within, question, answer):
    within.get_by_role("group", name=question).get_by_label(answer).check()


def confirm(page, name, reason):
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Reason").fill(reason)
    button(dialog, name).click()


def from_menu(page, name):
    button(page, "More").click()
    button(page, name).click()
    return page.get_by_role("dialog")
