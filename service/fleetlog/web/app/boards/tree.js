import { h } from "../core/dom.js";

/** Any JSON state, as nested lists, in the rule set's words where it has them. */
export const stateTree = (state, labels) => h("div.card.state-tree", branch(state, labels));

function branch(value, labels, field = "") {
  const told = (each) => labels.get(`${field}.${each}`) ?? String(each ?? "—");
  if (!isNested(value)) return Array.isArray(value) ? value.map(told).join(", ") : told(value);
  const item = labels.get(`${field}.*`);
  const row = ([key, each]) =>
    item
      ? [h("dt", item.split("{id}").join(key)), h("dd", branch(each, labels))]
      : [h("dt", labels.get(key) ?? key), h("dd", branch(each, labels, key))];
  return h("dl", Object.entries(value).map(row));
}

const isObject = (value) => typeof value === "object" && value !== null;
const isNested = (value) => (Array.isArray(value) ? value.some(isObject) : isObject(value));
