// What the bots' games came to.

import { pieceTag, seatClass, seatTag } from "../boards/seats.js";
import { h } from "../core/dom.js";
import { t } from "./words.js";

/** @import { Child } from "../core/dom.js" */

/**
 * @typedef {{ label: string, side?: string, share?: number, low?: number, high?: number }} Result
 * @typedef {{ side: string, mean?: number, lowerQuartile?: string, upperQuartile?: string }} Scores
 * @typedef {{ id: string, side?: string, survived?: number, lost?: number, captured?: number }} Unit
 *
 * @typedef {object} Simulation
 * @property {number} games
 * @property {string} balance
 * @property {string} verdict
 * @property {string[]} caveats
 * @property {Result[]} results
 * @property {Result[]} [resultsBySeat]
 * @property {Scores[]} scores
 * @property {Unit[]} [units]
 */

/** @type {Record<string, string>} */
const TONES = { BALANCE_EVEN: "good", BALANCE_SLIGHT_EDGE: "good", BALANCE_UNEVEN: "warn" };

/** @type {(simulation: Simulation, seats: string[]) => Child} */
export function results(simulation, seats) {
  const { games, balance, verdict, caveats, resultsBySeat, scores, units } = simulation;
  const bars = (/** @type {Result[]} */ rows) => rows.map((row) => bar(row, seats));
  return [
    h("p.notice", { class: TONES[balance] ?? "info" }, h("strong", verdict)),
    bars(simulation.results),
    resultsBySeat && [h("h3", t("bySeat")), bars(resultsBySeat)],
    h("small.muted", [t("basis", { count: games }), ...caveats].join(" ")),
    h(
      "details",
      h("summary", t("more")),
      table(
        ["score", "mean", "middle"],
        scores.map(({ side, mean = 0, lowerQuartile = 0, upperQuartile = 0 }) => [
          seatTag(side, seats),
          Math.round(mean),
          `${lowerQuartile}–${upperQuartile}`,
        ]),
      ),
      units && table(["unit", "survived", "lost", "captured"], units.map((u) => unitRow(u, seats))),
    ),
  ];
}

/** @type {(result: Result, seats: string[]) => HTMLElement} */
function bar({ label, side = "", share = 0, low = 0, high = 0 }, seats) {
  const interval = `${Math.floor(100 * low)}–${Math.ceil(100 * high)}%`;
  return h(
    "div.rate",
    { class: seatClass(side, seats), vars: { share, low, high } },
    h("span", label),
    h("span", h("strong", percent(share)), " ", h("small.muted", `(${interval})`)),
    h("div.track"),
  );
}

/** @type {(unit: Unit, seats: string[]) => Child[]} */
function unitRow({ id, side = "", survived = 0, lost = 0, captured = 0 }, seats) {
  const games = survived + lost + captured;
  return [pieceTag(id, side, seats), ...[survived, lost, captured].map((n) => percent(n / games))];
}

/** @type {(head: string[], rows: Child[][]) => HTMLElement} */
function table(head, rows) {
  /** @type {(cells: Child[]) => HTMLElement} */
  const row = ([name, ...figures]) =>
    h("tr", h("th", { scope: "row" }, name), figures.map((figure) => h("td", figure)));
  const titles = head.map((key) => h("th", t(key)));
  return h("table", h("thead", h("tr", titles)), h("tbody", rows.map(row)));
}

/** Only always is 100%, and only never is 0%. */
function percent(/** @type {number} */ share) {
  if (share > 0 && share < 0.01) return "<1%";
  return share > 0.99 && share < 1 ? ">99%" : `${Math.round(100 * share)}%`;
}
