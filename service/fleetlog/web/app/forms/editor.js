// A form for any described fields: a control for each kind, and nothing of any one rule set.

import { fill, h, useStyles } from "../core/dom.js";
import { button, checkbox, chips, field as labelled, iconButton } from "../ui/controls.js";
import { valueLabel } from "./fields.js";
import { t } from "./words.js";

await useStyles("./forms.css", import.meta.url);

/** @import { Field, Values } from "./fields.js" */
/** @typedef {{ element: HTMLElement, read: () => unknown }} Control */
/** @typedef {(id: string) => string[]} Alike The ids to offer in place of one. */
/** @typedef {(field: Field, value: any, alike: Alike) => Control} Builder */

const MOST_CHIPS = 3;

/**
 * A control for each field, which starts at its value, or else at its default.
 * @param {Field[]} fields
 * @param {Values} values
 * @param {Alike} [alike]
 */
export function fieldsEditor(fields, values, alike = () => []) {
  const controls = fields.map((field) => {
    const start = (Object.hasOwn(values, field.name) ? values[field.name] : field.default) ?? null;
    return { name: field.name, start, ...controlFor(field, start, alike) };
  });
  /** @type {(some: typeof controls) => Values} */
  const valuesOf = (some) => Object.fromEntries(some.map(({ name, read }) => [name, read()]));
  return {
    element: h("div.values", controls.map(({ element }) => element)),
    /** `values`, with what the controls now say. */
    read: () => ({ ...values, ...valuesOf(controls) }),
    changed: () =>
      valuesOf(controls.filter(({ start, read }) => JSON.stringify(read()) !== JSON.stringify(start))),
  };
}

/** @type {Builder} */
function controlFor(field, value, alike) {
  const control = bareControl(field, value, alike);
  if (!field.help) return control;
  // Outside the label, so that a screen reader does not take it for the control's name.
  const help = h("small.muted", field.help);
  const isWide = control.element.classList.contains("wide");
  return { ...control, element: h("div.field", { class: isWide && "wide" }, control.element, help) };
}

/** @type {Builder} */
function bareControl(field, value, alike) {
  const compound = COMPOUNDS.get(field.kind);
  if (compound) return (field.nullable ? optional(compound) : compound)(field, value, alike);
  if (field.kind === "KIND_YES_OR_NO") return choice(field, [true, false], value);
  if (field.values) return choice(field, field.values.map((each) => each.value), value);
  if (field.kind === "KIND_WHOLE_NUMBER") return number(field, value, 1);
  if (field.kind === "KIND_MEASURE") return number(field, value, 0.01);
  const ids = field.kind === "KIND_ID" && value ? alike(value) : [];
  return ids.length > 0 ? dropDown(field, ids, value) : text(field, value);
}

/** @type {(field: Field, offered: unknown[], value: unknown) => Control} */
function choice(field, offered, value) {
  const all = field.nullable ? [null, ...offered] : offered;
  if (all.length > MOST_CHIPS) return dropDown(field, offered, value);
  /** @type {[unknown, string][]} */
  const options = all.map((each) => [each, valueLabel(field, each)]);
  const onchange = (/** @type {unknown} */ chosen) => (value = chosen);
  const element = chips(field.label, options, { value, onchange, required: true });
  return { element, read: () => value };
}

/** @type {(field: Field, offered: unknown[], value: unknown) => Control} */
function dropDown(field, offered, value) {
  const all = field.nullable || value === null ? [null, ...offered] : offered;
  // An empty value is how a required list knows that nothing has been chosen.
  const rows = all.map((each) => h("option", { value: each ?? "" }, valueLabel(field, each)));
  const props = { required: !field.nullable, value: value ?? "" };
  const list = /** @type {HTMLSelectElement} */ (h("select", props, rows));
  return { element: labelled(field.label, list), read: () => all[list.selectedIndex] };
}

