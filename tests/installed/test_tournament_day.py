"""A full hall: the installed server on a network, and 64 players with a browser each."""

import re
import shlex
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.installed.kit import GUIDE
from tests.installed.network import LAPTOP_ADDRESS, hall_network
from tests.service.helpers import until
from tests.support.browser import Visitors, chromium
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.pages import page
from tests.web import hall, playing

pytestmark = pytest.mark.installed

NAMES = [f"{'Sample' if n % 2 else 'Образец'} {n:02}" for n in range(1, 65)]
SERVE = shlex.split(re.search("^fleetlog (serve --lan .*)", page(GUIDE), re.MULTILINE)[1])


@pytest.fixture
def visitors(laptop):
    """Pages of a browser that can reach the laptop only by its address on the network."""
    with (
        ExitStack() as stack,
        hall_network(lambda: stack.enter_context(chromium())) as browser,
        Visitors(browser, hosts=[LAPTOP_ADDRESS]) as opened,
    ):
        yield opened


def test_a_tournament_of_64_is_played_on_phones_through_a_crash(laptop, visitors):
    with laptop.serving(SERVE) as server:
        key = server.says(r"Key fingerprint: (\S+)")[1]
        server.says(f"On other devices, open http://{LAPTOP_ADDRESS}:8080\n")
        slips = enter_the_players()
        phones = {name: visitors.phone() for name in NAMES}
        open_slips(phones, slips)
        for phone in phones.values():
            expect(phone.get_by_role("heading", name="You are in")).to_be_visible()
            assert phone.evaluate("[location.hostname, isSecureContext]") == [LAPTOP_ADDRESS, False]

        tables = pair(phones)
        for first, _ in tables:
            end_the_turn(first)
        server.kill()
        for _, second in tables:
            expect(second.get_by_text("No connection")).to_be_visible()

    with laptop.serving(SERVE):
        # No page is reloaded. The second seat can end its turn only if the first's was kept.
        for _, second in tables:
            end_the_turn(second)
        for first, _ in tables:
            concede(first)
        winners = [second for _, second in tables]
        until(lambda: points() == {name: 3 * (phones[name] in winners) for name in NAMES})

        open_slips(phones, slips)
        for first, _ in pair(phones):
            concede(first)
        until(lambda: sorted(points().values()) == [0] * 16 + [3] * 32 + [6] * 16)
        fleetlog("tournament", "end")
        fleetlog("tournament", "archive", "--out", "cup.zip")

    verdict = fleetlog("verify", "cup.zip", "--key", key).stdout
    assert re.match(r"The audit of tournament \w+ passes", verdict)
    assert "64 games audited" in verdict


def enter_the_players():
    """Gives each one's link, from the printed slips."""
    Path("players.csv").write_text("\n".join(["Name", *NAMES]), encoding="utf-8")
    fleetlog("tournament", "new", "Sample Cup", "--template", "space/duel", "--rounds", 2)
    fleetlog("tournament", "import", "players.csv")
    fleetlog("tournament", "slips", "--out", "slips.html")
    printed = Path("slips.html").read_text(encoding="utf-8")
    return {name: link for link, name in re.findall('href="(.*?)" aria-label="(.*?)"', printed)}


def open_slips(phones, slips):
    """Nobody waits for the page of the player before them."""
    for name, phone in phones.items():
        phone.goto(slips[name], wait_until="commit")


def pair(phones):
    """Everyone learns their table and opens its game. Gives each table's phones, by seat."""
    fleetlog("tournament", "pair")
    paired = fleetlog_json("tournament", "pairings")["tables"]
    tables = [[phones[side["name"]] for side in table["sides"]] for table in paired]
    for number, table in enumerate(tables, 1):
        for phone in table:
            expect(phone.get_by_role("heading", name=f"Table {number}", exact=True)).to_be_visible()
            hall.follow(phone, "Open the game")
    return tables


def end_the_turn(phone):
    playing.choose(phone, "End the turn")
    playing.confirm(phone)


def concede(phone):
    playing.from_menu(phone, "Concede")
    hall.confirm(phone, "Concede")
    expect(playing.entries(phone, "concedes")).to_have_count(1)


def points():
    standings = fleetlog_json("tournament", "standings")["standings"]
    return {row["name"]: int(row["points"]) for row in standings}
