// A scenario's `clock`: choosing it for a new game, and saying what it is.

import { fill, h } from "../core/dom.js";
import { checkbox } from "../ui/controls.js";
import { durationField, inWords } from "./durations.js";
import { t } from "./words.js";

/** @typedef {{ bank: number, increment?: number }} TimeControl In seconds. */

const USUAL = { bank: 3600, increment: 0 };

/**
 * @param {TimeControl | null | undefined} chosen
 * @param {(clock: TimeControl | null) => void} onchange
 */
export function clockControl(chosen, onchange) {
  const start = { ...USUAL, ...chosen };
  const bank = durationField(t("bank"), { seconds: start.bank, least: 1, field: "bank" });
  const increment = durationField(t("increment"), { seconds: start.increment, least: 0, field: "increment" });
  let isOn = Boolean(chosen);
  const tell = () => onchange(isOn ? { bank: bank.seconds(), increment: increment.seconds() } : null);
  const lengths = h("div.stack.tight", { oninput: tell });
  // Fields that are only hidden would still keep their form from being sent.
  const draw = () => (fill(lengths, isOn && [bank.element, increment.element]).hidden = !isOn);
  const toggle = () => {
    isOn = !isOn;
    draw();
    tell();
  };
  draw();
  return h("div.stack.tight", checkbox(t("withClock"), { checked: isOn, onchange: toggle }), lengths);
}

/** @param {TimeControl} clock */
export function clockInWords({ bank, increment = 0 }) {
  const values = { bank: inWords(bank), increment: inWords(increment) };
  return t(increment ? "bankAndIncrement" : "bankAlone", values);
}
