// How to win, and what the rules say that the log cites.

import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { ruleTag } from "../entries/working.js";
import { openDialog } from "../ui/dialog.js";
import { report } from "../ui/notices.js";
import { t } from "./words.js";

/** @import { FollowedGame } from "../game/index.js" */
/** @typedef {{ id: string, marks?: string, summary: string }} Rule */

const MARKS = ["S", "R", "H"];

/** @param {FollowedGame} game */
export async function showHelp(game) {
  const { goal } = game.description;
  const line = (/** @type {Rule} */ { id, marks, summary }) =>
    h("li", ruleTag({ rule: id, marks }), " ", summary);
  const { about, rules = [] } = await rulebookOf(game);
  const dialog = openDialog(
    t("help"),
    goal && h("section", h("h3", t("goal")), h("p", goal), h("p.muted", t("worthHint"))),
    h("section", h("h3", t("citations")), h("p", t("citationsHint")), meanings(MARKS)),
    h("details", h("summary", t("rulebook")), h("ul.plain.stack.tight", rules.map(line))),
    about && h("small.muted", about),
  );
  dialog.scrollTo(0, 0);
}

/**
 * Makes a tap on any citation under `root`, such as "5.3 SRH", say what it means.
 * @param {FollowedGame} game
 * @param {HTMLElement} root
 */
export function explainCitations(game, root) {
  root.addEventListener("click", ({ target }) => {
    const citation = /** @type {Element} */ (target).closest(".rule")?.textContent;
    if (citation) showRule(game, citation).catch(report);
  });
}

/**
 * @param {FollowedGame} game
 * @param {string} citation
 */
async function showRule(game, citation) {
  const { rules = [] } = await rulebookOf(game);
  const rule = rules.find(({ id }) => `${citation} `.startsWith(`${id} `));
  if (!rule) return;
  const marks = MARKS.filter((mark) => citation.slice(rule.id.length).includes(mark));
  openDialog(t("rule", { id: rule.id }), h("p", rule.summary), meanings(marks));
}

/** @param {string[]} marks */
const meanings = (marks) =>
  h("ul.plain.muted", marks.map((mark) => h("li", h("span.rule", mark), " ", t(`mark.${mark}`))));

/**
 * @param {FollowedGame} game
 * @returns {Promise<{ about?: string, rules?: Rule[] }>}
 */
async function rulebookOf({ info }) {
  const { rulesets } = await call("GameService/ListRuleSets");
  return rulesets.find((/** @type {{ name: string }} */ { name }) => name === info.ruleset) ?? {};
}
