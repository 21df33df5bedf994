// What the server says of a rule set. Every label that depends on the rules comes from here.

import { valueLabel } from "./fields.js";
import { t } from "./words.js";

/** @import { Field, Values } from "./fields.js" */
/** @typedef {{ name: string, label: string, fields?: Field[], help?: string, emphasis?: string }} Tag */

export const DESCRIBE = "DescriptionService/DescribeRuleSet";

/**
 * The fields of a scenario's key `options`.
 * @param {{ options?: Field[] }} reply To DescribeRuleSet.
 */
export const ruleOptionsOf = ({ options = [] }) =>
  options.find(({ name }) => name === "options")?.parts ?? [];

export class Description {
  #commands;
  #events;

  /**
   * @param {object} reply To DescribeRuleSet.
   * @param {string} reply.turnLabel
   * @param {Tag[]} reply.commands
   * @param {Tag[]} reply.events
   * @param {Record<string, string>} [reply.stateLabels]
   * @param {string} [reply.goal]
   */
  constructor({ turnLabel, commands, events, stateLabels = {}, goal = "" }) {
    this.goal = goal;
    this.turnLabel = turnLabel;
    this.stateLabels = new Map(Object.entries(stateLabels));
    this.#commands = new Map(commands.map((tag) => [tag.name, tag]));
    this.#events = new Map(events.map((tag) => [tag.name, tag]));
  }

  /** @param {string} command */
  has(command) {
    return this.#commands.has(command);
  }

  /** @param {string} name */
  commandLabel(name) {
    return this.#commands.get(name)?.label ?? name;
  }

  /** @param {string} name */
  commandHelp(name) {
    return this.#commands.get(name)?.help;
  }

  /** @param {string} event */
  emphasis(event) {
    return this.#events.get(event)?.emphasis;
  }

  /** @param {string} name */
  eventLabel(name) {
    return this.#events.get(name)?.label ?? name;
  }

  /**
   * @param {string} command
   * @param {string} name
   * @returns {Field}
   */
  field(command, name) {
    const found = this.#commands.get(command)?.fields?.find((field) => field.name === name);
    return found ?? { kind: "KIND_TEXT", name, label: name };
  }

  /**
   * As in "Round 2 of 10".
   * @param {number} turn
   * @param {number} [last]
   */
  turnName(turn, last) {
    return t(last ? "turnOf" : "turn", { name: this.turnLabel, turn, last });
  }

  /**
   * As in "Fire: battery". The piece's own name is left out, since its card is above.
   * @param {{ name: string, fixed: Values, piece?: string }} order
   */
  orderLabel({ name, fixed, piece }) {
    return this.#titled(name, fixed, (value) => value !== piece);
  }

  /**
   * A whole command in a line, by the names in it.
   * @param {Record<string, Values>} command
   */
  summary(command) {
    const [[name, fields]] = Object.entries(command);
    return this.#titled(name, { ...fields, reason: "" }, (value) => typeof value === "string");
  }

  /**
   * @param {string} command
   * @param {Values} values
   * @param {(value: unknown) => boolean} isWanted
   */
  #titled(command, values, isWanted) {
    const details = Object.entries(values)
      .filter(([, value]) => value !== null && value !== false && isWanted(value))
      .map(([name, value]) => {
        const field = this.field(command, name);
        return value === true ? field.label : valueLabel(field, value);
      })
      .filter(Boolean);
    const label = this.commandLabel(command);
    return details.length > 0 ? `${label}: ${details.join(", ")}` : label;
  }
}
