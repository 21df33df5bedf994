// Over a tournament's game: its round and table, who has which seat, and for a player the clock.
// A game's log knows only seats, and its players spend the whole round away from "My table".

import { seatTag } from "../boards/seats.js";
import { fill, h, useStyles } from "../core/dom.js";
import { clockFace } from "./clock.js";
import { FollowedEvent } from "./event.js";
import { t } from "./words.js";

await useStyles("./tournament.css", import.meta.url);

/**
 * @param {object} game A `fleetlog.v1.Game` that is in a tournament.
 * @param {AbortSignal} signal
 */
export function tableStrip(game, signal) {
  const strip = h("section.row.table-strip", { "aria-label": t("whoPlays") });
  // The game goes on without it, as it must for a link that opens the game alone.
  const fail = () => strip.remove();
  FollowedEvent.open(game.tournament, { signal, fail }).then((event) => {
    const table = event.tableOf(game.id);
    if (!table) return fail();
    const isOwn = table.sides.some((side) => side.player === event.me);
    const isPresent = () => table.round === event.round;
    const clock = isOwn && isPresent() && clockFace(event);
    if (clock) event.follow({ ownTable: true });
    fill(
      strip,
      h("span.muted", t("resultAt", { round: table.round, table: table.number })),
      clock && event.view(h("div"), isPresent, (present) => present && clock),
      h(
        "div.row.seated",
        { class: isOwn && "known" },
        table.sides.map(({ seat, name }) => h("span", seatTag(seat, game.seats), " ", name)),
      ),
    );
  }, fail);
  return strip;
}
