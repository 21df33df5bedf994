// The messages of force_service.proto, as JSON, and the documents that they carry.

/** @import { Field } from "../forms/fields.js" */

/** @typedef {Record<string, any>} Item A ship, a squadron or any other record in a force. */
/** @typedef {Item & { ruleset: string, name?: string }} Force */
/** @typedef {Record<string, any>} Table A scenario with no forces. */
/** @typedef {{ field?: string, message: string, rule?: string }} Problem */

/**
 * @typedef {object} Check
 * @property {string} [points]
 * @property {Record<string, string>} [costs]
 * @property {string} [pointsLimit]
 * @property {Problem[]} [problems]
 * @property {Problem[]} [warnings]
 */

/**
 * The reply to DescribeForces.
 * @typedef {object} ForceForm
 * @property {Field[]} fields
 * @property {{ label: string, about?: string, lists: string[], item: string }[]} [classes]
 * @property {string[]} [idLists]
 * @property {Record<string, string>} [references]
 * @property {{ name: string, label: string }[]} [terrainKinds]
 * @property {Field[]} [terrainFields]
 * @property {string[]} [sizeOptions]
 */

/** @typedef {{ name: string, label: string, about?: string, scenario: string }} Sample */
/** @typedef {{ name: string, title: string, about?: string, playable?: boolean, samples?: Sample[] }} RuleSet */

/**
 * Where a force is to play. With no seat it must suit either.
 * @typedef {{ table?: Table, seat?: string }} Venue
 */

export {};
