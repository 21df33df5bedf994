// An order being filled in: its choices, its odds, and the button that plays it.

import { fill, h } from "../core/dom.js";
import { endingWords, soon } from "../game/ending.js";
import { oddsView } from "../game/odds.js";
import { button, submitButton } from "../ui/controls.js";
import { notice, report } from "../ui/notices.js";
import { choiceControls } from "./choices.js";
import { t } from "./words.js";

const SPARE_PX = 16;

/**
 * @param {import("./orders.js").Draft} draft
 * @param {{ picture: ?Element, redraw: () => void, retrace: () => void, cancel: () => void, confirm: (command: object, after: number) => void }} on
 */
export function orderSheet(game, draft, on) {
  const odds = h("div.stack.tight", { "aria-live": "polite" });
  const confirm = submitButton(t("confirm"), { icon: "check", "data-key": "confirm" });
  let asked;
  /** The preview that is on its way. */
  let coming;

  const foresee = async () => {
    const command = (asked = draft.command);
    confirm.disabled = !command;
    fill(odds);
    if (!command) return;
    const preview = await (coming = game.preview(command));
    if (asked !== command) return;
    coming = undefined;
    confirm.disabled = !preview.legal;
    const warning = preview.result && notice("warn", endingWords(game, preview.result));
    fill(odds, oddsView(preview), warning);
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
  // A tap that comes before the preview must not end the game unwarned.
  const onsubmit = async (event) => {
    event.preventDefault();
    const [{ command }, { seq }] = [draft, game];
    const unseen = coming && game.live && (await soon(coming.catch(() => null)));
    if (!unseen?.result) on.confirm(command, seq);
  };

  // Nobody should confirm what they cannot see. A picture that leaves no room scrolls away.
  const reveal = () => {
    const [all, outcomes] = [sheet, odds].map((part) => part.getBoundingClientRect());
    const needed = all.bottom - outcomes.top + SPARE_PX;
    const picture = on.picture?.getBoundingClientRect();
    const isAbove = picture && picture.left < all.right && all.left < picture.right;
    sheet.classList.toggle("tall", Boolean(isAbove) && needed > innerHeight - picture.height);
    sheet.lastElementChild.scrollIntoView({ block: "nearest" });
    if (needed > innerHeight) odds.scrollIntoView({ block: "start" });
    else if (isAbove) comeOutFromUnder(on.picture, sheet);
  };
  const title = game.description.orderLabel(draft.order);
  const help = game.description.commandHelp(draft.order.name);
  const sheet = h(
    "form.sheet.stack",
    { onsubmit, "aria-label": title },
    h("h3", { tabindex: -1, "data-key": "sheet" }, title),
    help && h("small.muted", help),
    controls,
    odds,
    h("div.row.nowrap.decision", button(t("cancel"), on.cancel, { "data-key": "cancel" }), confirm),
  );
  foresee().catch(report);
  return sheet;
}

/**
 * Scrolls back until the picture that sticks to the top is off the sheet, or the sheet's end would go.
 * @param {Element} picture
 * @param {Element} sheet
 */
function comeOutFromUnder(picture, sheet) {
  const { top, bottom } = sheet.getBoundingClientRect();
  const covered = picture.getBoundingClientRect().bottom - top;
  const room = innerHeight - bottom - SPARE_PX;
  if (covered > 0 && room > 0) scrollBy({ top: -Math.min(covered, room), behavior: "instant" });
}
