// Over a tournament's game: its round and table, who has which seat, and what counts. A player
// also gets the clock, and the way to their table once that is another.
// A game's log knows only seats, and its players spend the whole round away from "My table".

import { seatTag } from "../boards/seats.js";
import { fill, h, useStyles } from "../core/dom.js";
import { clockFace } from "./clock.js";
import { FollowedEvent } from "./event.js";
import { placeNotice, tableNews, whereNow } from "./phone/news.js";
import { steady } from "./table.js";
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
    const latest = () => steady(event.tableOf(game.id));
    const isPresent = () => event.seatOf(event.me)?.game?.id === game.id;
    const clock = isOwn && clockFace(event);
    if (isOwn) event.follow({ ownTable: true });
    fill(
      strip,
      h("span.muted", t("resultAt", { round: table.round, table: table.number })),
      clock && event.view(h("div"), isPresent, (present) => present && clock),
      h(
        "div.row.seated",
        { class: isOwn && "known" },
        table.sides.map(({ seat, name }) => h("span", seatTag(seat, game.seats), " ", name)),
      ),
      event.view(h("div.table-news"), latest, tableNews),
      isOwn &&
        event.view(
          h("div.table-news.elsewhere", { role: "status" }),
          () => whereNow(event, game.id),
          (place) => placeNotice(event, place),
        ),
    );
  }, fail);
  return strip;
}
