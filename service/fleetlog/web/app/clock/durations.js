// Lengths of time: as a clock shows them, in words, and as a form asks for them.

import { h } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { select } from "../ui/controls.js";
import { t } from "./words.js";

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/**
 * As in "1:05:09" or "2 d 5 h". A part of a second counts as one, so only an empty bank reads 0:00.
 * @param {number} ms
 */
export function reading(ms) {
  const seconds = Math.ceil(ms / 1000);
  const [days, hours] = [Math.floor(seconds / 86_400), Math.floor(seconds / 3600) % 24];
  const minutes = Math.floor(seconds / 60) % 60;
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (seconds < 3600) return `${minutes}:${two(seconds % 60)}`;
  return days ? t("days", { days, hours }) : `${hours}:${two(minutes)}:${two(seconds % 60)}`;
}

/** @param {number} seconds */
function inLargestUnit(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds && seconds % each === 0) ?? ["second", 1];
  return { unit, size, count: seconds / size };
}

/**
 * As in "90 minutes".
 * @param {number} seconds
 */
export function inWords(seconds) {
  const { unit, count } = inLargestUnit(seconds);
  return formatNumber(count, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * A number and its unit.
 * @param {string} label
 * @param {{ seconds: number, least: number, field: string }} start `field` names it in a refusal.
 */
export function durationField(label, { seconds, least, field }) {
  const { size, count } = inLargestUnit(seconds);
  const props = { type: "number", inputmode: "numeric", required: true, min: least, value: count };
  const number = /** @type {HTMLInputElement} */ (h("input", { ...props, "aria-label": label }));
  const units = UNITS.map(([unit, each]) => [String(each), t(unit)]);
  const named = { value: String(size), "aria-label": t("unitOf", { label }) };
  const unit = /** @type {HTMLSelectElement} */ (select(/** @type {any} */ (units), named));
  return {
    element: h(
      "div.field",
      { "data-field": field },
      h("span.label", label),
      h("div.row.nowrap", number, unit),
    ),
    seconds: () => Math.round(Number(number.value) * Number(unit.value)),
  };
}
