import { h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { keysFor } from "../core/keyring.js";
import { href } from "../core/router.js";
import { emblem } from "../ui/emblem.js";
import { badge } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { sides, verdict } from "./standing.js";
import { t } from "./words.js";

/** A link to a `fleetlog.v1.Game`, with its rule set and how it stands. */
export function gameCard(game, { title, turnLabel }, summary) {
  const seats = new Set([...keysFor(game.id), summary].flatMap((each) => each?.seat ?? []));
  const own = game.seats.filter((seat) => seats.has(seat));
  // A player comes back for the result, and anyone else to look through the game.
  const path = game.finished && !own.length ? ["replay", game.id, game.seq ?? 0] : ["game", game.id];
  const progress = t("turn", { name: turnLabel.toLowerCase(), turn: game.turn ?? 1 });
  return h(
    "a.card.tile",
    { href: href(path), "data-key": `game:${game.id}` },
    emblem(game.ruleset),
    h(
      "div.stack.tight.grow",
      h("h3", titleOf(game)),
      sides(game.seats, own, summary),
      h("small.muted", title, " · ", formatTime(game.updated)),
      h(
        "div.row",
        summary && verdict(own, summary),
        badge(game.finished ? t("finished") : progress),
        game.openDisputes && badge(t("disputes", { count: game.openDisputes }), "bad"),
        game.parent && badge(t("fork"), "warn"),
        game.tournament && badge(t("inTournament")),
        own.length > 0 && badge(t("yours", { seats: own.join(", ") }), "info"),
      ),
    ),
  );
}
