// A judge's corrections, as a form that starts from the values that the game has.

import { fill, h } from "../core/dom.js";
import { fieldsEditor } from "../forms/editor.js";
import { button, field as labelled, iconButton } from "../ui/controls.js";
import { t } from "./judge-words.js";

/** @import { Description } from "../forms/description.js" */
/** @import { Values } from "../forms/fields.js" */
/** @typedef {{ subject?: string, fields?: string[], values?: Values }} Form */
/** @typedef {{ description: Description, forms: Form[], likely: string[] }} Correctable */

/**
 * What can be corrected in a followed game, after an entry or else now.
 * @param {object} game
 * @param {Description} game.description
 * @param {(method: string, request: object) => Promise<any>} game.ask
 * @param {{ seq?: number, likely?: string[] }} options The first of the `likely` ids is offered.
 * @returns {Promise<Correctable>}
 */
export async function correctableIn(game, { seq, likely = [] }) {
  const { forms = [] } = await game.ask("DescriptionService/ListCorrectionForms", { seq });
  return { description: game.description, forms, likely };
}

/**
 * One correction: a subject, and its values.
 * @param {Correctable} correctable It must have a form.
 */
export function correctionEditor({ description, forms, likely }) {
  const first = Math.max(0, forms.findIndex((form) => likely.includes(idOf(form))));
  let editor = formEditor(description, forms[first]);
  const slot = h("div", editor.element);
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    editor = formEditor(description, forms[Number(target.value)]);
    fill(slot, editor.element);
  };
  const optionsOf = (/** @type {string | undefined} */ subject) => {
    const options = forms.map(
      (form, value) => form.subject === subject && h("option", { value }, idOf(form)),
    );
    if (!subject) return options;
    return h("optgroup", { label: description.field("correct", subject).label }, options);
  };
  const subjects = [...new Set(forms.map(({ subject }) => subject))];
  const chooser =
    subjects.some(Boolean) &&
    labelled(t("subject"), h("select", { value: first, onchange }, subjects.map(optionsOf)));
  return { element: h("div.stack.tight", chooser, slot), read: () => editor.read() };
}

/** @param {Form} form */
const idOf = ({ subject, values = {} }) => (subject ? String(values[subject]) : t("wholeGame"));

/**
 * @param {Description} description
 * @param {Form} form
 */
function formEditor(description, { subject, fields: names = [], values = {} }) {
  const fields = names.map((name) => {
    const field = description.field("correct", name);
    return name in values ? { ...field, nullable: false } : field;
  });
  const editor = fieldsEditor(fields, values);
  // Leaving a field out keeps its present value only where its default is null.
  const needed = fields.filter((field) => field.required || field.default !== undefined);
  const sent = [...(subject ? [subject] : []), ...needed.map(({ name }) => name)];
  const read = () => {
    const all = editor.read();
    return { ...Object.fromEntries(sent.map((name) => [name, all[name]])), ...editor.changed() };
  };
  return { element: editor.element, read };
}

/**
 * Any number of corrections, none to begin with. It is hidden if nothing can be corrected.
 * @param {Correctable} correctable
 * @param {string} addLabel
 * @param {string} [hint]
 */
export function correctionList(correctable, addLabel, hint) {
  /** @type {Set<ReturnType<typeof correctionEditor>>} */
  const editors = new Set();
  const list = h("div.stack.tight");

  function add() {
    const editor = correctionEditor(correctable);
    const remove = () => {
      editors.delete(editor);
      box.remove();
      adder.focus();
    };
    const remover = iconButton("close", t("removeCorrection"), remove, { kind: "quiet" });
    const box = h("div.correction", editor.element, remover);
    editors.add(editor);
    list.append(box);
    /** @type {?HTMLElement} */ (box.querySelector("select, input"))?.focus();
  }

  const adder = button(addLabel, add, { icon: "plus", class: "small" });
  const hidden = correctable.forms.length === 0;
  const small = hint && h("small.muted", hint);
  return {
    element: h("div.stack.tight", { hidden }, list, h("div.row", adder), small),
    read: () => [...editors].map((editor) => editor.read()),
  };
}
