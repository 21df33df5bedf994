// Changing who sits where in the present round.

import { h } from "../../core/dom.js";
import { language } from "../../core/i18n.js";
import { button, field, select } from "../../ui/controls.js";
import { formDialog } from "../../ui/dialog.js";
import { notice } from "../../ui/notices.js";
import { t as common } from "../words.js";
import { reasonField } from "./reason.js";
import { sendWarned } from "./warnings.js";
import { t } from "./words.js";

/** @import { Player, Side, Table, Tournament } from "../messages.js" */

/** @type {(event: Tournament) => Player[]} */
export const waitingIn = (event) => event.players.filter((player) => player.waiting);

/** @type {(event: Tournament, player: Player) => boolean} */
const hasBye = (event, { id }) => event.byes.some((side) => side.player === id);

/** @type {(event: Tournament) => Player[]} */
export const tablelessIn = (event) => event.active.filter((it) => it.waiting || hasBye(event, it));

/**
 * Names those who came after the pairing, with the ways to seat them.
 * @param {Tournament} event
 */
export function waitingNotice(event) {
  const names = waitingIn(event).map((player) => player.name);
  if (names.length === 0) return null;
  const small = { class: "small" };
  return notice(
    "info",
    h("span.grow", t("waiting", { names: names.join(", ") })),
    tablelessIn(event).length > 1 && button(t("addTable"), () => askToAddTable(event), small),
    button(t("giveBye"), () => askToGiveBye(event), small),
  );
}

/** @param {Tournament} event */
export function askToSwap(event) {
  const placed = event.players.filter(
    (it) => event.seatOf(it.id) || hasBye(event, it) || it.waiting,
  );
  const basis = seatingBasis(event);
  /** @param {Record<string, string>} values */
  const submit = ({ first, second, reason }) => {
    const swap = { players: [first, second], reason: reason.trim() || undefined };
    return sendWarned(event, { swap }, { basis });
  };
  formDialog(
    { title: t("swap"), confirm: t("swap"), submit },
    h("p.muted", t("swapHint")),
    twoPlayers(event, placed),
    reasonField(),
  );
}

/** @param {Tournament} event */
export function askToAddTable(event) {
  const free = tablelessIn(event);
  const basis = seatingBasis(event);
  /** @param {Record<string, string>} values */
  const submit = ({ first, second }) =>
    sendWarned(event, { addTable: { players: [first, second] } }, { basis });
  const likely = [...waitingIn(event), ...free.filter((player) => !player.waiting)];
  formDialog(
    { title: t("addTable"), confirm: t("addTable"), submit },
    h("p.muted", t("addTableHint")),
    twoPlayers(event, free, likely),
  );
}

/** @param {Tournament} event */
export function askToGiveBye(event) {
  const waiting = waitingIn(event);
  const basis = event.basisIn(({ round }) => round);
  const submit = (/** @type {{ player: string }} */ { player }) =>
    sendWarned(event, { giveBye: { player } }, { basis });
  formDialog(
    { title: t("giveBye"), confirm: t("giveBye"), submit },
    h("p.muted", t("giveByeHint")),
    field(common("player"), playerSelect(event, waiting, "player", waiting[0])),
  );
}

/** @type {(event: Tournament, players: Player[], chosen?: Player[]) => HTMLElement} */
function twoPlayers(event, players, chosen = []) {
  const choice = (/** @type {string} */ name, /** @type {number} */ place) =>
    field(t(name), playerSelect(event, players, name, chosen[place]));
  return h("div.stack", { "data-field": "players" }, ["first", "second"].map(choice));
}

/** @type {(event: Tournament, players: Player[], name: string, chosen?: Player) => HTMLElement} */
function playerSelect(event, players, name, chosen) {
  /** @type {(player: Player) => [string, string]} */
  const option = (player) => {
    const table = event.seatOf(player.id)?.number;
    const place = table
      ? common("table", { table })
      : hasBye(event, player)
        ? common("bye")
        : t("noTable");
    return [player.id, `${player.name} · ${place}`];
  };
  const options = players.map(option).sort((a, b) => a[1].localeCompare(b[1], language()));
  return select([["", "—"], ...options], { name, required: true, value: chosen?.id });
}

/** @param {Tournament} event */
export function seatingBasis(event) {
  const ids = (/** @type {Side[]} */ sides) => sides.map((side) => side.player);
  /** @param {{ tables?: Table[], byes?: Side[] }} [round] */
  const seating = ({ tables = [], byes = [] } = {}) => [
    tables.map((it) => ids(it.sides)),
    ids(byes),
  ];
  const { round } = event;
  const read = (/** @type {any} */ whole) => [whole.tournament.round, seating(whole.rounds?.[0])];
  return event.basis([round, seating(event)], read, { round });
}
