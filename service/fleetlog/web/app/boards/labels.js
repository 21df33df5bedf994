// Names and tags. They shrink less than the map does, and only those that can be read are drawn.

import { svg } from "../core/dom.js";
import { colour } from "./brush.js";
import { Layer } from "./layer.js";
import { translate } from "./messages.js";

/** @import { Brush } from "./brush.js" */
/** @import { Box, Shape } from "./messages.js" */

/**
 * A name, or a row of tags. It is drawn with letters `LETTERS` high, and then scaled.
 * @typedef {object} Label
 * @property {string} key
 * @property {() => Element} draw
 * @property {number} x
 * @property {number} y
 * @property {number} scale
 * @property {number} width
 * @property {number} height
 * @property {boolean} givesWay
 */

const LETTERS = 12;
const PILL = { height: 15.5, padding: 7, gap: 2 };
const NAME_HEIGHT = 10;
const LONGEST_NAME = 14;
// With more than this in view, they are too small and too close to read.
const MOST_LABELS = 400;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
ruler.font = `600 ${LETTERS}px ${getComputedStyle(document.body).fontFamily}`;

export class Labels {
  #layer = new Layer("g.labels.overlay");
  /** @type {Label[]} */
  #labels = [];

  element = this.#layer.element;

  /**
   * @param {Shape[]} shapes
   * @param {Brush} brush
   * @param {Set<string>} ids Names that may be cut short, since a tap gives them in full.
   */
  take(shapes, brush, ids) {
    /** @type {Map<string, Shape[]>} */
    const rows = new Map();
    const names = [];
    for (const shape of shapes) {
      const point = translate(shape);
      if (shape.ink === "INK_CAPTION") names.push(name(shape, brush, ids));
      else rows.set(point, [...(rows.get(point) ?? []), shape]);
    }
    this.#labels = [...Array.from(rows.values(), (row) => tags(row, brush)), ...names];
  }

  /**
   * Leaves out each name that would run into a tag or an earlier name. Zooming in makes room.
   * @param {Required<Box>} view
   * @param {number} boost How much larger than the map they are drawn.
   */
  look(view, boost) {
    const boxOf = (/** @type {Label} */ { x, y, scale, ...size }) => {
      const [width, height] = [size.width * scale * boost, size.height * scale * boost];
      return { x: x - width / 2, y: y - height / 2, width, height };
    };
    const inView = this.#labels.filter((label) => overlap(boxOf(label), view));
    /** @type {Required<Box>[]} */
    const taken = [];
    const shown = [];
    for (const label of inView.length > MOST_LABELS ? [] : inView) {
      const box = boxOf(label);
      if (label.givesWay && taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      shown.push(label);
    }
    for (const [index, element] of this.#layer.show(shown).entries()) {
      const transform = `${translate(shown[index])} scale(${shown[index].scale * boost})`;
      if (element.getAttribute("transform") !== transform) {
        element.setAttribute("transform", transform);
      }
    }
  }
}

/**
 * Tags side by side, about the origin.
 * @param {Shape[]} row
 * @param {Brush} brush
 * @returns {Label}
 */
export function tags(row, brush) {
  const [{ x = 0, y = 0, size = 0 }] = row;
  const widths = row.map(({ text = "" }) =>
    Math.max(ruler.measureText(text).width + PILL.padding, PILL.height),
  );
  const width = widths.reduce((sum, each) => sum + PILL.gap + each);
  const { height } = PILL;
  const draw = () => {
    let left = -width / 2;
    const pills = row.map((shape, index) => {
      const paint = brush.paintOf(shape);
      const box = { x: left, y: -height / 2, width: widths[index], height, rx: height / 2 };
      left += box.width + PILL.gap;
      return svg(
        "g.pill",
        { class: [brush.tint(shape.seat), shape.ink === "INK_ALERT" && "alarm"] },
        svg("rect", { ...box, fill: paint?.fill && colour(paint.fill) }),
        svg(
          "text",
          { x: box.x + box.width / 2, fill: paint?.stroke && colour(paint.stroke) },
          shape.text,
        ),
      );
    });
    return svg("g", pills);
  };
  return {
    key: brush.keyOf(row),
    draw,
    x,
    y,
    scale: size / LETTERS,
    width,
    height,
    givesWay: false,
  };
}

/**
 * @param {Shape} shape
 * @param {Brush} brush
 * @param {Set<string>} ids
 * @returns {Label}
 */
function name(shape, brush, ids) {
  const { text = "", x = 0, y = 0, size = 0 } = shape;
  const letters = [...text];
  const isLong = letters.length > LONGEST_NAME && ids.has(text);
  const words = isLong ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : text;
  return {
    key: brush.keyOf([shape]),
    draw: () => svg("text.caption", { class: brush.tint(shape.seat) }, words),
    x,
    y,
    scale: size / LETTERS,
    width: ruler.measureText(words).width,
    height: NAME_HEIGHT,
    givesWay: true,
  };
}

/**
 * @param {Required<Box>} a
 * @param {Required<Box>} b
 */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
