// Asks the server which corrections would mend an entry, and shows what they would do.

import { Basis } from "../core/basis.js";
import { fill, h } from "../core/dom.js";
import { forPeople, Refusal } from "../core/refusal.js";
import { notice, report } from "../ui/notices.js";
import { consequencesOf, listConsequences } from "./consequences.js";
import { t } from "./words.js";

/** @import { Game, GameEvent, Roll } from "./types.js" */
/**
 * A `fleetlog.v1.SuggestAmendmentResponse`.
 * @typedef {object} Suggestion
 * @property {number} [seq]
 * @property {{ message: string }} [refusal]
 * @property {Roll[]} [rolls]
 * @property {GameEvent[]} [events]
 * @property {{ count: number, sides: number }} [dice]
 * @property {string} [diceSentence]
 * @property {number[]} [dropped]
 * @property {{ json: string }[]} [corrections]
 * @property {boolean} [partial]
 */

/** @type {(game: Game, request: object) => Promise<Suggestion & Record<string, any>>} */
export const suggest = (game, request) => game.ask("JudgeService/SuggestAmendment", request);

/** @type {(found: Suggestion) => object[]} */
const correctionsOf = ({ corrections = [] }) => corrections.map(({ json }) => JSON.parse(json));

/**
 * @param {Game} game
 * @param {(found: Suggestion) => void} onAnswer Hears only the answer to the latest question.
 */
export function suggestionView(game, onAnswer) {
  const element = h("div.stack.tight", { role: "status" });
  /** @type {object | undefined} */
  let asked;
  /** @type {{ request: object, found: Suggestion } | undefined} */
  let shown;

  /** @param {object} request */
  async function answer(request) {
    const found = await suggest(game, request);
    const corrections = correctionsOf(found);
    const follows = corrections.length > 0 && (await listConsequences(game, { amend: { corrections } }));
    if (asked !== request) return;
    shown = { request, found };
    fill(element, told(found, follows && consequencesOf(follows, game.info.seats)));
    onAnswer(found);
  }

  return {
    element,

    /** @param {object} [request] Without one, the player has yet to say what was wrong. */
    ask(request) {
      if (request && JSON.stringify(request) === JSON.stringify(asked)) return;
      [asked, shown] = [request, undefined];
      fill(element, h("p.muted", t(request ? "workingOut" : "changeSomething")));
      if (request) answer(request).catch(report);
    },

    /** What is shown, and a basis that is stale once the server would suggest anything else. */
    read() {
      const corrections = shown ? correctionsOf(shown.found) : [];
      if (!shown || corrections.length === 0) {
        throw new Refusal({ code: "invalid", message: t("nothingToPropose") });
      }
      const { request, found } = shown;
      const again = async () => correctionsOf(await suggest(game, request));
      return { corrections, basis: new Basis(corrections, again, { seq: found.seq ?? 0 }) };
    },
  };
}

/** @type {(found: Suggestion, follows: HTMLElement | false) => import("../core/dom.js").Child} */
function told({ refusal, dice, diceSentence, events = [], dropped, partial }, follows) {
  if (refusal) return notice("warn", forPeople(refusal).message);
  if (dice) return notice("info", t("moreDice"), " ", diceSentence);
  return [
    events.length > 0 && h("h3.label", t("shouldHaveBeen")),
    events.map(({ sentence }) => h("p", sentence)),
    follows && [h("h3.label", t("willChange")), follows],
    dropped && h("p.muted", t("dropped", { seqs: dropped.join(", ") })),
    partial ? notice("warn", t("partial")) : !follows && notice("info", t("noDifference")),
  ];
}
