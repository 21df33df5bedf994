"""Ways to build, choose and deploy a force in the browser tests."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import link

IN_GAME = re.compile(r"#/game/\w+$")

SCOUTS = {
    "ruleset": "space",
    "name": "Scouts",
    "units": [{"id": "scout", "kind": "frigate", "armour": 9, "speed": 4, "points": 120}],
}


def tap(scope, *names):
    """Taps these buttons in turn."""
    for name in names:
        scope.get_by_role("button", name=name, exact=True).tap()


def done(page):
    page.get_by_role("link", name="Done").tap()


def new_force(server, visitors, rules):
    page = visitors.phone(link(server, "forces"))
    tap(page, "Build a force")
    page.get_by_role("dialog").get_by_role("button", name=rules).tap()
    return page


def add(page, scope, noun, offer, group="Fleetlog’s samples"):
    scope.get_by_role("button", name=f"Add: {noun}").first.tap()
    offers = page.get_by_role("dialog").get_by_role("region", name=group)
    offers.get_by_role("button", name=re.compile(f"^{offer}")).first.tap()


def row(scope, name):
    return scope.get_by_role("group", name=name, exact=True).first


def unfold(scope, name):
    found = row(scope, name)
    found.locator("summary").first.tap()
    return found


def verdict(page):
    return page.locator(".force-bar .verdict")


def upload(scope, content, name="force.json"):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    scope.locator("input[type=file]").first.set_input_files(file)


def bring_file(page, scope, force):
    """Uploads a force at a picker, and comes back from the builder."""
    upload(scope, force)
    done(page)


def tap_board(scope, across, down):
    """Taps the board at these fractions of its width and height."""
    board = scope.locator(".board-picture:visible").first
    box = board.bounding_box()
    board.tap(position={"x": box["width"] * across, "y": box["height"] * down})


def started(page, admin):
    expect(page).to_have_url(IN_GAME)
    return admin.game(page.url.rpartition("/")[2])
