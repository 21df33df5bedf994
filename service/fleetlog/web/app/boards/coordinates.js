// The coordinates that sentences use, written on the ground as closely as the zoom allows.

import { svg } from "../core/dom.js";
import { Layer } from "./layer.js";

/** @import { Axes, Box, Picture } from "./messages.js" */

const LETTERS_PX = 9;
const LEAST_GAP_PX = 44;
const HALF_WIDTH_PX = 15;
const STEPS = [1, 2, 3, 5, 10, 20, 50, 100, 1000];

const canvas = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

export class Coordinates {
  #layer = new Layer("g.coordinates.overlay");
  /** @type {Axes | undefined} */
  #axes;
  #ground = new Path2D();

  element = this.#layer.element;

  /** @param {Picture} picture */
  take({ axes, scenery = [] }) {
    const ground = scenery.filter(({ ink, path }) => ink === "INK_GROUND" && path?.endsWith("z"));
    this.#axes = axes;
    this.#ground = new Path2D(ground.map(({ path }) => path).join(""));
  }

  /**
   * @param {Required<Box>} view
   * @param {number} pixel How many of the picture's units make one of the screen's pixels.
   */
  look(view, pixel) {
    const [dx, dy] = [HALF_WIDTH_PX * pixel, LETTERS_PX * pixel];
    const inner = {
      x: view.x + dx,
      y: view.y + dy,
      width: view.width - 2 * dx,
      height: view.height - 2 * dy,
    };
    const places = this.#axes ? placesIn(inner, this.#axes, LEAST_GAP_PX * pixel) : [];
    const onGround = places.filter(({ x, y }) => canvas.isPointInPath(this.#ground, x, y));
    this.element.setAttribute("font-size", String(LETTERS_PX * pixel));
    this.#layer.show(
      onGround.map(({ x, y, name }) => ({ key: name, draw: () => svg("text", { x, y }, name) })),
    );
  }
}

/**
 * The places in a box that are worth naming, at least `gap` apart.
 * @param {Required<Box>} box
 * @param {Axes} axes
 * @param {number} gap
 */
function placesIn(box, { x1 = 0, y1 = 0, x2 = 0, y2 = 0, every = 1 }, gap) {
  const shortest = every * Math.min(Math.hypot(x1, y1), Math.hypot(x2, y2));
  const step = every * (STEPS.find((each) => each * shortest >= gap) ?? 0);
  const area = x1 * y2 - x2 * y1;
  if (!step || !area) return [];
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const corners = [box.x, right].flatMap((x) => [box.y, bottom].map((y) => ({ x, y })));
  const firsts = multiplesAmong(corners.map(({ x, y }) => (x * y2 - y * x2) / area), step);
  const seconds = multiplesAmong(corners.map(({ x, y }) => (y * x1 - x * y1) / area), step);
  return firsts
    .flatMap((a) => seconds.map((b) => ({ x: a * x1 + b * x2, y: a * y1 + b * y2, name: `${a}, ${b}` })))
    .filter(({ x, y }) => x >= box.x && x <= right && y >= box.y && y <= bottom);
}

/**
 * From the least of some values to the greatest.
 * @param {number[]} values
 * @param {number} step
 */
function multiplesAmong(values, step) {
  const [low, high] = [Math.ceil(Math.min(...values) / step), Math.floor(Math.max(...values) / step)];
  return Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step);
}
