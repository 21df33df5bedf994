// Choosing which columns of a player list hold the names, the clubs and the factions.

import { h } from "../../core/dom.js";
import { button, field, select } from "../../ui/controls.js";
import { t } from "./words.js";

const USES = ["USE_NONE", "USE_NAME", "USE_CLUB", "USE_FACTION"];
const NO_COLUMN = "0";

/**
 * @typedef {{ name?: string[], club?: string, faction?: string, header?: number }} Choice
 * @typedef {{ number: number, title?: string, use: string, samples?: string[] }} Column
 * @typedef {{ columns?: Column[], header?: number, hiddenRows?: number[] }} Layout
 * @typedef {{ target: HTMLInputElement | HTMLSelectElement }} Changed
 */

/**
 * Every column with its first cells, and what it is taken as.
 * @param {Layout} layout
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 * @param {string} [problemId]
 */
export function columnPicker({ columns = [], header = 0 }, choice, choose, problemId) {
  const taken = (/** @type {string} */ use) =>
    columns.filter((column) => column.use === use).map(({ number }) => String(number));

  /** @type {(column: Column, use: string) => void} */
  const assign = (column, use) => {
    const number = String(column.number);
    const name = (choice.name ?? taken("USE_NAME")).filter((each) => each !== number);
    if (use === "USE_NAME") name.push(number);
    /** @type {(own: string, chosen?: string) => string | undefined} */
    const single = (own, chosen) =>
      use === own ? number : column.use === own ? NO_COLUMN : chosen;
    const [club, faction] = [
      single("USE_CLUB", choice.club),
      single("USE_FACTION", choice.faction),
    ];
    choose({ ...choice, name, club, faction });
  };
  const line = (/** @type {Column} */ column) => {
    const title = column.title || t("column", { number: column.number });
    const uses = select(
      USES.map((use) => [use, t(use)]),
      {
        value: column.use,
        "aria-label": title,
        "data-key": `column:${column.number}`,
        onchange: (/** @type {Changed} */ { target }) => assign(column, target.value),
      },
    );
    const samples = (column.samples ?? []).filter(Boolean).join(" · ");
    return h("li", h("div", h("b", title), h("small.muted", samples)), uses);
  };
  const row = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    value: header,
    "data-key": "header",
    onchange: (/** @type {Changed} */ { target }) =>
      target.validity.valid && choose({ ...choice, header: Number(target.value) }),
  });
  const noClubs = () => choose({ ...choice, club: NO_COLUMN });
  return h(
    "div.stack",
    h("h3", t("columns")),
    h("ul.plain.roster-columns", columns.map(line)),
    problemId === "roster.which_club" && h("div.row", button(t("noClubs"), noClubs)),
    field(t("header"), row, t("headerHint")),
  );
}
