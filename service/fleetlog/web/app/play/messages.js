// What a player is told until they have seen it: a judge's decision, and what became of an offer.

import { h } from "../core/dom.js";
import { kept } from "../core/storage.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { t } from "./words.js";

/** @import { FollowedGame } from "../game/index.js" */
/** @import { Told } from "../game/log.js" */

const DECISIONS = ["ruled", "corrected", "undone", "redone"];
const UNMET = ["proposal_declined", "proposal_withdrawn", "proposal_voided"];

/**
 * @param {FollowedGame} game
 * @param {() => void} redraw
 */
export function messages(game, redraw) {
  if (!game.seat) return [];
  const key = `seen.${game.id}`;
  /** @type {number[]} */
  const seen = kept.get(key) ?? [];
  const unseen = [...decisions(game), ...unmetOffer(game)].filter(({ seq }) => !seen.includes(seq));
  return unseen.map(({ seq, sign, lines }) => {
    const dismiss = () => {
      kept.set(key, [...seen, seq]);
      redraw();
    };
    return h(
      "div.notice.info.message",
      { role: "status" },
      icon(sign),
      h("div.grow.at-stake", lines.map((/** @type {string} */ line) => h("p", line))),
      button(t("seen"), dismiss, { class: "small", "data-key": `seen:${seq}` }),
    );
  });
}

/** @param {FollowedGame} game */
function decisions({ log }) {
  return log.flatMap(({ entry: { seq, actor, events = [] }, undone }) => {
    const isDecision = events.some((/** @type {Told} */ { name }) => DECISIONS.includes(name));
    const lines = events.map((/** @type {Told} */ { sentence }) => sentence);
    return isDecision && !actor.seat && !undone ? { seq, sign: "scales", lines } : [];
  });
}

/**
 * The latest offer, if it came to nothing and the visitor has done nothing since.
 * @param {FollowedGame} game
 */
function unmetOffer({ log, held }) {
  const entries = log.map(({ entry }) => entry);
  /** @type {(entry: { events?: Told[] }, names: string[]) => Told | undefined} */
  const among = ({ events = [] }, names) => events.find(({ name }) => names.includes(name));
  const isOwn = (/** @type {any} */ { actor }) => held.some(({ seat }) => seat === actor.seat);
  const end = entries.findLast((entry) => among(entry, UNMET));
  const fate = end && among(end, UNMET);
  if (!fate || entries.some((entry) => entry.seq > end.seq && isOwn(entry))) return [];
  // Whoever declined or withdrew it knows that.
  if (isOwn(end) && fate.name !== "proposal_voided") return [];
  const offer = entries.findLast((entry) => entry.seq < end.seq && among(entry, ["proposed"]));
  const lines = [offer && among(offer, ["proposed"])?.sentence, fate.sentence].filter(Boolean);
  return [{ seq: end.seq, sign: "warning", lines }];
}
