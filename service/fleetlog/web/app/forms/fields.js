// A described field, and its values in words.

import { formatNumber } from "../core/i18n.js";
import { t } from "./words.js";

/**
 * A `fleetlog.v1.Field`.
 * @typedef {object} Field
 * @property {string} kind As in "KIND_ONE_OF".
 * @property {string} name Absent, like `label`, in a list's or a table's parts.
 * @property {string} label
 * @property {string} [help]
 * @property {boolean} [required]
 * @property {unknown} [default]
 * @property {boolean} [nullable]
 * @property {string} [noneLabel]
 * @property {number} [least]
 * @property {number} [most]
 * @property {{ value: unknown, label: string }[]} [values]
 * @property {Field[]} [parts]
 */

/** @typedef {Record<string, unknown>} Values Fields by name, written as in scripts. */

/**
 * @param {Partial<Field> | undefined} field
 * @param {unknown} value
 * @returns {string}
 */
export function valueLabel(field, value) {
  const { kind, noneLabel = "—", values = [], parts = [] } = field ?? {};
  if (value === null || value === undefined) return noneLabel;
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (Array.isArray(value)) {
    if (kind === "KIND_LIST") return value.map((item) => valueLabel(parts[0], item)).join(", ");
    const items = value.map((item, place) => valueLabel(parts[place], item));
    // Russian has a decimal comma.
    return `[${items.join(items.some((item) => item.includes(",")) ? "; " : ", ")}]`;
  }
  if (typeof value === "object") {
    const told = Object.entries(value).map(([key, item]) => {
      const part = kind === "KIND_TABLE" ? parts[1] : parts.find(({ name }) => name === key);
      return `${part?.label ?? key}: ${valueLabel(part, item)}`;
    });
    return `(${told.join("; ")})`;
  }
  const named = values.find((each) => each.value === value);
  // The log's sentences give the number, so a judge needs to see both.
  const hidesNumber = kind === "KIND_WHOLE_NUMBER" && !named?.label.includes(String(value));
  if (named) return hidesNumber ? `${value}: ${named.label}` : named.label;
  return typeof value === "number" ? formatNumber(value, { useGrouping: false }) : String(value);
}
