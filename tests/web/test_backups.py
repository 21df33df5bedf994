"""What the admin is told of the server's backups."""

import pytest
from playwright.sync_api import expect

from tests.store.play import start
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN, serve


@pytest.fixture
def server(tmp_path):
    with serve(tmp_path / "data", backups=tmp_path / "stick") as started:
        yield started


def test_the_admin_sees_the_latest_backup_and_a_missing_stick(server, admin, visitors, tmp_path):
    start(admin)
    page = visitors.phone(link(server, token=ADMIN_TOKEN))
    line, now = page.locator(".backups"), page.get_by_role("button", name="Back up now")
    expect(line).to_contain_text("No backup yet")
    now.click()
    expect(line).to_contain_text("Latest backup: just now")

    (tmp_path / "stick").rename(tmp_path / "pocket")
    now.click()
    expect(page.get_by_role("alert", name="Backups")).to_contain_text("put that in")
    page.get_by_role("link", name="Tournaments").first.click()
    page.get_by_role("button", name="Русский").click()
    expect(line).to_contain_text("вставьте флешку")
    expect(line).to_be_in_viewport()
    assert not overflows(page)
