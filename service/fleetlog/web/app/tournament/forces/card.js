// A player's forces on their own page: what is handed in, and which list they will play.

import { h } from "../../core/dom.js";
import { button, linkButton } from "../../ui/controls.js";
import { t } from "./words.js";
import { listChoices } from "./lists.js";

/** @import { Tournament } from "../messages.js" */

/**
 * It is empty where nobody brings a force.
 * @param {Tournament} event
 */
export function forceCard(event) {
  const pick = () => {
    const player = event.player(event.me);
    return { player, terms: event.forces, choices: listChoices(event, player) };
  };
  return event.view(h("section.card.stack.tight"), pick, ({ player, terms, choices }) => {
    const { id, lists = [], openLists = [] } = player;
    if (!terms.taken || lists.length + openLists.length === 0) return null;
    const most = terms.lists ?? 1;
    const handedIn = most > 1 ? t("listsHandedIn", { count: lists.length, most }) : t("ownHandedIn");
    const look = { icon: "ships", kind: lists.length > 0 ? undefined : "primary" };
    return [
      h("p", lists.length > 0 ? handedIn : t("wanted")),
      terms.sealedNow && h("small.muted", t("sealed")),
      linkButton(t("myForce"), event.href("force", id), look),
      choices.map(({ round, list, choose }) =>
        button(t("chosenFor", { round, list }), choose, { icon: "edit" }),
      ),
    ];
  });
}
