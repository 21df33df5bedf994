// Form controls for the values of a command, in the shape that scripts use.

import { h } from "../core/dom.js";
import { fieldLabel, valueLabel } from "../play/labels.js";
import { chips, field, select } from "../ui/controls.js";
import { t } from "./field-words.js";

// The enumerations of proto/fleetlog/v1, by the field that holds them.
const LOSSES = ["destroyed", "abandoned", "captured", "removed"];
const ENUMERATIONS = new Map([
  ["status", ["active", ...LOSSES]],
  ["cause", LOSSES],
  ["kind", ["energy", "rail", "pulse", "missile", "torpedo", "bomb"]],
  ["choice", ["drift", "destroy", "capture"]],
  ["purpose", ["boarding", "landing"]],
  ["site", ["outside", "under_shield"]],
]);

/**
 * A control for each of `values` that is set, which starts at that value.
 * @param {Record<string, any>} values
 * @param {object} state The game's state as JSON, whose ids are offered in place of an id.
 * @returns {{ element: HTMLElement, changed: () => Record<string, any> }}
 */
export function valuesEditor(values, state) {
  const controls = Object.entries(values)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => ({ name, value, ...controlFor(name, value, state) }));
  const isChanged = ({ value, read }) => JSON.stringify(read()) !== JSON.stringify(value);
  return {
    element: h("div.values", controls.map((control) => control.element)),
    changed: () => Object.fromEntries(controls.filter(isChanged).map((c) => [c.name, c.read()])),
  };
}

export const labelOf = (name) => t.or(name, fieldLabel(name));

function controlFor(name, value, state) {
  const label = labelOf(name);
  if (typeof value === "boolean") return yesOrNo(label, value);
  if (typeof value === "number") return labelled(label, numberInput(value), Number);
  if (typeof value === "string") return labelled(label, wordInput(name, value, state), String);
  if (Array.isArray(value) && value.length && value.every((part) => typeof part === "number")) {
    return point(label, value);
  }
  if (Array.isArray(value) && value.every((part) => typeof part === "string")) {
    const split = (text) => text.split(/[\s,]+/).filter(Boolean);
    return labelled(label, h("input", { value: value.join(", ") }), split);
  }
  return labelled(label, jsonInput(value), JSON.parse);
}

function labelled(label, input, parse) {
  return { element: field(label, input), read: () => parse(input.value) };
}

function yesOrNo(label, value) {
  const options = [true, false].map((each) => [each, valueLabel(label, each)]);
  const onchange = (chosen) => (value = chosen);
  return { element: chips(label, options, { value, onchange }), read: () => value };
}

function numberInput(value, props) {
  return h("input", { type: "number", step: "any", required: true, value, ...props });
}

function wordInput(name, value, state) {
  const members = ENUMERATIONS.get(name);
  if (members?.includes(value)) {
    // A status is one of the causes of loss, unless the model is in play.
    const like = name === "status" ? "cause" : name;
    const nameOf = (each) => t.or(`value.${each}`, valueLabel(like, each));
    return select(members.map((each) => [each, nameOf(each)]), { value });
  }
  const isTableOf = (part) => part?.constructor === Object && Object.hasOwn(part, value);
  const table = Object.values(state).find(isTableOf);
  if (!table) return h("input", { value });
  return select(Object.keys(table).map((id) => [id, id]), { value });
}

function point(label, value) {
  const inputs = value.map((part, at) => numberInput(part, { "aria-label": `${label} ${at + 1}` }));
  return {
    element: h("fieldset.field", h("legend.label", label), h("div.row.nowrap", inputs)),
    read: () => inputs.map((input) => Number(input.value)),
  };
}

/** For what no control fits. The form cannot be sent until it holds JSON. */
export function jsonInput(value) {
  const oninput = () => {
    try {
      JSON.parse(input.value);
      input.setCustomValidity("");
    } catch {
      input.setCustomValidity(t("notJson"));
    }
  };
  const input = h("textarea", { spellcheck: "false", value: JSON.stringify(value), oninput });
  return input;
}
