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
/** @typedef {(name: string, value: unknown, before: unknown) => void} Listener */

const MOST_CHIPS = 3;

/**
 * A control for each field, which starts at its value, or else at its default.
 * @param {Field[]} fields
 * @param {Values} values
 * @param {Alike} [alike]
 * @param {object} [look]
 * @param {boolean} [look.compact] Small controls with no help, for a form of many records.
 * @param {boolean} [look.sets] Whether a list of named values has no order and no repeats.
 */
export function fieldsEditor(fields, values, alike = () => [], { compact, sets } = {}) {
  /** @type {Builder} */
  const build = (field, value) => {
    if (compact) return compactControl(field, value, alike);
    const isSet = sets && field.kind === "KIND_LIST" && field.parts?.[0].kind === "KIND_ONE_OF";
    return withHelp(field, isSet ? ticks(field, value) : bareControl(field, value, alike));
  };
  const asked = fields.filter(({ kind }) => kind !== "KIND_OTHER");
  const controls = asked.map((field) => {
    const start = (Object.hasOwn(values, field.name) ? values[field.name] : field.default) ?? null;
    const control = build(field, start, alike);
    control.element.dataset.field = field.name;
    return { name: field.name, start, ...control };
  });
  /** @type {(some: typeof controls) => Values} */
  const readAll = (some) => Object.fromEntries(some.map(({ name, read }) => [name, read()]));
  return {
    element: h("div.values", { class: compact && "compact" }, controls.map(({ element }) => element)),
    /** `values`, with what the controls now say. */
    read: () => ({ ...values, ...readAll(controls) }),
    changed: () => readAll(controls.filter(({ start, read }) => !same(start, read()))),
    /** @param {Listener} listener Hears of each change as it is made. */
    follow: (listener) => controls.forEach((control) => followControl(control, listener)),
  };
}

/** @type {(control: Control & { name: string }, listener: Listener) => void} */
function followControl({ name, element, read }, listener) {
  let last = read();
  const tell = () => {
    const before = last;
    last = read();
    if (!same(before, last)) listener(name, last, before);
  };
  // A click adds to a list, or removes from it.
  for (const event of ["input", "change", "click"]) element.addEventListener(event, tell);
}

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(field: Field, control: Control) => Control} */
function withHelp(field, control) {
  if (!field.help) return control;
  // Outside the label, so that a screen reader does not take it for the control's name.
  const help = h("small.muted", field.help);
  const look = { class: control.element.classList.contains("wide") && "wide" };
  return { ...control, element: h("div.field", look, control.element, help) };
}

/** @type {Builder} */
function compactControl(field, value, alike) {
  if (field.kind === "KIND_ONE_OF") return dropDown(field, valuesOf(field), value);
  if (field.kind !== "KIND_YES_OR_NO" || field.nullable) {
    // A small box has no room for the words that say what an empty one means.
    return bareControl({ ...field, noneLabel: field.noneLabel && "—" }, value, alike);
  }
  const onchange = () => (value = !value);
  return { element: checkbox(field.label, { checked: value, onchange }), read: () => value };
}

/** @type {Builder} */
function bareControl(field, value, alike) {
  const compound = COMPOUNDS.get(field.kind);
  if (compound) return (field.nullable ? optional(compound) : compound)(field, value, alike);
  if (field.kind === "KIND_YES_OR_NO") return choice(field, [true, false], value);
  if (field.values) return choice(field, valuesOf(field), value);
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

/** @type {(field: Field, value: unknown[] | null) => Control} */
function ticks({ label, parts = [] }, value) {
  const chosen = new Set(value);
  const offered = valuesOf(parts[0]);
  const boxes = offered.map((each) => {
    const onchange = () => chosen.delete(each) || chosen.add(each);
    return checkbox(valueLabel(parts[0], each), { checked: chosen.has(each), onchange });
  });
  const read = () => offered.filter((each) => chosen.has(each));
  return { element: group(label, h("div.ticks", boxes), "wide"), read };
}

/** @type {(field: Field, value: number | null, step: number) => Control} */
function number({ label, least, most, nullable, noneLabel }, value, step) {
  const bounds = { min: least, max: most, step, required: !nullable };
  // A phone's pad of digits has no minus sign.
  const inputmode = (least ?? -1) >= 0 && (step === 1 ? "numeric" : "decimal");
  const look = { type: "number", inputmode, placeholder: noneLabel };
  const box = input({ ...look, ...bounds, value, onfocus: () => box.select() });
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
function list({ label, least = 0, most = Infinity, parts = [] }, value, alike) {
  const rows = h("div.stack.tight");
  /** @type {Control[]} */
  let controls = [];
  const read = () => controls.map((control) => control.read());
  // A new item starts like the last, so that an id has the same ids on offer.
  const add = () => draw([...read(), read().at(-1) ?? null]);
  const adder = button(t("add"), add, { icon: "plus", class: "small" });

  /** @type {(control: Control, place: number) => HTMLElement} */
  function row({ element }, place) {
    const remove = () => {
      draw(read().filter((_, other) => other !== place));
      adder.focus();
    };
    const name = t("remove", { label: `${label} ${place + 1}` });
    const remover = controls.length > least && iconButton("close", name, remove, { kind: "quiet" });
    return h("div.row.item", { "data-field": place }, element, remover);
  }

  /** @param {unknown[]} items */
  function draw(items) {
    controls = items.map((value, place) => {
      const item = { ...parts[0], label: `${label} ${place + 1}` };
      // Rows of chips would make a long list hard to read.
      return item.values ? dropDown(item, valuesOf(item), value) : bareControl(item, value, alike);
    });
    fill(rows, controls.map(row));
    adder.hidden = items.length >= most;
  }

  draw(value ?? []);
  return { element: group(label, h("div.stack.tight", rows, h("div.row", adder)), "wide"), read };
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
    const read = () => (isSet ? control.read() : null);
    return { element: h("div.field.wide", tick, show()), read };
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

/** @param {Field} field */
const valuesOf = ({ values = [] }) => values.map(({ value }) => value);

/** @param {Record<string, unknown>} props */
const input = (props) => /** @type {HTMLInputElement} */ (h("input", props));
