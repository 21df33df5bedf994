// What a guest agrees to: the table, its points limit, the dice, the clock and the rule options.

import { clockInWords } from "../clock/control.js";
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { ruleOptionsOf } from "../forms/description.js";
import { valueLabel } from "../forms/fields.js";
import { placingBoard } from "../setup/placing.js";
import { badge } from "../ui/notices.js";
import { t } from "./words.js";

/** @import { Field } from "../forms/fields.js" */

/**
 * @param {import("./calls.js").Invitation} invitation
 * @param {any} described The reply to DescribeRuleSet.
 * @param {AbortSignal} signal
 */
export async function tableCard({ table: text, pointsLimit, public: isPublic }, described, signal) {
  const { picture } = await call("ForceService/PreviewTable", { table: text }, { signal });
  const { seats, dice, clock, options = {} } = JSON.parse(text);
  const board = placingBoard(seats, described);
  if (picture) board.show(picture);
  const fields = ruleOptionsOf(described);
  const row = (/** @type {Field} */ field) =>
    h(
      "li",
      h("span.muted", field.label, ": "),
      valueLabel(field, options[field.name] ?? field.default) || "—",
    );
  return [
    h(
      "div.row",
      badge(described.title),
      badge(pointsLimit ? t("limit", { count: Number(pointsLimit) }) : t("noLimit"), "info"),
      badge(t(dice === "table" ? "tableDice" : "serverDice")),
      clock && badge(clockInWords(clock), "info"),
      isPublic && badge(t("public"), "info"),
    ),
    h(
      "details",
      h("summary", t("tableAndRules")),
      h("div.stack.tight", picture && board.element, h("ul.plain", fields.map(row))),
    ),
  ];
}
