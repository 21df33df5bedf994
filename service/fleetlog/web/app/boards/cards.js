// A picture in words: pieces' cards, each seat's roster, and the notes and legend under the board.

import { h, svg } from "../core/dom.js";
import { badge } from "../ui/notices.js";
import { Brush } from "./brush.js";
import { tags } from "./labels.js";
import { pieceTag, seatClass, seatTag } from "./seats.js";

/** @import { Fact, Footnote, Picture, Piece, Shape } from "./messages.js" */

// In cells, from the middle of a sample in the legend, which itself reaches a quarter.
const SAMPLE_FRAME = 0.27;

/** @type {Record<string, import("../ui/notices.js").Tone>} */
const TONES = { TONE_GOOD: "good", TONE_INFO: "info", TONE_WARN: "warn", TONE_BAD: "bad" };

/**
 * Of a lost piece only the first line is shown.
 * @param {Piece} piece
 * @param {string[]} seats
 */
export function pieceCard({ id, seat, group, card = {} }, seats) {
  const { kind = group, badges = [], stats = [], lines = [], lost } = card;
  const line = (/** @type {Fact} */ { text, tone }) =>
    h("li", { class: tone === "TONE_SPENT" ? "spent" : TONES[tone ?? ""] }, text);
  return h(
    "div.piece-card",
    { class: lost && "lost" },
    h("div.row", pieceTag(id, seat, seats), kind && h("small.muted", kind), badges.map(badgeOf)),
    !lost && [
      h(
        "dl.piece-stats",
        stats.map(({ name, value }) => h("div", h("dt", name), h("dd", value))),
      ),
      h("ul.plain.piece-lines", lines.map(line)),
    ],
  );
}

/**
 * A column for each seat, and one for any pieces that are nobody's.
 * @param {Picture} picture
 * @param {string[]} seats
 * @param {(piece: Piece) => import("../core/dom.js").Child} [under] What goes under a piece's card.
 */
export function roster({ pieces = [], groups = [] }, seats, under) {
  const cards = (/** @type {(piece: Piece) => boolean} */ belongs) =>
    pieces
      .filter(belongs)
      .map((piece) => [pieceCard({ ...piece, group: undefined }, seats), under?.(piece)]);
  const groupCard = (/** @type {Piece} */ { id, card: { kind, badges = [] } = {} }) =>
    h(
      "div.group-card",
      h("div.row", h("b", id), h("small.muted", kind), badges.map(badgeOf)),
      cards(({ group }) => group === id),
    );
  const named = new Set(groups.map(({ id }) => id));
  const column = (/** @type {string | undefined} */ seat) => {
    const rows = [
      ...groups.filter((group) => group.seat === seat).map(groupCard),
      ...cards((piece) => piece.seat === seat && !named.has(piece.group ?? "")),
    ];
    const heading = seat && h("h3", seatTag(seat, seats));
    return (heading || rows.length > 0) && h("section.card.stack", heading, rows);
  };
  return h("div.sides", [...seats, undefined].map(column));
}

/**
 * @param {Picture} picture
 * @param {string[]} seats
 * @param {string} board Its painter's id.
 */
export function notesUnder(picture, seats, board) {
  const { notes = [], legend = [], cell } = picture;
  const brush = new Brush(picture, seats, board);
  const note = (/** @type {Footnote} */ { subject, text, seat, done = 0, total }) =>
    h(
      "li.board-note",
      { class: seatClass(seat, seats) },
      h("b", subject),
      text,
      total !== undefined && h("progress", { value: done, max: total || 1, "aria-hidden": true }),
    );
  const figure = (/** @type {Shape} */ shape) => {
    if (shape.path) return brush.draw(shape);
    const { scale, draw } = tags([shape], brush);
    return svg("g", { transform: `scale(${scale})` }, draw());
  };
  const half = cell * SAMPLE_FRAME;
  const frame = { viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`, "aria-hidden": true };
  return [
    h("ul.plain.row", notes.map(note)),
    h(
      "ul.plain.row.board-legend",
      legend.map(({ text, sample = [] }) => h("li", svg("svg", frame, sample.map(figure)), text)),
    ),
  ];
}

/** @param {Fact} fact */
const badgeOf = ({ text, tone = "" }) => badge(text, TONES[tone]);
