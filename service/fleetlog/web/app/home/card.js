import { h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { keysFor } from "../core/keyring.js";
import { href } from "../core/router.js";
import { emblem } from "../ui/emblem.js";
import { badge } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { t } from "./words.js";

/** A link to a `fleetlog.v1.Game`, with its rule set and status. */
export function gameCard(game, { title, turnLabel }) {
  const seats = new Set(keysFor(game.id).flatMap((key) => key.seat ?? []));
  const progress = t("turn", { name: turnLabel.toLowerCase(), turn: game.turn ?? 1 });
  return h(
    "a.card.tile",
    { href: href([game.finished ? "replay" : "game", game.id]) },
    emblem(game.ruleset),
    h(
      "div.stack.tight.grow",
      h("h3", titleOf(game)),
      h("small.muted", title, " · ", formatTime(game.updated)),
      h(
        "div.row",
        game.finished ? badge(t("finished")) : badge(progress, "good"),
        game.openDisputes && badge(t("disputes", { count: game.openDisputes }), "bad"),
        game.parent && badge(t("fork"), "warn"),
        game.tournament && badge(t("inTournament")),
        seats.size > 0 && badge(t("yours", { seats: [...seats].join(", ") }), "info"),
      ),
    ),
  );
}
