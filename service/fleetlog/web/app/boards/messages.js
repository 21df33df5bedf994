// The messages of picture.proto, as JSON. A field that is zero, false or empty is left out.

/** @typedef {{ x?: number, y?: number }} Point */
/** @typedef {Point & { width: number, height: number }} Box */
/** @typedef {Point & { name?: string, facing?: number }} Spot */
/** @typedef {{ x1?: number, y1?: number, x2?: number, y2?: number, shot?: boolean }} Trace */
/** @typedef {{ x1?: number, y1?: number, x2?: number, y2?: number, every?: number }} Axes */
/** @typedef {{ text?: string, tone?: string }} Fact */
/** @typedef {{ subject?: string, text?: string, seat?: string, done?: number, total?: number }} Footnote */

/**
 * @typedef {object} Paint
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {number[]} [dash]
 * @property {number} [fillOpacity]
 * @property {number} [strokeOpacity]
 * @property {string[]} [shading]
 * @property {string} [glow]
 * @property {boolean} [clipped]
 */

/**
 * @typedef {object} Shape
 * @property {string} ink
 * @property {number} [paint]
 * @property {string} [seat]
 * @property {string} [path]
 * @property {string} [text]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [size]
 */

/**
 * @typedef {object} Card
 * @property {string} [kind]
 * @property {Fact[]} [badges]
 * @property {{ name?: string, value?: string }[]} [stats]
 * @property {Fact[]} [lines]
 * @property {boolean} [lost]
 */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} [seat]
 * @property {Shape[]} [shapes]
 * @property {string} [outline]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [facing]
 * @property {string} [group]
 * @property {Card} [card]
 */

/**
 * @typedef {object} Picture
 * @property {Box} box
 * @property {Box} [bounds]
 * @property {number} cell
 * @property {string} backdrop
 * @property {{ width: number, height: number, lines?: Shape[] }} [grid]
 * @property {Shape[]} [scenery]
 * @property {Piece[]} [pieces]
 * @property {Piece[]} [groups]
 * @property {Shape[]} [overlay]
 * @property {Shape[]} [labels]
 * @property {Paint[]} [paints]
 * @property {string} spot
 * @property {Footnote[]} [notes]
 * @property {{ text?: string, sample?: Shape[] }[]} [legend]
 * @property {boolean} [schematic]
 * @property {Axes} [axes]
 */

/** @typedef {{ picture?: Picture, state?: { json?: string } }} Situation */

const PIXELS_IN_CELL = 52;

/**
 * How many of a picture's units make a pixel, at a zoom that is comfortable for a finger.
 * @param {Picture} picture
 */
export const pixelOf = ({ cell }) => cell / PIXELS_IN_CELL;

/** @param {Point} point */
export const translate = ({ x = 0, y = 0 }) => `translate(${x} ${y})`;
