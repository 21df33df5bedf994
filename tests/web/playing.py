"""Games for the tests of the play page, and what a player does there."""

from playwright.sync_api import expect

from tests.support.browser import link
from tests.web.hall import dialog, press


def ship(name, seat, at, **keys):
    return {"id": name, "seat": seat, "kind": "frigate", "at": at, "armour": 10} | keys


def battle(*units, **keys):
    """A space scenario. By default it is the rules' own example of a ram, with a railgun added."""
    railgun = {"id": "railgun", "kind": "rail", "damage": 3, "range": 4}
    hammer = {"kind": "cruiser", "segments": 3, "armour": 17, "shield": 5, "speed": 4}
    units = units or (
        ship("hammer", "red", [0, 0], **hammer, weapons=[railgun]),
        ship("anvil", "blue", [2, 0], facing=2, segments=2, armour=15, shield=4),
    )
    scenario = {"ruleset": "space", "seats": ["red", "blue"], "options": {"radius": 5}}
    return scenario | {"units": list(units)} | keys


def seat_link(server, made, seat="red"):
    return link(server, f"game/{made.game.id}", made.tokens.seats[seat])


def orders(page):
    return page.get_by_role("region", name="Orders")


def piece(page, name):
    return page.locator(f'[data-piece="{name}"]')


def hex_at(page, q, r):
    return page.locator(f'[data-place="[{q}, {r}]"]')


def entries(page, text):
    return page.locator(".feed .entry").filter(has_text=text)


def choose(page, *names):
    """Presses these buttons in the list of orders, each once the list is up to date."""
    for name in names:
        expect(orders(page)).to_have_attribute("aria-busy", "false")
        press(orders(page), name)


def confirm(page):
    """Plays the order in hand, and waits for its entry."""
    newest = int(page.locator(".feed .entry").first.get_attribute("data-seq"))
    choose(page, "Confirm")
    expect(page.locator(f'.feed [data-seq="{newest + 1}"]')).to_be_visible()
    expect(orders(page).or_(page.locator(".desk[hidden]"))).to_have_attribute("aria-busy", "false")


def roll(page, asked, *faces):
    expect(dialog(page)).to_contain_text(asked)
    for face in faces:
        press(dialog(page), str(face))
    press(dialog(page), "Enter the roll")


def from_menu(page, item):
    press(page, "More")
    press(dialog(page), item)


def events_of(game, name):
    return [event for entry in game.entries() for event in entry.events if event.name == name]


def both_seats(server, visitors, made, **options):
    """One phone that holds both seats, and is at red's."""
    page = visitors.phone(seat_link(server, made, "blue"), **options)
    expect(page.locator(".scores")).to_be_visible()
    page.goto(seat_link(server, made, "red"))
    expect(page.locator(".score").filter(has=page.locator("small"))).to_contain_text("red")
    return page


def is_uncovered(part):
    """Whether all of an element's height is on the screen, with nothing over it."""
    return part.evaluate("""(part) => {
      const { left, top, bottom, width } = part.getBoundingClientRect();
      // The cover that takes a double tap's second half hides nothing.
      const seen = (it) => !it.matches(".tap-cover");
      const at = (y) => document.elementsFromPoint(left + width / 2, y).find(seen) ?? null;
      const shows = (y) => part.contains(at(y));
      return [top + 2, (top + bottom) / 2, bottom - 2].every(shows);
    }""")
