// Deploying a force: tap a piece and then its place, or leave it all to the server.

import { call } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { persist } from "../core/waiting.js";
import { isRefusal } from "../forces/calls.js";
import { button, iconButton, select } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { placingBoard, queue } from "./placing.js";
import { t } from "./words.js";

/** @import { Picture } from "../boards/messages.js" */
/** @import { Force, Table } from "../forces/messages.js" */
/** @typedef {{ deployment?: string, picture?: Picture, movable?: string[], turnable?: boolean }} Deployed */

/**
 * @param {object} options
 * @param {Table} options.table
 * @param {string} options.seat
 * @param {any} options.described The reply to DescribeRuleSet.
 * @param {(deployment: string | undefined) => void} options.onChange Hears of the player's changes.
 * @param {AbortSignal} options.signal
 */
export function deploymentEditor({ table, seat, described, onChange, signal }) {
  const board = placingBoard(table.seats, described);
  const [tools, hint] = [h("div.row.nowrap"), h("p.placing-hint.muted", { role: "status" })];
  const again = button(t("automatically"), () => change({ deployment: "" }), { class: "small" });
  const element = h(
    "div.stack.tight.deployment",
    { hidden: true },
    h("h3", t("deployment")),
    tools,
    board.element,
    hint,
    again,
  );
  const inTurn = queue();
  /** @type {Force | undefined} */
  let force;
  /** @type {Deployed} */
  let shown = {};
  let inHand = "";

  /** @param {object} request */
  const ask = async (request) => {
    const documents = { table: JSON.stringify(table), force: JSON.stringify(force) };
    const whole = { ...documents, seat, deployment: shown.deployment, ...request };
    shown = await call("ForceService/DeployForce", whole, { signal });
  };

  /** @param {object} request */
  const change = (request) =>
    inTurn(async () => {
      try {
        await ask(request);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        return draw(error.message);
      }
      onChange(shown.deployment);
      draw();
    });

  /** @param {string} [warning] */
  function draw(warning) {
    const { picture, movable = [], turnable } = shown;
    element.hidden = !picture;
    if (!picture) return;
    if (!movable.includes(inHand)) [inHand] = movable;
    const take = (/** @type {?string} */ id) => {
      if (id && movable.includes(id)) inHand = id;
      draw();
    };
    const onTap = (/** @type {object} */ at) =>
      change({ move: { id: inHand, ...at } }).catch(report);
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      take(target.value);
    const turn = (/** @type {string} */ icon, /** @type {string} */ way) =>
      iconButton(icon, t(way), () => change({ [way]: inHand }), {
        "data-key": way,
        "data-repeats": true,
      });
    const props = { value: inHand, onchange, "aria-label": t("inHand"), "data-key": "in-hand" };
    fill(
      tools,
      select(
        movable.map((id) => [id, id]),
        props,
      ),
      turnable && [turn("undo", "turnLeft"), turn("redo", "turnRight")],
    );
    board.show(picture, { highlight: [inHand], onPiece: take, onTap });
    fill(hint, warning ?? t("deployHint")).classList.toggle("bad", Boolean(warning));
  }

  /**
   * @param {Force | undefined} next None, while there is no force that can play.
   * @param {string} [deployment] The server mends one that no longer fits.
   */
  const show = (next, deployment) =>
    inTurn(async () => {
      [force, shown] = [next, {}];
      if (force) await persist(() => ask({ deployment }), signal);
      draw();
    });

  return { element, show, read: () => inTurn(() => shown.deployment) };
}
