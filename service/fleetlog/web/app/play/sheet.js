// An order being filled in: its choices, its odds, and the button that plays it.

import { fill, h } from "../core/dom.js";
import { oddsView } from "../game/odds.js";
import { button, submitButton } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { choiceControls } from "./choices.js";
import { t } from "./words.js";

/**
 * @param {import("./orders.js").Draft} draft
 * @param {{ redraw: () => void, retrace: () => void, cancel: () => void, confirm: (command: object) => void }} on
 */
export function orderSheet(game, draft, on) {
  const odds = h("div", { "aria-live": "polite" });
  const confirm = submitButton(t("confirm"), { icon: "check", "data-key": "confirm" });
  let asked;

  // Confirming never waits for the odds, so that a player with no Wi-Fi can still give the order.
  const foresee = async () => {
    const command = (asked = draft.command);
    confirm.disabled = !command;
    fill(odds);
    if (!command) return;
    const preview = await game.preview(command);
    if (asked !== command) return;
    confirm.disabled = !preview.legal;
    fill(odds, oddsView(preview));
    if (!sheet.contains(document.activeElement.closest("input"))) reveal();
  };
  const controls = choiceControls(game.description, draft, {
    pick(field, value) {
      draft.values[field] = value;
      on.redraw();
    },
    type(field, value) {
      draft.values[field] = value;
      on.retrace();
      foresee().catch(report);
    },
  });
  const onsubmit = (event) => {
    event.preventDefault();
    on.confirm(draft.command);
  };

  // Nobody should confirm what is still below the edge of the screen.
  const reveal = () => sheet.scrollIntoView({ block: "nearest" });
  const title = game.description.orderLabel(draft.order);
  const sheet = h(
    "form.sheet.stack",
    { onsubmit, "aria-label": title },
    h("h3", { tabindex: -1, "data-key": "sheet" }, title),
    controls,
    odds,
    h("div.row.nowrap.decision", button(t("cancel"), on.cancel, { "data-key": "cancel" }), confirm),
  );
  foresee().catch(report);
  return sheet;
}
