// Words for commands, their fields and their values. Those of an unknown rule set keep their names.

import { formatNumber } from "../core/i18n.js";
import { isCommon } from "./commands.js";
import { t } from "./words.js";

const NAMED_VALUES = ["kind", "cause", "choice", "site", "purpose"];
// The fields that tell one order from another of the same name.
const TELLING = ["weapon", "craft", "purpose", "carrier", "body"];

function plain(name) {
  const words = name.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const fieldLabel = (field) => t.or(`field.${field}`, plain(field));

const commandLabel = (name) =>
  t.or(`command.${name}`, isCommon({ name }) ? t.or(name, name) : plain(name));

export function valueLabel(field, value) {
  if (value === null || value === undefined) return t.or(`none.${field}`, "—");
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (Array.isArray(value)) {
    const items = value.map((each) => valueLabel(field, each)).join(", ");
    return typeof value[0] === "number" ? `[${items}]` : items;
  }
  if (typeof value === "object") return JSON.stringify(value);
  return NAMED_VALUES.includes(field) ? t.or(`value.${value}`, String(value)) : String(value);
}

/** What the server says an option would mean. */
export function aboutLabel({ distance, dice, counter_fire: counterFire } = {}) {
  const parts = [
    distance !== undefined && `${formatNumber(distance)}″`,
    dice !== undefined && t("dice", { count: dice }),
    counterFire && t("firesBack"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** As in "Fire: battery". The piece's own name is left out, since its card is above. */
export function orderLabel({ name, fixed, piece }) {
  const tells = ([field, value]) =>
    piece ? value !== piece && TELLING.includes(field) : value !== null;
  const isTelling = (entry) => tells(entry) && String(entry[1]) !== "";
  return titled(name, Object.entries(fixed).filter(isTelling));
}

/** A whole command in a line. */
export function describe(name, fields) {
  const isName = ([field, value]) => typeof value === "string" && value && field !== "reason";
  return titled(name, Object.entries(fields).filter(isName));
}

function titled(name, entries) {
  const details = entries.map(([field, value]) => valueLabel(field, value)).join(", ");
  return details ? `${commandLabel(name)}: ${details}` : commandLabel(name);
}
