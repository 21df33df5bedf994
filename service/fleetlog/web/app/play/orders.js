// The server's legal actions, sorted out for a player: one order for each thing to do, filed under
// the piece that does it.

import { isCommon } from "./commands.js";

/**
 * @typedef {object} Order
 * @property {string} key The same from one list to the next.
 * @property {string} name
 * @property {object} fields A complete, legal command.
 * @property {object} fixed The fields that are not open to choice.
 * @property {object[]} choices
 * @property {string} [piece] The piece on the board that carries it out.
 * @property {string} [concerns] The piece or group whose tap starts it, if no one piece does it.
 * @property {boolean} [secondary] Its places and targets are lit only once it is chosen.
 */

/** @returns {Order[]} */
export function ordersFrom(actions) {
  const byKind = new Map();
  for (const action of actions.filter((each) => !isCommon(each))) {
    const { name, fields, choices } = action;
    const isFixed = ([field]) => !choices.some((choice) => choice.field === field);
    const fixed = Object.fromEntries(Object.entries(fields).filter(isFixed));
    const kind = JSON.stringify([name, fixed]);
    const alike = byKind.get(kind) ?? byKind.set(kind, []).get(kind);
    if (alike.some((order) => absorb(order, choices))) continue;
    alike.push({ ...action, key: `${kind}${alike.length}`, fixed });
  }
  return [...byKind.values()].flat();
}

/** The server splits a long list of options over several actions. This joins them again. */
function absorb(order, choices) {
  if (choices.length !== order.choices.length) return false;
  const differing = choices.filter((choice, index) => !same(choice, order.choices[index]));
  const [more] = differing;
  const mine = order.choices[choices.indexOf(more)];
  if (differing.length !== 1 || !more.oneOf || !mine.oneOf || more.field !== mine.field)
    return false;
  const joined = { ...mine, oneOf: { options: [...mine.oneOf.options, ...more.oneOf.options] } };
  order.choices = order.choices.map((choice) => (choice === mine ? joined : choice));
  return true;
}

export const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

export const optionsOf = ({ oneOf, someOf }) => (oneOf ?? someOf)?.options ?? [];

/** An order that the player is filling in. */
export class Draft {
  /** @param {Order} order */
  constructor(order, values = {}) {
    this.order = order;
    this.values = values;
  }

  /** A choice with one option is made already. So is any other, unless it is made on the board. */
  valueOf(choice) {
    if (Object.hasOwn(this.values, choice.field)) return this.values[choice.field];
    const isOpen = choice.within || (hasSpots(choice) && optionsOf(choice).length > 1);
    return isOpen ? undefined : this.order.fields[choice.field];
  }

  /** The option that a choice stands at. */
  optionOf(choice) {
    const value = this.valueOf(choice);
    return value === undefined ? undefined : optionsOf(choice).find((o) => same(o.value, value));
  }

  /** The command, once nothing is left to choose. */
  get command() {
    const { name, fields, choices } = this.order;
    const chosen = choices.map((choice) => [choice.field, this.valueOf(choice)]);
    if (chosen.some(([, value]) => value === undefined)) return null;
    return { [name]: { ...fields, ...Object.fromEntries(chosen) } };
  }

  /** The same choices in a newer list of orders, as far as they are still on offer. */
  within(orders) {
    const order = orders.find(({ key }) => key === this.order.key);
    const stays = ([field, value]) => {
      const choice = order.choices.find((each) => each.field === field);
      const isOffered = (each) => optionsOf(choice).some((option) => same(option.value, each));
      if (choice?.someOf) return value.length <= choice.someOf.most && value.every(isOffered);
      return choice && (!choice.oneOf || isOffered(value));
    };
    return order && new Draft(order, Object.fromEntries(Object.entries(this.values).filter(stays)));
  }
}

export const hasSpots = (choice) => choice.oneOf?.options?.some(({ spot }) => spot) ?? false;
