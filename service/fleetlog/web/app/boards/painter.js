// Draws a picture in a viewport. A tap changes only the marks, which cost little in any game.

import { fill, svg } from "../core/dom.js";
import { Brush } from "./brush.js";
import { Coordinates } from "./coordinates.js";
import * as highlights from "./highlights.js";
import { Labels } from "./labels.js";
import { Layer } from "./layer.js";
import { askWhich, piecesAt } from "./stacks.js";
import { createViewport } from "./viewport.js";

/** @import { Marks } from "./highlights.js" */
/** @import { Box, Picture, Piece, Point } from "./messages.js" */

/** @typedef {{ piece: Piece, element: Element }} Drawn */

let painters = 0;

export class Painter {
  id = `board-${++painters}`;
  #scenery = new Layer("g");
  #coordinates = new Coordinates();
  #under = svg("g.places");
  #pieces = new Layer("g.pieces");
  #overlay = new Layer("g.overlay");
  #over = svg("g.places");
  #lines = svg("g.overlay");
  #labels = new Labels();
  #viewport = createViewport(
    [
      this.#scenery.element,
      this.#coordinates.element,
      this.#under,
      this.#pieces.element,
      this.#overlay.element,
      this.#over,
      this.#lines,
      this.#labels.element,
    ],
    (view, boost, pixel) => {
      this.#labels.look(view, boost);
      this.#coordinates.look(view, pixel);
    },
  );

  #seats;
  /** @type {{ picture: Picture, brush: Brush } | undefined} */
  #shown;
  /** @type {Map<string, Drawn>} */
  #drawn = new Map();

  element = this.#viewport.element;

  /** @param {string[]} seats */
  constructor(seats) {
    this.#seats = seats;
  }

  /**
   * @param {Picture} picture
   * @param {Marks} marks
   */
  show(picture, marks) {
    if (picture !== this.#shown?.picture) this.#shown = { picture, brush: this.#paint(picture) };
    const { brush } = this.#shown;
    // Measuring comes first, while the browser still has its layout.
    const focus = this.#focusOf(picture, marks);
    this.#drawLines(picture, marks, brush);
    this.#drawPlaces(picture, marks);
    this.#ring(marks);
    this.#viewport.show(
      {
        backdrop: picture.backdrop,
        pixel: brush.pixel,
        box: whole(picture.box),
        bounds: picture.bounds && whole(picture.bounds),
        focus,
        onSpot: (name, point) =>
          name === "reach" ? marks.reach?.pick(point) : marks.places?.[Number(name)].pick(),
      },
      (/** @type {?string} */ id, /** @type {MouseEvent} */ tap) => this.#tap(id, tap, marks),
    );
  }

  /**
   * @param {?string} topmost
   * @param {MouseEvent} tap
   * @param {Marks} marks
   */
  #tap(topmost, tap, { onPiece }) {
    if (!onPiece) return;
    const stack = topmost ? piecesAt(tap).flatMap((id) => this.#drawn.get(id)?.piece ?? []) : [];
    if (stack.length > 1) askWhich(stack, this.#seats, onPiece);
    else onPiece(stack[0]?.id ?? topmost);
  }

  /** @param {Picture} picture */
  #paint(picture) {
    const brush = new Brush(picture, this.#seats, this.id);
    const { pieces = [], overlay = [], labels = [] } = picture;
    this.#scenery.show([{ key: brush.sceneryKey, draw: () => svg("g", brush.scenery()) }]);
    const placed = pieces.filter(({ outline }) => outline);
    const elements = this.#pieces.show(placed.map((piece) => pieceItem(piece, brush)));
    this.#drawn = new Map(placed.map((piece, at) => [piece.id, { piece, element: elements[at] }]));
    this.#overlay.show(
      overlay.map((shape) => ({ key: brush.keyOf([shape]), draw: () => brush.draw(shape) })),
    );
    this.#coordinates.take(picture);
    this.#labels.take(labels, brush, new Set(this.#drawn.keys()));
    return brush;
  }

  /** @param {Marks} marks */
  #ring({ highlight, ready, targets, onPiece }) {
    const [picked, able, aimed] = [highlight, ready, targets].map((ids) => new Set(ids));
    for (const [id, { piece, element }] of this.#drawn) {
      const { group = id } = piece;
      element.classList.toggle("picked", picked.has(id) || picked.has(group));
      element.classList.toggle("ready", able.has(id) || able.has(group));
      element.classList.toggle("target", aimed.has(id));
    }
    this.#pieces.element.classList.toggle("tappable", Boolean(onPiece));
  }

  /**
   * @param {Picture} picture
   * @param {Marks} marks
   */
  #drawPlaces(picture, { places = [], placesFirst, reach }) {
    const spots = highlights.placesToTap(places, picture);
    fill(this.#under, !placesFirst && spots, reach && highlights.reachToTap(reach, picture, this.id));
    fill(this.#over, placesFirst && spots);
  }

  /**
   * @param {Picture} picture
   * @param {Marks} marks
   * @param {Brush} brush
   */
  #drawLines(picture, { traces = [], aim, chosen, ghost }, brush) {
    const [from, to] = this.#boxesOf(aim ? [aim.from, aim.to] : []).map(middleOf);
    const mover = ghost && this.#drawn.get(ghost.id)?.piece;
    fill(
      this.#lines,
      traces.map((trace) => highlights.traceOf(trace, brush)),
      to && highlights.line("aim", from, to),
      chosen && highlights.chosenPlace(chosen, picture),
      mover && highlights.ghostOf(mover, ghost, brush),
    );
  }

  /**
   * Where the player has to tap next: the places, the targets and the piece in hand.
   * @param {Picture} picture
   * @param {Marks} marks
   */
  #focusOf({ cell }, { places = [], reach, highlight = [], targets = [] }) {
    if (!reach && places.length === 0) return undefined;
    const around = (/** @type {Point} */ { x = 0, y = 0 }, radius = 0) => {
      const half = radius + highlights.MARGIN * cell;
      return { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
    };
    return union([
      ...places.map(({ spot }) => around(spot)),
      ...(reach ? [around(reach.centre, reach.radius)] : []),
      ...this.#boxesOf(highlight),
      ...this.#boxesOf(targets).map((box) => around(middleOf(box))),
    ]);
  }

  /** @param {string[]} ids */
  #boxesOf(ids) {
    const halos = ids.flatMap((id) => this.#drawn.get(id)?.element.querySelector(".halo") ?? []);
    return halos.map((halo) => /** @type {SVGPathElement} */ (halo).getBBox());
  }
}

/**
 * @param {Piece} piece
 * @param {Brush} brush
 * @returns {import("./layer.js").Item}
 */
function pieceItem({ id, seat, group, outline, shapes = [] }, brush) {
  const draw = () =>
    svg(
      "g.piece",
      { class: brush.tint(seat), "data-piece": id },
      svg("title", group ? `${id} · ${group}` : id),
      svg("path.halo", { d: outline }),
      shapes.map((shape) => brush.draw(shape)),
    );
  return { key: [id, seat, group, outline, brush.keyOf(shapes)].join(), draw };
}

/** @param {Box} box */
const whole = ({ x = 0, y = 0, width, height }) => ({ x, y, width, height });

/** @param {Required<Box>} box */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Required<Box>[]} boxes */
function union(boxes) {
  return boxes.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const [right, bottom] = [
      Math.max(a.x + a.width, b.x + b.width),
      Math.max(a.y + a.height, b.y + b.height),
    ];
    return { x, y, width: right - x, height: bottom - y };
  });
}
