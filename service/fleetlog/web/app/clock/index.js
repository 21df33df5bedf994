// A game's clock: each seat's time as it runs, and the buttons that work it.

import { seatClass, seatTag } from "../boards/seats.js";
import { fill, h, useStyles } from "../core/dom.js";
import { isJudge, roleName } from "../core/keyring.js";
import { button } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { reading } from "./durations.js";
import { askToGiveTime } from "./giving.js";
import { serverTime } from "./server-time.js";
import { t } from "./words.js";

await useStyles("./clock.css", import.meta.url);

/** @import { FollowedGame } from "../game/index.js" */
/** @typedef {{ seat: string, leftMs?: string, runsOut?: string }} Bank */

const TICK_MS = 200;
const HURRY_MS = 60_000;

/**
 * Null if the game has no clock.
 * @param {FollowedGame} game
 * @param {AbortSignal} signal
 */
export function gameClock(game, signal) {
  if (!game.situation.clock) return null;
  const now = serverTime(game, signal);
  const faces = game.info.seats.map((/** @type {string} */ seat) => face(seat, game.info.seats));
  const [hint, buttons] = [h("small.muted.grow", { role: "status" }), h("div.row")];
  let drawn = "";

  const tick = () => {
    /** @type {Bank[]} */
    const banks = game.situation.clock.banks;
    const left = banks.map((bank) => leftIn(bank, now()));
    for (const [place, bank] of banks.entries()) faces[place].show(left[place], bank);
    const late = banks.filter((_, place) => left[place] === 0).map(({ seat }) => seat);
    // Needless drawing can swallow a tap.
    const key = JSON.stringify([game.seq, game.heldActions, late]);
    if (key === drawn) return;
    drawn = key;
    const words = hintFor(game, late);
    if (hint.textContent !== words) hint.textContent = words;
    fill(buttons, buttonsFor(game, late));
  };
  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  game.subscribe(tick);
  return h(
    "section.game-clock",
    { "aria-label": t("clock") },
    h("div.clock-faces", faces.map((/** @type {{ element: Node }} */ { element }) => element)),
    hint,
    buttons,
  );
}

/**
 * Undefined for a running bank until the server has told its time.
 * @type {(bank: Bank, now: number | undefined) => number | undefined}
 */
function leftIn({ leftMs = "0", runsOut }, now) {
  if (!runsOut) return Number(leftMs);
  if (now === undefined) return undefined;
  return Math.max(0, Math.min(Number(leftMs), Date.parse(runsOut) - now));
}

/** @type {(seat: string, seats: string[]) => object} */
function face(seat, seats) {
  const digits = h("strong");
  const props = { role: "timer", "aria-label": t("timeOf", { seat }), class: seatClass(seat, seats) };
  const element = h("div.clock-face", props, seatTag(seat, seats), digits);
  /** @type {(left: number | undefined, bank: Bank) => void} */
  const show = (left, { runsOut }) => {
    const text = left === undefined ? "…" : reading(left);
    if (digits.textContent !== text) digits.textContent = text;
    element.classList.toggle("running", Boolean(runsOut));
    element.classList.toggle("low", left !== undefined && left <= HURRY_MS);
  };
  return { element, show };
}

/** @type {(game: FollowedGame, late: string[]) => string} */
function hintFor({ situation: { clock, result, paused, toAct = [] }, held, seat }, late) {
  if (result || paused) return "";
  if (held.length === 1 && late.includes(seat)) return t("youAreLate");
  if (late.length > 0) return t("late", { seats: late.join(", ") });
  if (!clock.started && toAct.length < clock.banks.length) return t("notStarted");
  return clock.banks.some((/** @type {Bank} */ bank) => bank.runsOut) ? "" : t("nobodyAwaited");
}

/** @type {(game: FollowedGame, late: string[]) => import("../core/dom.js").Child} */
function buttonsFor(game, late) {
  const give = { icon: "plus", class: "small", "data-key": "give" };
  return [
    game.held.map((each) => [claimButton(each, late), pressButton(each)]),
    isJudge(roleName(game.you?.role)) && button(t("give"), () => askToGiveTime(game), give),
  ];
}

/**
 * No entry marks the moment that a bank runs out, so this does not wait for the server's list.
 * @type {(game: FollowedGame, late: string[]) => HTMLElement | null}
 */
function claimButton(game, late) {
  const { seat, held, situation } = game;
  const seats = late.filter((other) => other !== seat).join(", ");
  if (!seat || !seats || situation.result || situation.paused) return null;
  const claim = () => game.play({ claim_time: {} }, { guarded: false });
  const label = held.length > 1 ? t("claimFor", { seat }) : t("claim");
  const ask = () => askFirst(label, t("claimHint", { seats }), claim);
  return button(label, ask, { kind: "primary", icon: "flag", class: "small", "data-key": `claim:${seat}` });
}

/** @param {FollowedGame} game */
function pressButton(game) {
  if (!game.lastListed.some(({ name }) => name === "press_clock")) return null;
  /** @type {string[]} */
  const toAct = game.situation.toAct ?? [];
  const seats = toAct.filter((other) => other !== game.seat).join(", ");
  const look = { icon: "clock", class: "small", disabled: game.busy, "data-key": `press:${game.seat}` };
  return seats && button(t("press", { seats }), () => game.play({ press_clock: {} }), look);
}
