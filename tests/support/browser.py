"""The system's Chromium or Firefox, driven by Playwright, as visitors of the web app.

`Visitors.wide(url)` and `Visitors.phone(url)` each give a page in a browser profile of its own.
Any script error, console error, CSP violation or request to another host fails the test.
"""

import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import urlsplit

from playwright.sync_api import Locator, Page, expect, sync_playwright

from tests.support.programs import missing

# The first has no toolbar to draw for each profile, and so opens a page in a third of the time.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
PATIENCE_MS = 30_000
WIDE = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

# Loopback counts as a secure context. A hall's plain HTTP does not, and lacks all of these.
PLAIN_HTTP = """
delete Crypto.prototype.subtle;
delete Crypto.prototype.randomUUID;
for (const name of ["clipboard", "locks", "serviceWorker", "share", "storage", "wakeLock"]) {
  delete Navigator.prototype[name];
}
addEventListener("securitypolicyviolation", (event) => {
  console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""

DOUBLE_TAP_MS = 200
HOLD_TIMERS = f"""() => {{
  const plain = setTimeout;
  const released = new Promise((resolve) => (window.releaseTimers = resolve));
  released.then(() => (window.setTimeout = plain));
  window.setTimeout = (work, ms) =>
    plain(ms > {DOUBLE_TAP_MS} ? () => released.then(work) : work, ms);
}}"""


@contextmanager
def chromium():
    """A headless browser. Until it closes, this thread cannot run an asyncio loop."""
    found = filter(None, map(shutil.which, PROGRAMS))
    path = next(found, None) or missing("Chromium is not installed, so the web app is not tested")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as it:
        yield it


@contextmanager
def firefox():
    """The same for Firefox, over WebDriver BiDi. That has no touch, so a tap becomes a click."""
    found = filter(None, map(shutil.which, ["firefox-esr", "firefox"]))
    path = next(found, None) or missing("Firefox is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    with (
        patch.object(Locator, "tap", Locator.click),
        patch.object(Locator, "fill", _refill),
        TemporaryDirectory() as folder,
        patch.object(Page, "expect_download", lambda page: _download(page, Path(folder))),
        sync_playwright() as playwright,
        playwright.firefox.launch(
            channel="moz-firefox", executable_path=path, downloads_path=folder
        ) as it,
    ):
        yield it


@contextmanager
def _download(page, folder):
    """Playwright misses a file that Firefox saves from a blob, so this waits for it on disk."""
    before, download = set(folder.iterdir()), SimpleNamespace()
    yield download
    for _ in range(PATIENCE_MS // 100):
        new = list(set(folder.iterdir()) - before)
        if len(new) == 1 and new[0].suffix != ".part" and new[0].stat().st_size:
            download.value = SimpleNamespace(path=lambda file=new[0]: file)
            return
        page.wait_for_timeout(100)
    raise TimeoutError("Firefox saved no file.")


def _refill(box, value, fill=Locator.fill, **options):
    """In Firefox, Playwright types after a number's digits, and not over them."""
    box.evaluate("it => it.type === 'number' && (it.value = '')")
    fill(box, value, **options)


def link(server, route="", token=None):
    """The address of a route, as in `link(server, f"game/{id}", token)`."""
    return f"{server.url.rstrip('/')}/#/{route}" + (f"?token={token}" if token else "")


class Visitors:
    """Opens pages, and gathers what goes wrong in them. Options are Playwright's for a context."""

    def __init__(self, browser, hosts=("127.0.0.1", "localhost", "::1")):
        self.browser = browser
        self.hosts = hosts
        self.contexts = []
        self.faults = []

    def wide(self, url=None, **options):
        return self._open(url, WIDE | options)

    def phone(self, url=None, **options):
        return self._open(url, PHONE | options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        faults = list(self.faults)
        for context in self.contexts:
            context.close()
        assert not faults, "\n".join(faults)

    def _open(self, url, options):
        defaults = {"locale": "en-GB", "reduced_motion": "reduce"}
        context = self.browser.new_context(**defaults | options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(PLAIN_HTTP)
        context.on("weberror", lambda it: self.faults.append(it.error.stack or it.error.message))
        context.on("console", self._check_message)
        context.on("request", self._check_request)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def _check_message(self, message):
        # Chromium logs each refused or dropped call, and the app is meant to meet those.
        source = message.location.get("url", "")
        is_call = "/fleetlog.v1." in source or source.endswith("/seats")
        if message.type == "error" and not is_call:
            self.faults.append(f"{message.text} ({source})")

    def _check_request(self, request):
        address = urlsplit(request.url)
        if address.hostname not in (None, *self.hosts):
            self.faults.append(f"A request left this machine: {request.url}")
        if "token=" in address.query:
            self.faults.append(f"A token is in a request's address: {address.path}")


def overflows(page):
    """Whether the page is wider than its screen."""
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def double_tap(target):
    """Taps twice on one spot, 200 ms apart, whatever has come under the finger by then."""
    page = target.page
    target.click(trial=True)
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tap = page.touchscreen.tap if page.evaluate("navigator.maxTouchPoints") else page.mouse.click
    # The page's longer timers wait for the second tap, so a busy machine cannot stretch the pause.
    page.evaluate(HOLD_TIMERS)
    tap(*spot)
    page.wait_for_timeout(DOUBLE_TAP_MS)
    tap(*spot)
    page.evaluate("releaseTimers()")
