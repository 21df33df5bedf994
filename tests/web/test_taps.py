"""One tap does one thing, and what cannot be taken back is asked about first."""

from playwright.sync_api import expect

from tests.support.browser import double_tap, link
from tests.web.building import unfold, upload
from tests.web.hall import NAMES, address, dialog, new_cup, press
from tests.web.playing import battle, choose, events_of, seat_link

ADA = NAMES[0]

# Three rows, each drawn afresh after any tap, as the app's own lists are.
LIST = """async (props) => {
  const { fill, h } = await import("/app/core/dom.js");
  const { button } = await import("/app/ui/controls.js");
  const list = document.body.appendChild(h("ol"));
  const row = () => h("li", button("Fewer", () => draw(list.children.length - 1), props));
  const draw = (length) => fill(list, Array.from({ length }, row));
  draw(3);
  document.body.prepend(list);
}"""


def test_a_second_tap_picks_no_cause_on_the_sheet_that_the_first_opened(server, admin, visitors):
    made = admin.create_game(sample="squadrons/referee")
    page = visitors.phone(seat_link(server, made))
    model = page.locator("button.model").last
    model.tap()
    cause = dialog(page).get_by_role("button", name="Destroyed").bounding_box()
    press(dialog(page), "Close")
    # The model goes just where that cause will come up.
    model.evaluate(
        """(it, { x, y }) => Object.assign(it.style,
            { position: "fixed", left: `${x}px`, top: `${y}px`, zIndex: 9 })""",
        cause,
    )
    double_tap(model)
    expect(dialog(page)).to_be_visible()
    press(dialog(page), "Close")
    assert events_of(admin.game(made.game.id), "model_lost") == []


def test_a_second_tap_does_not_dismiss_the_dialog_that_the_first_opened(server, visitors):
    page = visitors.phone(link(server))
    double_tap(page.locator("#masthead .account"))
    dialog(page).get_by_label("Token or link").fill("still open")


def test_a_double_tap_removes_one_squadron(server, visitors):
    page = visitors.phone(link(server, "forces"))
    squadrons = [{"id": name, "models": [{"id": f"{name} 1"}]} for name in ("A", "B", "C")]
    upload(page, {"ruleset": "squadrons", "squadrons": squadrons})
    for name in ("A", "B"):
        unfold(page, name)
    double_tap(page.get_by_role("button", name="Remove: squadron").first)
    expect(page.locator(".removed-row")).to_have_text(["Removed: APut back"])


def test_a_redrawn_control_takes_quick_taps_only_if_it_says_so(server, visitors):
    for props, left in [({"data-key": "it"}, 2), ({"data-key": "it", "data-repeats": True}, 1)]:
        page = visitors.wide(link(server))
        expect(page.get_by_role("heading", name="Games", exact=True)).to_be_visible()
        page.evaluate(LIST, props)
        fewer = page.get_by_role("button", name="Fewer")
        double_tap(fewer.first)
        expect(fewer).to_have_count(left)


def test_the_dice_pad_takes_quick_taps(server, admin, visitors):
    page = visitors.phone(seat_link(server, admin.create_game(battle(dice="table"))))
    choose(page, "hammer")
    page.evaluate(
        """async () => {
          const { askForDice } = await import("/app/game/dice.js");
          askForDice({ message: "", diceNeeded: { seat: "red", count: 3, sides: 6 } }, ["red"]);
        }"""
    )
    double_tap(dialog(page).get_by_role("button", name="4", exact=True))
    expect(page.locator(".table-die")).to_have_text(["4", "4", ""])


def test_a_slip_is_reissued_and_a_player_dropped_only_after_a_question(server, admin, visitors):
    cup = new_cup(admin)
    token = cup.slips(["a"]).slips[0].token
    desk = visitors.phone(address(server, cup, "players"))
    for opener, action in [
        ("Slip", "Reissue the slip"),
        (f"More for {ADA}", "Reissue the slip"),
        (f"More for {ADA}", "Drop from the tournament"),
    ]:
        press(desk.get_by_role("listitem").filter(has_text=ADA), opener)
        double_tap(dialog(desk).get_by_role("button", name=action))
        question = desk.get_by_role("dialog", name=action)
        expect(question).to_contain_text(ADA)
        press(question, "Cancel")
    assert cup.slips(["a"]).slips[0].token == token
    assert not cup.read().players[0].dropped
