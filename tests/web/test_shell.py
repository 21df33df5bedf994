from playwright.sync_api import expect

from tests.support.browser import link


def test_pages_lack_what_plain_http_lacks(server, visitors):
    page = visitors.phone(link(server))
    expect(page.get_by_role("link", name="Games")).to_be_visible()
    assert page.evaluate("[crypto.subtle, crypto.randomUUID, navigator.clipboard]") == [None] * 3
