import { h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { keysFor } from "../core/keyring.js";
import { href } from "../core/router.js";
import { emblem } from "../ui/emblem.js";
import { badge } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { deadline, sides, verdict } from "./standing.js";
import { t } from "./words.js";

/** The seats that this browser holds in a `fleetlog.v1.Game`. */
export function ownSeats(game) {
  const seats = new Set([...keysFor(game.id), game.summary].flatMap((each) => each?.seat ?? []));
  return game.seats.filter((seat) => seats.has(seat));
}

/** A link to a game, with its rule set and how it stands. `nameOf` gives a seat's player. */
export function gameCard(game, { title, turnLabel }, nameOf) {
  const [own, { summary }] = [ownSeats(game), game];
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
      sides(game.seats, own, nameOf, summary),
      h("small.muted", title, " · ", formatTime(game.updated)),
      h(
        "div.row",
        summary && [verdict(own, nameOf, summary), deadline(own, summary)],
        badge(game.setAside ? t("setAside") : game.finished ? t("finished") : progress),
        game.openDisputes && badge(t("disputes", { count: game.openDisputes }), "bad"),
        game.parent && badge(t("fork"), "warn"),
        game.tournament && badge(t("inTournament")),
        own.length > 0 && badge(t("yours", { seats: own.join(", ") }), "info"),
      ),
    ),
  );
}
