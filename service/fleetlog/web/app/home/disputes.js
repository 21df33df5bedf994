import { everyPage } from "../core/api.js";
import { h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { allKeys, isJudge, SERVER } from "../core/keyring.js";
import { href } from "../core/router.js";
import { persist, until } from "../core/waiting.js";
import { t as logWords } from "../entries/words.js";
import { icon } from "../ui/icons.js";
import { badge, report } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { renew } from "./renew.js";
import { t } from "./words.js";

const LEAST_MS = 500;

/**
 * The disputes that await a ruling, in every game that this browser may judge. They are read again
 * when the shelf tells of a game that has one, or had.
 */
export async function disputeQueue(shelf, signal) {
  const queue = h("section.stack");
  let [disputed, isStale, isReading] = [new Set(), false, true];
  const changed = new Set();
  async function read() {
    isStale = false;
    changed.clear();
    const disputes = await openDisputes(signal);
    disputed = new Set(disputes.map(({ game }) => game.id));
    // A dispute may have been closed while it was being read.
    isStale ||= [...disputed].some((id) => changed.has(id));
    const cards = disputes.map((each) => h("li", disputeCard(each)));
    renew(queue, cards.length > 0 && [h("h2", t("awaiting")), h("ul.grid.plain", cards)]);
    queue.hidden = cards.length === 0;
  }
  async function readWhileStale() {
    isReading = true;
    try {
      while (isStale && !signal.aborted) {
        await persist(read, signal);
        await until([], { ms: LEAST_MS, signal });
      }
    } finally {
      isReading = false;
    }
  }
  shelf.onChange((games, isPartial) => {
    isStale ||= Boolean(isPartial);
    for (const game of games) {
      changed.add(game.id);
      isStale ||= Boolean(game.openDisputes) || disputed.has(game.id);
    }
    if (isStale && !isReading) readWhileStale().catch(report);
  });
  await read();
  readWhileStale().catch(report);
  return queue;
}

/** Forks come last. */
async function openDisputes(signal) {
  const keys = allKeys().filter(({ role }) => isJudge(role));
  const everywhere = keys.find(({ scope }) => scope === SERVER);
  const list = ({ token }) =>
    everyPage("JudgeService/ListDisputes", "disputes", {}, { token, signal }).catch((error) => {
      // A revoked link or a deleted game must not hide the other games' disputes.
      if (!["unauthenticated", "not_found"].includes(error.code)) throw error;
      return [];
    });
  const found = (await Promise.all((everywhere ? [everywhere] : keys).map(list))).flat();
  const disputes = [...new Map(found.map((it) => [`${it.game.id}/${it.dispute.seq}`, it])).values()];
  return disputes.sort((a, b) => Boolean(a.game.parent) - Boolean(b.game.parent));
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
