// What repairs leave behind: results changed on appeal, and tables that were set aside.

import { h } from "../../core/dom.js";
import { href } from "../../core/router.js";
import { linkButton } from "../../ui/controls.js";
import { notice } from "../../ui/notices.js";
import { appealText, outcomeText, steady } from "../table.js";
import { t as common } from "../words.js";
import { t } from "./words.js";

/** @import { Table, Tournament } from "../messages.js" */

/** @type {(table: Table) => string} */
const placeOf = ({ round, number }) => common("resultAt", { round, table: number });

/**
 * A line for each appeal at a table that `wanted` accepts.
 * @type {(event: Tournament, wanted: (table: Table) => boolean) => HTMLElement}
 */
export function appealList(event, wanted) {
  const line = (/** @type {Table} */ table) => {
    const now = table.result && `${outcomeText(table.result, table.sides)}. `;
    return notice("info", h("p", h("b", placeOf(table), ": "), now, appealText(table)));
  };
  const list = h("section.stack.tight", { "aria-label": t("appeals") });
  return event.view(
    list,
    () => event.appealed.filter(wanted).map(steady),
    (tables) => tables.map(line),
  );
}

/** @param {Tournament} event */
export function setAsideList(event) {
  const line = (/** @type {Table} */ table) => {
    const { sides, result, game, setAside } = table;
    return h(
      "li.row.spread",
      h(
        "div.grow",
        h("p", h("b", placeOf(table), ": "), sides.map((side) => side.name).join(" — ")),
        h("small.muted", result && `${outcomeText(result, sides)}. `, setAside),
      ),
      game && linkButton(common("replay"), href(["replay", game.id]), { class: "small" }),
    );
  };
  const draw = (/** @type {Table[]} */ tables) =>
    tables.length > 0 &&
    h(
      "details.card",
      h("summary", t("setAside", { count: tables.length })),
      h("ul.plain.stack.tight", tables.map(line)),
    );
  return event.view(h("section"), () => event.setAside.map(steady), draw);
}
