"""What a tap on the board costs, in the CPU time of Chromium and the server together."""

import os
import statistics
import time
from collections import defaultdict
from math import isqrt
from pathlib import Path

from playwright.sync_api import expect

from tests.bench.figures import Row
from tests.support.browser import Visitors, chromium, link
from tests.support.servers import ServerProcess, connect

SMALL, LARGE = 40, 1000
TURNS = 7
PATIENCE_MS = 300_000
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
MIDDLE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def taps(scratch):
    with ServerProcess(scratch / "data") as server, chromium() as browser:
        small, large = (_costs(server, browser, units) for units in (SMALL, LARGE))
    for step, cost in large.items():
        yield Row(f"{step}, with {LARGE:,} units", "CPU ms", cost, f"with {SMALL}", small[step])


def _fleets(units):
    """Frigates in a square, three hexes apart, with each seat in one half."""
    side = isqrt(units - 1) + 1
    gun = {"id": "gun", "kind": "rail", "damage": 1, "range": 4}
    frigate = {"kind": "frigate", "armour": 10, "shield": 4, "speed": 3, "weapons": [gun]}

    def ship(number):
        row, column = (3 * (each - side // 2) for each in divmod(number, side))
        seat = "red" if number < units // 2 else "blue"
        return frigate | {"id": f"ship-{number}", "seat": seat, "at": [column - row // 2, row]}

    scenario = {"ruleset": "space", "seats": ["red", "blue"], "options": {"radius": 3 * side}}
    return scenario | {"dice": "table", "units": [ship(number) for number in range(units)]}


def _costs(server, browser, units):
    """The median cost of each step of a move."""
    with connect(server) as admin:
        made = admin.create_game(_fleets(units))
    processes, costs = browser.new_browser_cdp_session(), defaultdict(list)

    def cpu_seconds():
        chromium = processes.send("SystemInfo.getProcessInfo")["processInfo"]
        ticks = Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]
        served = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
        return served + sum(process["cpuTime"] for process in chromium)

    def once_idle():
        page.wait_for_function(
            "() => document.querySelector('.desk[aria-busy=false]')", polling=500
        )
        page.evaluate(PAINTED)
        # Tiles are still being drawn, on other threads, after the frame.
        before, now = -1, cpu_seconds()
        while now - before > 0.015:
            time.sleep(1)
            before, now = now, cpu_seconds()
        return now

    def tap(step, selector):
        x, y = page.evaluate(MIDDLE, selector)
        start = once_idle()
        page.mouse.click(x, y)
        costs[step].append(1000 * (once_idle() - start))

    with Visitors(browser) as visitors:
        page = visitors.wide(link(server, f"game/{made.game.id}", made.tokens.seats["red"]))
        page.set_default_timeout(PATIENCE_MS)
        once_idle()
        for turn in range(TURNS):
            tap("A tap on a ship", f'[data-piece="ship-{turn}"]')
            tap("A tap on a hex", ".spot:nth-child(3)")
            tap("Confirming a move, up to the next orders", '[data-key="confirm"]')
            expect(page.locator(f'.feed [data-seq="{turn + 1}"]')).to_be_visible()
            if page.locator(".held").count():
                page.locator('[data-key="close"]').click()
    return {step: statistics.median(each) for step, each in costs.items()}
