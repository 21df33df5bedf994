// Corrections, as a form that starts from the values that the game has.

import { fill, h } from "../core/dom.js";
import { button, checkbox, field as labelled, iconButton } from "../ui/controls.js";
import { consequencesOf, listConsequences } from "./consequences.js";
import { idOf, twinOf } from "./correctable.js";
import { editorWithPlaces } from "./places.js";
import { t } from "./words.js";

/** @import { Field, Values } from "../forms/fields.js" */
/** @import { Correctable, Form } from "./correctable.js" */
/**
 * @typedef {object} Corrections
 * @property {HTMLElement} element It fires "input" whenever they change.
 * @property {() => Values[]} read
 * @property {() => Form[]} forms Those of the subjects that are chosen.
 * @property {() => boolean} isChanged
 */

/**
 * One correction: a subject, and its values.
 * @param {Correctable} correctable It must have a form.
 * @returns {Corrections}
 */
export function correctionEditor(correctable) {
  const { game, forms, likely } = correctable;
  const subjects = [...new Set(forms.map(({ subject }) => subject))];
  const slot = h("div");
  /** @type {ReturnType<typeof formEditor> | undefined} */
  let editor;

  /** @param {Form} [form] */
  function choose(form) {
    editor = form && formEditor(correctable, form);
    fill(slot, editor?.element);
  }

  const optionsOf = (/** @type {string | undefined} */ subject) => {
    const options = forms.map(
      (form, value) => form.subject === subject && h("option", { value }, idOf(form)),
    );
    if (!subject) return options;
    return h("optgroup", { label: game.description.field("correct", subject).label }, options);
  };
  const first = forms.length === 1 ? forms[0] : likely;
  const list = h(
    "select",
    {
      required: true,
      value: first ? forms.indexOf(first) : "",
      "data-field": subjects.join(" "),
      oninput: (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
        choose(target.value ? forms[Number(target.value)] : undefined),
    },
    !first && h("option", { value: "" }, t("choose")),
    subjects.map(optionsOf),
  );
  choose(first);
  return {
    element: h("div.stack.tight", subjects.some(Boolean) && labelled(t("subject"), list), slot),
    read: () => (editor ? [editor.read()] : []),
    forms: () => (editor ? [editor.form] : []),
    isChanged: () => editor?.isChanged() ?? false,
  };
}

/**
 * @param {Correctable} correctable
 * @param {Form} form
 */
function formEditor({ game, situation, atStart }, form) {
  const { subject, fields: names = [], values = {} } = form;
  const fields = names.map((name) => {
    const field = game.description.field("correct", name);
    return name in values ? { ...field, nullable: false } : field;
  });
  const editor = editorWithPlaces(fields, values, { game, situation });
  const doubts = h("div.stack.tight");
  const oninput = (/** @type {Event} */ { target }) =>
    doubts.contains(/** @type {Node} */ (target)) ||
    fill(doubts, fields.map((field) => doubtAbout(field, editor.read(), form, twinOf(form, atStart))));
  // Leaving a field out keeps its present value only where its default is null.
  const needed = fields.filter((field) => field.required || field.default !== undefined);
  const read = () => {
    const all = editor.read();
    const sent = [...(subject ? [subject] : []), ...needed.map(({ name }) => name)];
    return { ...Object.fromEntries(sent.map((name) => [name, all[name]])), ...editor.changed() };
  };
  const isChanged = () => Object.keys(editor.changed()).length > 0;
  return { form, element: h("div.stack.tight", { oninput }, editor.element, doubts), read, isChanged };
}

/**
 * A number above both its first and its present value is most likely mistyped, so it needs a tick.
 * @type {(field: Field, typed: Values, now: Form, atStart?: Form) => HTMLElement | false}
 */
function doubtAbout({ name, label, kind, values }, typed, now, atStart) {
  const known = [now, atStart].map((form) => form?.values?.[name]);
  const most = Math.max(...known.filter((value) => typeof value === "number"));
  const value = Number(typed[name]);
  if (kind !== "KIND_WHOLE_NUMBER" || values || !Number.isFinite(most) || value <= most) return false;
  const warning = t("tooHigh", { label, value, most, subject: idOf(now) });
  return h("div.notice.warn.doubt", h("p", warning), checkbox(t("isMeant", { value }), { required: true }));
}

/**
 * Any number of corrections, none to begin with. It is hidden if nothing can be corrected.
 * @param {Correctable} correctable
 * @param {string} addLabel
 * @param {string} [hint]
 * @returns {Corrections}
 */
export function correctionList(correctable, addLabel, hint) {
  /** @type {Map<HTMLElement, Corrections>} */
  const editors = new Map();
  const list = h("div.stack.tight", { "data-field": "corrections" });

  function changed() {
    [...editors.keys()].forEach((box, place) => (box.dataset.field = String(place)));
    list.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function add() {
    const editor = correctionEditor(correctable);
    const remove = () => {
      editors.delete(box);
      box.remove();
      adder.focus();
      changed();
    };
    const remover = iconButton("close", t("removeCorrection"), remove, { kind: "quiet" });
    const box = h("div.correction", editor.element, remover);
    editors.set(box, editor);
    list.append(box);
    /** @type {?HTMLElement} */ (box.querySelector("select, input"))?.focus();
    changed();
  }

  const adder = button(addLabel, add, { icon: "plus", class: "small" });
  const hidden = correctable.forms.length === 0;
  const small = hint && h("small.muted", hint);
  const all = () => [...editors.values()];
  return {
    element: h("div.stack.tight", { hidden }, list, h("div.row", adder), small),
    read: () => all().flatMap((editor) => editor.read()),
    forms: () => all().flatMap((editor) => editor.forms()),
    isChanged: () => all().length > 0 && all().every((editor) => editor.isChanged()),
  };
}

/**
 * The form's element, with what its corrections would do, or why they cannot, kept up to date below.
 * @param {Correctable} correctable
 * @param {Corrections} corrections
 */
export function withPreview({ game }, corrections) {
  const preview = h("div", { role: "status" });
  const command = () => ({ amend: { corrections: corrections.read() } });
  let latest = "";

  async function update() {
    const asked = JSON.stringify(command());
    // Leaving a box fires "change" too, and a redraw then would move what is being tapped.
    if (asked === latest) return;
    latest = asked;
    fill(preview);
    if (!corrections.isChanged()) return;
    const told = await listConsequences(game, command()).then(
      (found) => consequencesOf(found, game.info.seats),
      // A judge's correction may roll dice, and then has no one outcome to show.
      (error) => error.id !== "game.amend_rolls" && h("p.notice.warn", error.message),
    );
    if (asked === latest) fill(preview, told);
  }

  return h("div.stack.tight", { oninput: update, onchange: update }, corrections.element, preview);
}
