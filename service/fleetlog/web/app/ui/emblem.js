import { h } from "../core/dom.js";
import { icon } from "./icons.js";

const ICONS = new Map([
  ["space", "hex"],
  ["squadrons", "ships"],
  ["tournament", "trophy"],
]);

/** A rule set's picture, for the left of a `.card.tile`. */
export const emblem = (ruleset) =>
  h("span.emblem", { "data-ruleset": ruleset }, icon(ICONS.get(ruleset) ?? "dice"));
