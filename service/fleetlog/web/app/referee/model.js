// What a tap on one of the visitor's models asks: how it was lost, whether it is damaged, or
// whether its loss was a mistake.

import { mistakeButton } from "../amend/index.js";
import { h } from "../core/dom.js";
import { endingWords, soon } from "../game/ending.js";
import { button } from "../ui/controls.js";
import { formDialog, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { optionsFor } from "./moves.js";
import { t } from "./words.js";

/** @import { Move, Moves } from "./moves.js" */
/** @import { Told } from "../game/log.js" */

/**
 * @param {Moves} moves
 * @param {string} model
 * @param {{ seat: string, points?: number, halfHull?: boolean, halfPoints?: number }} view
 */
export function askAboutModel(moves, model, { seat, points = 0, halfHull, halfPoints = 0 }) {
  const [loss, damage] = ["report_loss", "report_damage"].map((name) => moves.of(seat, name));
  /** @type {(label: string, action: () => unknown, kind?: "primary") => HTMLElement} */
  const answer = (label, action, kind) => {
    const choose = () => {
      dialog.close();
      return action();
    };
    return button(label, choose, { kind });
  };
  const cause = (/** @type {string} */ name, /** @type {number} */ place) =>
    answer(t(`cause.${name}`), () => lose(moves, loss, { model, cause: name }), place ? undefined : "primary");
  const toggle = () => moves.play(damage, { model, half_hull: !halfHull });
  const dialog = openDialog(
    t("whatBefell", { model }),
    h("p.muted", t("worth", { count: points })),
    h("div.causes", optionsFor(loss, "cause").map(cause)),
    damage && [
      answer(t(halfHull ? "repaired" : "halfHull"), toggle),
      h("small.muted", t("halfHullHint", { count: halfPoints })),
    ],
  );
}

/**
 * @param {import("../game/index.js").FollowedGame} owner
 * @param {string} model
 */
export function askAboutLoss(owner, model) {
  const offer = h("div.stack", mistakeButton(owner, { subject: model }, { class: "" }));
  const dialog = openDialog(t("isLost", { model }), h("p.muted", t("mendHint")), offer);
  offer.addEventListener("click", () => dialog.close());
}

/**
 * @param {Moves} moves
 * @param {Move} loss
 * @param {{ model: string, cause: string }} fields
 */
async function lose(moves, loss, fields) {
  const send = async () => announce((await moves.play(loss, fields)).events);
  const preview = loss.by.live ? await soon(loss.by.preview({ report_loss: fields })) : undefined;
  // With no answer from the server, a side's last model is still worth a question.
  if (preview ? !preview.result : optionsFor(loss, "model").length > 1) return send();
  formDialog(
    { title: t("lastModel", fields), confirm: t("endGame"), kind: "danger", submit: send },
    h("p", preview ? endingWords(loss.by, preview.result) : t("mayEnd")),
  );
}

/**
 * The Commodore's death outweighs the rest. Otherwise one who expects a test hears why there is none.
 * @param {Told[]} events
 */
function announce(events) {
  const named = (/** @type {string} */ tag) => events.find(({ name }) => name === tag);
  const [death, excuse] = ["commodore_died", "break_test_excused"].map(named);
  if (death) toast(death.sentence, "warn");
  else if (excuse) toast(excuse.sentence, "info");
}
