import { everyPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { allKeys, isJudge, SERVER } from "../core/keyring.js";
import { href } from "../core/router.js";
import { t as logWords } from "../entries/words.js";
import { icon } from "../ui/icons.js";
import { badge } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { t } from "./words.js";

/** The disputes that await a ruling, in every game that this browser may judge. Forks come last. */
export async function disputeQueue(signal) {
  const keys = allKeys().filter(({ role }) => isJudge(role));
  const everywhere = keys.find(({ scope }) => scope === SERVER);
  const list = ({ token }) =>
    everyPage("JudgeService/ListDisputes", "disputes", {}, { token, signal }).catch((error) => {
      // A revoked link must not hide the other games' disputes.
      if (error.code !== "unauthenticated") throw error;
      return [];
    });
  const found = (await Promise.all((everywhere ? [everywhere] : keys).map(list))).flat();
  const disputes = [...new Map(found.map((it) => [`${it.game.id}/${it.dispute.seq}`, it])).values()];
  disputes.sort((a, b) => Boolean(a.game.parent) - Boolean(b.game.parent));
  const cards = disputes.map((each) => h("li", disputeCard(each)));
  return cards.length > 0 && h("section.stack", h("h2", t("awaiting")), h("ul.grid.plain", cards));
}

function disputeCard({ game, dispute, raised }) {
  return h(
    "a.card.tile",
    { href: href(["replay", game.id, dispute.entry ?? 0]) },
    game.parent ? h("span.emblem", icon("fork")) : h("span.emblem.bad", icon("flag")),
    h(
      "div.stack.tight.grow",
      h("h3", titleOf(game)),
      game.parent && h("div", badge(logWords("ofAFork"), "warn")),
      h("p", dispute.seat, ": ", dispute.text),
      h("small.muted", formatTime(raised)),
    ),
  );
}
