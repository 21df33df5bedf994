// Who plays and with which dice, as last chosen, and the ways to start a game on those terms.

import { clockControl } from "../clock/control.js";
import { kept } from "../core/storage.js";
import { checkbox, chips } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { inviteToTable, startGame } from "./start.js";
import { t } from "./words.js";

/** @import { Host } from "./host.js" */
/** @typedef {Required<import("./start.js").Seating>} Seating */
/** @typedef {Seating & { dice: string, clock?: import("../clock/control.js").TimeControl | null }} Chosen */

export class Terms {
  /** @type {Chosen} */
  #chosen = { opponent: "bot", effort: 1, side: 0, dice: "server", open: false, ...kept.get("terms") };

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * @param {boolean} [isReal] The bot cannot move real models.
   * @returns {Seating}
   */
  seating(isReal) {
    const { opponent, effort, side, open } = this.#chosen;
    return { opponent: isReal && opponent === "bot" ? "friend" : opponent, effort, side, open };
  }

  /**
   * @param {{ isReal?: boolean, seats?: string[] }} [table]
   * @returns {(?HTMLElement)[]} For the opponent, the side, and who may watch.
   */
  seatingControls({ isReal, seats = [t("firstSide"), t("secondSide")] } = {}) {
    const { opponent, effort, side, open } = this.seating(isReal);
    /** @type {[string, import("../core/dom.js").Child][]} */
    const opponents = isReal
      ? [
          ["friend", t("twoPhones")],
          ["here", t("onePhone")],
        ]
      : [
          ["bot", [icon("bot"), t("strongBot")]],
          ["easy", [icon("bot"), t("easyBot")]],
          ["friend", [icon("share"), t("friend")]],
          ["here", [icon("user"), t("here")]],
        ];
    return [
      chips(t(isReal ? "phones" : "opponent"), opponents, {
        value: opponent === "bot" && effort === 0 ? "easy" : opponent,
        onchange: (opponent) => this.#set(opponent === "easy" ? { opponent: "bot", effort: 0 } : { opponent, effort: 1 }),
      }),
      chips(t("side"), [...seats.entries()], {
        value: side,
        onchange: (side) => this.#set({ side }),
      }),
      checkbox(t("open"), {
        checked: open,
        onchange: () => this.#set({ open: !this.#chosen.open }),
      }),
    ];
  }

  diceControl() {
    return diceChips(this.#chosen.dice, (dice) => this.#set({ dice }));
  }

  get inviteLabel() {
    return t("toInvitation");
  }

  /** @param {import("../forces/messages.js").Table} table */
  invite(table) {
    return inviteToTable(this.host, table, this.seating());
  }

  clockControl() {
    return clockControl(this.#chosen.clock, (clock) => this.#set({ clock }));
  }

  /** @param {object} scenario */
  start(scenario) {
    const { dice, clock } = this.#chosen;
    return this.startFile(JSON.stringify({ ...scenario, dice, ...(clock && { clock }) }));
  }

  /** @param {string} text A scenario that says for itself who rolls. */
  startFile(text) {
    return startGame(this.host, text, this.seating());
  }

  /** @param {Partial<Chosen>} values */
  #set(values) {
    kept.set("terms", Object.assign(this.#chosen, values));
  }
}

/** @type {(value: string, onchange: (value: string) => void) => HTMLElement} */
export function diceChips(value, onchange) {
  /** @type {[string, string][]} */
  const options = [
    ["server", t("serverDice")],
    ["table", t("tableDice")],
  ];
  return chips(t("dice"), options, { value, onchange });
}
