import os

import pytest

from tests.support.browser import Visitors, chromium, firefox

BROWSERS = {"chromium": chromium, "firefox": firefox}


@pytest.fixture(scope="package")
def browser():
    """One browser for this folder. It must close before other tests run their asyncio loops."""
    with BROWSERS[os.environ.get("TEST_BROWSER", "chromium")]() as started:
        yield started


@pytest.fixture
def visitors(browser):
    """Opens wide and phone pages. Ask for it after the server, so that its pages close first."""
    with Visitors(browser) as opened:
        yield opened
