// What is drawn over a picture: places to tap, a piece's ghost, and the lines of moves and shots.

import { svg } from "../core/dom.js";
import { translate } from "./messages.js";

/** @import { Brush } from "./brush.js" */
/** @import { Box, Picture, Piece, Point, Spot, Trace } from "./messages.js" */

/** @typedef {{ spot: Spot, hostile: boolean, pick: () => void }} Place */
/**
 * Any point within `radius` of `centre` that is also in `box`.
 * @typedef {{ centre: Required<Point>, radius: number, box: Box, pick: (at: DOMPoint) => void }} Reach
 */

/**
 * What to draw over the picture. All of it is optional.
 * @typedef {object} Marks
 * @property {Trace[]} [traces]
 * @property {string[]} [highlight] The ids of pieces or groups to ring.
 * @property {string[]} [ready] Those that can act.
 * @property {string[]} [targets] The pieces that can be aimed at.
 * @property {{ from: string, to: string }} [aim]
 * @property {Place[]} [places]
 * @property {boolean} [placesFirst] Whether a place takes the tap from a piece that stands on it.
 * @property {Reach} [reach]
 * @property {Spot} [chosen] The place that is picked.
 * @property {Spot & { id: string }} [ghost] Where a piece would end.
 * @property {(id: string | null) => void} [onPiece] Gets null for a tap beside every piece.
 */

const BURST = "M0-15 3-5 13-9 6-1 15 5 4 5 3 15-2 6-12 11-6 1-15-5-4-5z";

/** In cells: how far past what it shows a close-up goes, and how far past a reach a tap counts. */
export const MARGIN = 0.7;

/**
 * @param {Place[]} places
 * @param {Picture} picture
 */
export function placesToTap(places, picture) {
  return places.map(({ spot, hostile }, index) =>
    svg("path.spot", {
      class: hostile && "hostile",
      d: picture.spot,
      transform: translate(spot),
      "data-spot": index,
      "data-place": spot.name,
    }),
  );
}

/**
 * A tap just outside it means "as far as it can go that way".
 * @param {Reach} reach
 * @param {Picture} picture
 * @param {string} board Its painter's id.
 */
export function reachToTap({ centre: { x: cx, y: cy }, radius, box }, { cell }, board) {
  return svg(
    "g",
    { "data-spot": "reach", "clip-path": `url(#${board}-reach)` },
    svg("clipPath", { id: `${board}-reach` }, svg("rect", box)),
    svg("circle.overshoot", { cx, cy, r: radius + MARGIN * cell }),
    svg("circle.spot", { cx, cy, r: radius }),
  );
}

/**
 * @param {Spot} spot
 * @param {Picture} picture
 */
export const chosenPlace = (spot, picture) =>
  svg("path.chosen-spot", { d: picture.spot, transform: translate(spot) });

/**
 * @param {Piece} piece
 * @param {Spot} to
 * @param {Brush} brush
 */
export function ghostOf({ x = 0, y = 0, facing = 0, seat, shapes = [] }, to, brush) {
  const turn = `rotate(${(to.facing ?? facing) - facing})`;
  const transform = `${translate(to)} ${turn} translate(${-x} ${-y})`;
  return [
    line("trail", { x, y }, to),
    svg(
      "g.ghost",
      { class: brush.tint(seat), transform },
      shapes.map((shape) => brush.draw(shape)),
    ),
  ];
}

/**
 * @param {Trace} trace
 * @param {Brush} brush
 */
export function traceOf({ x1, y1, x2, y2, shot }, { pixel }) {
  const [from, to] = [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
  if (!shot) return line("trail", from, to);
  const burst = svg("path.burst", { d: BURST, transform: `${translate(to)} scale(${pixel})` });
  return svg("g.shot", line("beam", from, to), burst);
}

/**
 * @param {string} name
 * @param {Point} from
 * @param {Point} to
 */
export const line = (name, from, to) =>
  svg("line", { class: name, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
