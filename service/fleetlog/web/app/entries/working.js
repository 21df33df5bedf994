// Why an entry came out as it did.

import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "./words.js";

const CHANGES_IN_VIEW = 8;

/** @returns {Promise<object>} A `fleetlog.v1.ExplainEntryResponse`. */
export const explain = (game, seq, options) =>
  call("JudgeService/ExplainEntry", { game, seq }, options);

/** An entry's rules, dice, modifiers and changes. */
export function workingOf({ rules = [], sources = [], modifiers = [], changes }) {
  const part = (title, ...body) => h("section", h("h3.label", t(title)), body);
  const parts = [
    rules.length > 0 &&
      part("rules", h("ul.plain", rules.map(ruleLine)), h("small.muted", t("marks"))),
    sources.length > 0 && part("dice", [...new Set(sources)].map((source) => h("p", source))),
    modifiers.length > 0 && part("modifiers", h("ul.plain", modifiers.map(modifierLine))),
    part("changed", changesTable(changes)),
  ];
  return h("div.working", parts);
}

/** A rule's id and marks, as in "B6 SR". */
export const ruleTag = ({ rule, marks }) => h("span.rule", [rule, marks].join(" ").trim());

/**
 * A `fleetlog.v1.Changes`. Beyond the first few, they are folded away.
 * @param {{ changes?: object[], more?: number }} [found]
 */
export function changesTable({ changes = [], more } = {}, headings = [t("before"), t("after")]) {
  if (!changes.length) return h("p.muted", t("nothing"));
  const row = ({ label, beforeWords, afterWords }) =>
    h("tr", h("th", { scope: "row" }, label), h("td", beforeWords), h("td", afterWords));
  const head = () => h("thead", h("tr", h("td"), headings.map((heading) => h("th", heading))));
  const table = (rows) => h("table.changes", head(), h("tbody", rows.map(row)));
  const rest = changes.slice(CHANGES_IN_VIEW);
  return [
    table(changes.slice(0, CHANGES_IN_VIEW)),
    rest.length > 0 && h("details", h("summary", t("more", { count: rest.length })), table(rest)),
    more && h("p.muted", t("unlisted", { count: more })),
  ];
}

const ruleLine = ({ id, marks, summary }) => h("li", ruleTag({ rule: id, marks }), " ", summary);
const modifierLine = ({ sentence }) => h("li", sentence);
