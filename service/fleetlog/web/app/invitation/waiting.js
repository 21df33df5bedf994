// The open invitations that this browser has seen, so that Home can lead back to them.

import { h } from "../core/dom.js";
import { href } from "../core/router.js";
import { kept } from "../core/storage.js";
import { isRefusal } from "../forces/calls.js";
import { emblem } from "../ui/emblem.js";
import { ask, isOpen } from "./calls.js";
import { t } from "./words.js";

/** @import { Invitation } from "./calls.js" */

/** @returns {string[]} */
const seen = () => kept.get("waiting") ?? [];

/** @type {(game: string, isWaiting: boolean) => void} */
export function noteWaiting(game, isWaiting) {
  kept.set("waiting", [...(isWaiting ? [game] : []), ...seen().filter((other) => other !== game)]);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<?HTMLElement>} Null if there are none.
 */
export async function waitingGames(signal) {
  const read = async (/** @type {string} */ game) => {
    try {
      const invitation = await ask("GetInvitation", { game }, { signal });
      if (isOpen(invitation)) return [invitation];
    } catch (error) {
      if (!isRefusal(error) || error.retry) throw error;
    }
    noteWaiting(game, false);
    return [];
  };
  const open = (await Promise.all(seen().map(read))).flat();
  if (open.length === 0) return null;
  return h("section.stack", h("h2", t("waitingGames")), h("ul.grid.plain", open.map(card)));
}

/** @param {Invitation} invitation */
function card({ game, ruleset, title, sides, you }) {
  const isMyTurn = sides.some(({ seat, ready }) => seat === you && !ready);
  const words = [
    h("strong", title || t("invitation")),
    h("small.muted", t(isMyTurn ? "bringYours" : "awaited")),
  ];
  const link = { href: href(["invitation", game]) };
  return h("li", h("a.card.tile", link, emblem(ruleset), h("span.stack.tight.grow", words)));
}