/** @type {(field: Field, value: number | null, step: number) => Control} */
function number({ label, least, most, nullable, noneLabel }, value, step) {
  const bounds = { min: least, max: most, step, required: !nullable };
  const box = input({ type: "number", ...bounds, placeholder: noneLabel, value });
  return { element: labelled(label, box), read: () => (box.value ? box.valueAsNumber : null) };
}

/** @type {(field: Field, value: string | null) => Control} */
function text({ label, least, most, nullable, noneLabel }, value) {
  const bounds = { maxlength: most, required: Boolean(least) && !nullable };
  const box = input({ ...bounds, placeholder: noneLabel, autocomplete: "off", value });
  return { element: labelled(label, box), read: () => box.value || (nullable ? null : "") };
}

/** @type {Builder} */
function tuple({ label, parts = [] }, value, alike) {
  // A script may also write one as a table.
  const controls = parts.map((part, place) =>
    bareControl(part, value?.[place] ?? value?.[part.name] ?? null, alike),
  );
  const row = h("div.row.nowrap.parts", controls.map(({ element }) => element));
  return { element: group(label, row), read: () => controls.map(({ read }) => read()) };
}

/** @type {Builder} */
function record({ label, parts = [] }, value, alike) {
  const { element, read } = fieldsEditor(parts, value ?? {}, alike);
  return { element: group(label, element, "wide"), read };
}

/** @type {Builder} */
function list({ label, least = 0, most = Infinity, parts: [item] = [] }, value, alike) {
  const body = h("div.stack.tight");
  /** @type {Control[]} */
  let controls = [];
  const read = () => controls.map((control) => control.read());

  /** @param {unknown[]} items */
  function draw(items) {
    const nameOf = (/** @type {number} */ place) => `${label} ${place + 1}`;
    controls = items.map((each, place) => bareControl({ ...item, label: nameOf(place) }, each, alike));
    const rows = controls.map(({ element }, place) => {
      const remove = () => draw(read().toSpliced(place, 1));
      // The focus of a button that goes passes to the one that adds.
      const look = { kind: "quiet", disabled: items.length <= least, "data-key": "add" };
      return h("div.row.item", element, iconButton("close", t("remove", { label: nameOf(place) }), remove, look));
    });
    const add = () => draw([...read(), read().at(-1) ?? null]);
    const look = { icon: "plus", class: "small", disabled: items.length >= most, "data-key": "add" };
    fill(body, rows, h("div.row", button(t("add"), add, look)));
  }

  draw(value ?? []);
  return { element: group(label, body, "wide"), read };
}

/** @type {Builder} */
function table(field, value, alike) {
  const [key, item] = field.parts ?? [];
  const parts = [
    { ...key, label: t("key") },
    { ...item, label: t("value") },
  ];
  const row = { ...field, kind: "KIND_TUPLE", nullable: false, parts };
  const { element, read } = list({ ...field, parts: [row] }, Object.entries(value ?? {}), alike);
  return { element, read: () => Object.fromEntries(/** @type {[string, unknown][]} */ (read())) };
}

/**
 * Null has no place in a control of several parts, so a tick says whether there is a value.
 * @param {Builder} build
 * @returns {Builder}
 */
function optional(build) {
  return (field, value, alike) => {
    const control = build(field, value, alike);
    const slot = h("div");
    let isSet = value !== null;
    const show = () => fill(slot, isSet && control.element);
    const onchange = () => {
      isSet = !isSet;
      show();
    };
    const tick = checkbox(t("set", { label: field.label }), { checked: isSet, onchange });
    return { element: h("div.field.wide", tick, show()), read: () => (isSet ? control.read() : null) };
  };
}

const COMPOUNDS = new Map([
  ["KIND_TUPLE", tuple],
  ["KIND_RECORD", record],
  ["KIND_LIST", list],
  ["KIND_TABLE", table],
]);

/** @type {(label: string, body: HTMLElement, look?: string) => HTMLElement} */
const group = (label, body, look) =>
  h("fieldset.field", { class: look }, h("legend.label", label), body);

/** @param {Record<string, unknown>} props */
const input = (props) => /** @type {HTMLInputElement} */ (h("input", props));
