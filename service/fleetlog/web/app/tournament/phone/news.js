// What a game's own page says of its table, and where its player should be now.

import { h } from "../../core/dom.js";
import { href } from "../../core/router.js";
import { linkButton } from "../../ui/controls.js";
import { notice } from "../../ui/notices.js";
import { appealText, claimText, outcomeText } from "../table.js";
import { t as common } from "../words.js";
import { t } from "./words.js";

/** @import { Table, Tournament } from "../messages.js" */

/**
 * Whatever the game's own log cannot tell: that it does not count, or that another result does.
 * @param {Table} table
 */
export function tableNews(table) {
  const { setAside, result, source, sides, flagged } = table;
  if (setAside !== undefined) return notice("bad", h("p", h("b", t("setAside")), " ", setAside));
  if (!result || (source === "SOURCE_GAME" && !flagged)) return null;
  const counts = t(source === "SOURCE_PLAYERS" ? "confirmed" : "counts", {
    outcome: outcomeText(result, sides),
  });
  const text = h("p", h("b", counts), " ", appealText(table), " ", t(flagged ? "flagged" : "outranks"));
  return notice(flagged ? "warn" : "good", text);
}

/**
 * What calls the player away from this game, if anything does.
 * @param {Tournament} event
 * @param {string} game
 * @returns {{ text: string, game?: string } | null}
 */
export function whereNow(event, game) {
  const { me, round, info } = event;
  const table = event.seatOf(me);
  if (info.ended) return { text: `${common("own.ended")}.` };
  if (table && table.game?.id !== game) {
    const name = table.sides.find((side) => side.player !== me)?.name;
    const text = t("seated", { round, table: table.number, name });
    return { text, game: table.result ? undefined : table.game?.id };
  }
  if (table?.claim && !table.result && table.claim.player !== me) {
    return { text: t("toConfirm", { claim: claimText(table) }) };
  }
  if (event.player(me).dropped) return { text: `${common("own.dropped")}.` };
  if (table) return null;
  return {
    text: event.byes.some((side) => side.player === me) ? t("bye", { round }) : t("unseated"),
  };
}

/** @type {(event: Tournament, place: ReturnType<typeof whereNow>) => HTMLElement | null} */
export function placeNotice(event, place) {
  if (!place) return null;
  const link = place.game
    ? linkButton(t("goToGame"), href(["game", place.game]), { class: "small primary" })
    : linkButton(common("tab.table"), event.href("table"), { class: "small" });
  return notice("info", h("span.grow", place.text), link);
}
