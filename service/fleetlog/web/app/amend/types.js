// The shapes that this folder's modules pass around.

/**
 * The part of game/index.js's followed game that is used here.
 * @typedef {object} Game
 * @property {number} seq
 * @property {string} [seat]
 * @property {{ seats: string[] }} info
 * @property {{ mayAmend?: boolean, dice?: string, proposal?: { seq: number } }} situation
 * @property {import("../forms/description.js").Description} description
 * @property {(method: string, request: object) => Promise<any>} ask
 * @property {(command: object, how: object) => Promise<any>} play
 */

/** @typedef {{ name: string, sentence: string }} GameEvent */
/** @typedef {{ faces?: number[], sides: number, sentence: string, typedBy?: string }} Roll */
/** @typedef {{ seq?: number, actor: object, rolls?: Roll[], events?: GameEvent[] }} Entry */

export {};
