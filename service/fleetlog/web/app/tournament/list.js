// The tournaments that any of this browser's tokens open, and the public ones.

import { everyPage } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { allKeys } from "../core/keyring.js";
import { href } from "../core/router.js";
import { linkButton } from "../ui/controls.js";
import { emblem } from "../ui/emblem.js";
import { badge, emptyState } from "../ui/notices.js";
import { titleOf } from "./event.js";
import { t } from "./words.js";

export async function showList({ root, signal, setTitle }) {
  setTitle(t("tournaments"));
  const cards = (await gather(signal)).map((tournament) => h("li", card(tournament)));
  const create = linkButton(t("newTournament"), href(["tournaments", "new"]), {
    kind: "primary",
    icon: "plus",
  });
  fill(
    root,
    h("div.row.spread", h("h1", t("tournaments")), create),
    cards.length ? h("ul.grid.plain", cards) : emptyState("trophy", t("none"), h("p", t("pitch"))),
  );
}

/** How far a tournament has come, and its size. */
export function statusBadges({ round, plannedRounds, ended, playerCount = 0 }) {
  const playing = round && badge(t("roundOf", { round, rounds: plannedRounds }), "good");
  return [
    ended ? badge(t("ended")) : playing || badge(t("notStarted"), "info"),
    badge(t("playerCount", { count: playerCount })),
  ];
}

async function gather(signal) {
  const listed = (token) =>
    everyPage("TournamentService/ListTournaments", "tournaments", {}, { token, signal }).catch(
      (error) => (error.code === "unauthenticated" ? [] : Promise.reject(error)),
    );
  const tokens = allKeys().flatMap((key) => (key.role === "seat" ? [] : key.token));
  const found = (await Promise.all([null, ...tokens].map(listed))).flat();
  return [...new Map(found.map((each) => [each.id, each])).values()].sort(
    (a, b) => new Date(b.created) - new Date(a.created),
  );
}

function card(tournament) {
  return h(
    "a.card.tile",
    { href: href(["tournament", tournament.id]) },
    emblem("tournament"),
    h(
      "div.stack.tight.grow",
      h("h3", titleOf(tournament)),
      h("small.muted", t(tournament.system), " · ", formatTime(tournament.created)),
      h("div.row", statusBadges(tournament)),
    ),
  );
}
