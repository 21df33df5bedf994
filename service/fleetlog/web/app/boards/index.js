// Draws any rule set's state.
//
//   const board = createBoard();
//   board.show(situation, { events, highlight, onPiece });
//
// `situation` is the API's, with a typed state. The board fills its parent's width, is
// `--board-height` tall, and keeps its zoom between calls. A state with no positions is drawn as a
// roster, and that of an unknown rule set as a tree.

import { fill, h, useStyles } from "../core/dom.js";
import * as space from "./space/index.js";
import * as squadrons from "./squadrons/index.js";
import { stateTree } from "./tree.js";
import { createViewport } from "./viewport.js";

await useStyles("./boards.css", import.meta.url);

const PAINTERS = { space, squadrons };

/**
 * What to draw over the state. All of it is optional.
 * @typedef {object} Marks
 * @property {object[]} [events] An entry's typed events, drawn as trails and shots.
 * @property {string[]} [highlight] The ids of pieces or squadrons to ring.
 * @property {string[]} [ready] Those that can act.
 * @property {string[]} [targets] Those that can be aimed at.
 * @property {{ from: string, to: string }} [aim]
 * @property {{ at: number[], hostile?: boolean, pick: () => void }[]} [spots] Hexes to tap.
 * @property {boolean} [spotsFirst] Whether a spot takes the tap from a piece that stands on it.
 * @property {{ centre: number[], radius: number, pick: (at: number[]) => void }} [reach]
 * @property {{ id: string, at: number[], facing?: number }} [ghost] Where a piece would end.
 * @property {(id: string | null) => void} [onPiece] Gets null for a tap beside every piece.
 */

export function createBoard() {
  const viewport = createViewport();
  const notes = h("div.board-notes");
  const element = h("div.board");

  /** @param {Marks} [marks] */
  function show({ state = {} }, marks = {}) {
    const [painter, typed] = painterOf(state);
    if (!painter) return void fill(element, stateTree(JSON.parse(state.json ?? "{}")));
    if (!painter.hasPositions(typed)) return void fill(element, painter.roster(typed));
    if (!element.contains(notes)) fill(element, viewport.element, notes);
    viewport.show(painter.paint(typed, marks), marks.onPiece);
    fill(notes, painter.notes(typed));
  }
  return { element, show };
}

/** Both sides' forces as lists, or nothing where the board is that already. */
export function roster({ state = {} }) {
  const [painter, typed] = painterOf(state);
  return painter?.hasPositions(typed) && painter.roster(typed);
}

/**
 * What a page may want to know of each piece, by id.
 * @returns {Map<string, { within?: string, group?: string, card: () => HTMLElement }>} `within` is
 *   the piece that carries it, and `group` its squadron.
 */
export function piecesOf({ state = {} }) {
  const [painter, typed] = painterOf(state);
  return new Map(painter?.pieces(typed));
}

function painterOf(state) {
  const name = Object.keys(PAINTERS).find((each) => each in state);
  return [PAINTERS[name], state[name]];
}
