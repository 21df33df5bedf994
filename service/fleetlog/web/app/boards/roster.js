// Pieces as lists and cards, for every rule set.

import { h } from "../core/dom.js";
import { seatTag } from "./seats.js";
import { t } from "./words.js";

/** A column for each seat. */
export function bySeat(seats, childrenOf) {
  const column = (seat) => h("section.card.stack", h("h3", seatTag(seat, seats)), childrenOf(seat));
  return h("div.sides", seats.map(column));
}

/** One piece. Of a lost one only the first line is shown. Falsy `stats` are left out. */
export function pieceCard({ name, kind, badges, lost, stats, lines }) {
  const stat = ([label, value]) => h("div", h("dt", label), h("dd", value));
  return h(
    "div.piece-card",
    { class: lost && "lost" },
    h("div.row", name, kind && h("small.muted", kind), badges),
    !lost && [
      h("dl.piece-stats", stats.filter(Boolean).map(stat)),
      h("ul.plain.piece-lines", lines),
    ],
  );
}

/** What a board's signs mean. Falsy names are left out. */
export function legend(names) {
  const key = (name) => h("li", h("i", { "data-sign": name }), t(name));
  return h("ul.plain.row.board-legend", names.filter(Boolean).map(key));
}
