import { everyPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { isJudge, keysFor, SERVER } from "../core/keyring.js";
import { href } from "../core/router.js";
import { icon } from "../ui/icons.js";
import { titleOf } from "../ui/title.js";
import { t } from "./words.js";

/** For a judge of the whole server, the disputes that await a ruling. Otherwise nothing. */
export async function disputeQueue(signal) {
  const [{ role, token } = {}] = keysFor(SERVER);
  if (!isJudge(role)) return null;
  const disputes = await everyPage("JudgeService/ListDisputes", "disputes", {}, { token, signal });
  const cards = disputes.map((each) => h("li", disputeCard(each)));
  return cards.length > 0 && h("section.stack", h("h2", t("awaiting")), h("ul.grid.plain", cards));
}

function disputeCard({ game, dispute, raised }) {
  return h(
    "a.card.tile",
    { href: href(["replay", game.id, dispute.entry ?? 0]) },
    h("span.emblem.bad", icon("flag")),
    h(
      "div.stack.tight.grow",
      h("h3", titleOf(game)),
      h("p", dispute.seat, ": ", dispute.text),
      h("small.muted", formatTime(raised)),
    ),
  );
}
