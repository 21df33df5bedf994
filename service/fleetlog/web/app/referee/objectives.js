// The points that a seat has scored for objectives, and the form that reports more.

import { h } from "../core/dom.js";
import { field } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { t } from "./words.js";

/** @import { Move, Moves } from "./moves.js" */
/** @typedef {{ seat: string, points?: number, text?: string }} Objective */

/**
 * @param {Moves} moves
 * @param {{ objectives?: Objective[] }} state
 * @param {string} seat
 */
export function objectivesOf(moves, { objectives = [] }, seat) {
  const move = moves.of(seat, "report_objective");
  const line = (/** @type {Objective} */ { points = 0, text }) =>
    h("li.row.spread.nowrap", h("span", text || t("objective")), h("b", `+${points}`));
  const scored = objectives.filter((objective) => objective.seat === seat);
  const look = { icon: "plus", "data-key": `objective:${seat}` };
  return [
    scored.length > 0 && h("ul.plain.objectives", { "aria-label": t("objectives") }, scored.map(line)),
    move && moves.button(t("scoreObjective"), () => askForObjective(moves, move), look),
  ];
}

/**
 * @param {Moves} moves
 * @param {Move} move
 */
function askForObjective(moves, move) {
  const { least, most } = move.choices.find((choice) => choice.field === "points").between;
  const submit = (/** @type {any} */ { points, text }) =>
    moves.play(move, { points: Number(points), text: text.trim() });
  const number = { type: "number", inputmode: "numeric", min: least, max: most, required: true };
  formDialog(
    { title: t("objectiveOf", { seat: move.by.seat }), confirm: t("score"), submit },
    field(t("points"), h("input", { name: "points", ...number })),
    field(t("whatFor"), h("input", { name: "text", autocomplete: "off" })),
  );
}
