// Shows any rule set's board, from the picture that the API sends with a situation.
//
//   const board = createBoard(seats, description);
//   board.show(situation, { traces, highlight, onPiece });
//
// The board fills its parent's width, is `--board-height` tall, and keeps its zoom between calls.
// A schematic picture is shown as a roster, and a state with no picture as a tree.

import { fill, h, useStyles } from "../core/dom.js";
import { notesUnder, pieceCard, roster } from "./cards.js";
import { Painter } from "./painter.js";
import { stateTree } from "./tree.js";

/** @import { Description } from "../forms/description.js" */
/** @import { Situation } from "./messages.js" */

await useStyles("./boards.css", import.meta.url);

/**
 * @param {string[]} seats
 * @param {Description} description
 */
export function createBoard(seats, description) {
  const painter = new Painter(seats);
  const notes = h("div.board-notes");
  const element = h("div.board.seat-none");
  /** @type {Situation | undefined} */
  let shown;

  /**
   * @param {Situation} situation
   * @param {import("./highlights.js").Marks} [marks]
   */
  function show(situation, marks = {}) {
    const isNew = situation !== shown;
    const picture = drawable((shown = situation));
    if (!picture) {
      if (isNew) fill(element, inWords(situation, seats, description));
      return;
    }
    if (!element.contains(notes)) fill(element, painter.element, notes);
    if (isNew) fill(notes, notesUnder(picture, seats, painter.id));
    painter.show(picture, marks);
  }
  return { element, show };
}

/**
 * The picture, unless the board is shown in words.
 * @param {Situation} situation
 */
export const drawable = ({ picture }) => (picture?.schematic ? undefined : picture);

/**
 * Each seat's pieces as cards, or the whole state if the rule set makes no cards.
 * @param {Situation} situation
 * @param {string[]} seats
 * @param {Description} description
 * @param {Parameters<typeof roster>[2]} [under]
 */
export function inWords(situation, seats, description, under) {
  const { picture, state = {} } = situation;
  if (picture && hasCards(situation)) return roster(picture, seats, under);
  return stateTree(state.json ? JSON.parse(state.json) : state, description.stateLabels);
}

/** @param {Situation} situation */
export const hasCards = ({ picture }) => picture?.pieces?.some(({ card }) => card) ?? false;

/**
 * Each piece's group and card, by its id.
 * @param {Situation} situation
 * @param {string[]} seats
 */
export function piecesOf({ picture }, seats) {
  const pieces = picture?.pieces ?? [];
  return new Map(
    pieces.map((piece) => [piece.id, { group: piece.group, card: () => pieceCard(piece, seats) }]),
  );
}
