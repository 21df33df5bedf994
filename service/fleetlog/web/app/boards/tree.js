import { h } from "../core/dom.js";

/** Any JSON state, as nested lists. */
export const stateTree = (state) => h("div.card.state-tree", branch(state));

function branch(value) {
  if (!isNested(value)) return Array.isArray(value) ? value.join(", ") : String(value ?? "—");
  return h(
    "dl",
    Object.entries(value).map(([key, each]) => [h("dt", key), h("dd", branch(each))]),
  );
}

const isObject = (value) => typeof value === "object" && value !== null;
const isNested = (value) => (Array.isArray(value) ? value.some(isObject) : isObject(value));
