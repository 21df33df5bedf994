// Turns a picture's shapes into SVG.

import { svg } from "../core/dom.js";
import { pixelOf } from "./messages.js";
import { seatClass } from "./seats.js";

/** @import { Paint, Picture, Shape } from "./messages.js" */

const DARK = "#070b1a";
const LIGHT = "#ffffffdd";
const BRASS = "#f5b544";

/**
 * The look of a shape that has no paint of its own. `pen` is for its lines and its letters.
 * @type {Record<string, Paint & { pen: string }>}
 */
const INKS = {
  INK_GROUND: { fill: "#123c52", stroke: "#3d7a96", width: 2, pen: "#ffffff80" },
  INK_TERRAIN: { fill: "seat", fillOpacity: 0.3, stroke: "seat", width: 1.5, pen: "seat" },
  INK_ZONE: { fill: "seat", fillOpacity: 0.08, stroke: "seat", dash: [6, 6], pen: "seat" },
  INK_PIECE: { fill: "seat", stroke: DARK, width: 1.5, pen: "seat" },
  INK_WRECK: { fill: "seat", fillOpacity: 0.25, stroke: "seat", dash: [3, 3], pen: "seat" },
  INK_DETAIL: { fill: LIGHT, pen: LIGHT },
  INK_ALERT: { stroke: BRASS, width: 2.5, pen: BRASS },
  INK_CAPTION: { stroke: LIGHT, pen: LIGHT },
};

/** @param {string} [name] A colour as a `Paint` gives it. */
export const colour = (name) => (name === "seat" ? "currentColor" : name || "none");

export class Brush {
  #picture;
  #paintKeys;
  /** @type {Map<string | undefined, string>} */
  #seatClasses;

  /**
   * @param {Picture} picture
   * @param {string[]} seats
   * @param {string} board Starts the ids of its definitions, which the whole page shares.
   */
  constructor(picture, seats, board) {
    this.board = board;
    this.#picture = picture;
    this.#paintKeys = (picture.paints ?? []).map((paint) => JSON.stringify(paint));
    this.#seatClasses = new Map(seats.map((seat) => [seat, seatClass(seat, seats)]));
    this.pixel = pixelOf(picture);
  }

  /**
   * The class that gives an element a seat's colour.
   * @param {string} [seat]
   */
  tint(seat) {
    return this.#seatClasses.get(seat) ?? "seat-none";
  }

  /** @param {Shape} shape */
  paintOf({ paint }) {
    return paint === undefined ? undefined : this.#picture.paints?.[paint];
  }

  /**
   * The same for shapes that look the same, in this picture or another.
   * @param {Shape[]} [shapes]
   */
  keyOf(shapes = []) {
    const keys = shapes.map(({ ink, paint = -1, seat, path, text, x, y, size }) =>
      [ink, this.#paintKeys[paint], seat, path, text, x, y, size].join(),
    );
    return `${this.pixel};${keys.join(";")}`;
  }

  /**
   * @param {Shape} shape
   * @returns {Element}
   */
  draw(shape) {
    const { path, text, x, y, size } = shape;
    const [own, ink] = [this.paintOf(shape), INKS[shape.ink]];
    const classes = [
      shape.ink.slice("INK_".length).toLowerCase().concat("-ink"),
      shape.seat !== undefined && this.tint(shape.seat),
    ];
    if (!path) {
      const fill = colour(own?.fill ?? ink.pen);
      return svg("text", { class: classes, x, y, fill, "font-size": size }, text);
    }
    const isLine = !path.endsWith("z");
    const paint = own ?? (isLine ? { ...ink, stroke: ink.pen } : ink);
    const fill = paint.shading ? `url(#${shadingId(this.board, paint.shading)})` : colour(paint.fill);
    return svg("path", {
      class: classes,
      d: path,
      fill: isLine ? "none" : fill,
      "fill-opacity": paint.fillOpacity,
      ...(paint.stroke && this.#stroke(paint)),
      "clip-path": paint.clipped && `url(#${this.board}-ground)`,
      filter: paint.glow && `drop-shadow(0 0 ${8 * this.pixel}px ${colour(paint.glow)})`,
    });
  }

  /** The scenery, with its grid and all that the picture's paints refer to. */
  scenery() {
    const { scenery = [], grid, paints = [] } = this.#picture;
    const isGround = (/** @type {Shape} */ { ink, path }) =>
      ink === "INK_GROUND" && path?.endsWith("z");
    const ground = scenery.filter(isGround).map(({ path }) => svg("path", { d: path }));
    const tile = { id: `${this.board}-grid`, patternUnits: "userSpaceOnUse" };
    return [
      svg(
        "defs",
        svg("clipPath", { id: `${this.board}-ground` }, ground),
        paints.map(({ shading }) => shading && ball(this.board, shading)),
        grid &&
          svg(
            "pattern",
            { ...tile, width: grid.width, height: grid.height },
            grid.lines?.map((line) => this.draw(line)),
          ),
      ),
      scenery.map((shape) => [
        this.draw(shape),
        grid && isGround(shape) && svg("path", { d: shape.path, fill: `url(#${tile.id})` }),
      ]),
    ];
  }

  /** Changes whenever `scenery` would. */
  get sceneryKey() {
    const { scenery, grid, paints = [] } = this.#picture;
    const balls = paints.flatMap(({ shading = [] }) => shading);
    return [this.keyOf(scenery), this.keyOf(grid?.lines), grid?.width, grid?.height, balls].join();
  }

  /** @param {Paint} paint */
  #stroke({ stroke, width = 1, dash, strokeOpacity }) {
    return {
      stroke: colour(stroke),
      "stroke-width": width * this.pixel,
      "stroke-opacity": strokeOpacity,
      "stroke-dasharray": dash?.map((length) => length * this.pixel).join(" "),
    };
  }
}

/** @type {(board: string, colours: string[]) => string} */
const shadingId = (board, colours) => `${board}-ball-${colours.join("-").replace(/[^\w-]/g, "")}`;

/**
 * @param {string} board
 * @param {string[]} colours From the lit side to the dark one.
 */
function ball(board, colours) {
  const stops = colours.map((each, index) =>
    svg("stop", { offset: index / (colours.length - 1 || 1), "stop-color": colour(each) }),
  );
  return svg("radialGradient", { id: shadingId(board, colours), cx: 0.3, cy: 0.3, r: 0.85 }, stops);
}
