// A judge's corrections, as a form that starts from the values that the game has.

import { fill, h } from "../core/dom.js";
import { button, field, iconButton } from "../ui/controls.js";
import { t } from "./judge-words.js";
import { jsonInput, labelOf, valuesEditor } from "./values.js";

// Each rule set's `Correct` message: the field that names a subject, the state's table of those
// subjects, and the fields that can be set. Any other rule set's corrections are typed as JSON.
const SHAPES = new Map([
  [
    "squadrons",
    [
      { key: "squadron", table: "squadrons", fields: ["broken", "owes_test"] },
      { key: "model", table: "models", fields: ["status", "hull", "at"] },
    ],
  ],
  ["space", [{ key: "unit", table: "units", fields: ["armour", "shield", "at", "facing"] }]],
]);

/** A followed game's state as JSON, after an entry or else as it is now. */
export async function stateAt(game, seq) {
  const { situation } = await game.ask("GameService/GetGame", { seq, json: true });
  return JSON.parse(situation.state.json);
}

/**
 * @typedef {object} Subjects
 * @property {string} ruleset
 * @property {object} state The state to correct, as JSON.
 * @property {string[]} [likely] Ids, of which the first that can be corrected is offered.
 */

/**
 * One correction: a subject, and its values. `read` gives only those that were changed.
 * @param {Subjects} subjects
 */
export function correctionEditor({ ruleset, state, likely = [] }) {
  const shapes = SHAPES.get(ruleset);
  if (!shapes) {
    const input = jsonInput({});
    return { element: field(t("asJson"), input), read: () => JSON.parse(input.value) };
  }
  const subjectsOf = (shape) => Object.keys(state[shape.table]).map((id) => ({ id, ...shape }));
  const groups = shapes.map(subjectsOf);
  const subjects = groups.flat();
  const optionOf = (subject) => h("option", { value: subjects.indexOf(subject) }, subject.id);
  const chooser = h(
    "select",
    { value: Math.max(0, subjects.findIndex(({ id }) => likely.includes(id))), onchange: choose },
    shapes.map(({ key }, at) => h("optgroup", { label: labelOf(key) }, groups[at].map(optionOf))),
  );
  const slot = h("div");
  let editor;

  function choose() {
    const { id, table, fields } = subjects[chooser.value];
    editor = valuesEditor(Object.fromEntries(fields.map((f) => [f, state[table][id][f]])), state);
    fill(slot, editor.element);
  }

  choose();
  return {
    element: h("div.stack.tight", field(t("subject"), chooser), slot),
    read() {
      const { key, id } = subjects[chooser.value];
      return { [key]: id, ...editor.changed() };
    },
  };
}

/**
 * Any number of corrections, none to begin with.
 * @param {Subjects} subjects
 */
export function correctionList(subjects, addLabel) {
  const editors = new Set();
  const list = h("div.stack.tight");

  function add() {
    const editor = correctionEditor(subjects);
    const remove = () => {
      editors.delete(editor);
      box.remove();
      adder.focus();
    };
    const remover = iconButton("close", t("removeCorrection"), remove, { kind: "quiet" });
    const box = h("div.correction", editor.element, remover);
    editors.add(editor);
    list.append(box);
    box.querySelector("select, textarea").focus();
  }

  const adder = button(addLabel, add, { icon: "plus", class: "small" });
  return {
    element: h("div.stack.tight", list, h("div.row", adder)),
    read: () => [...editors].map((editor) => editor.read()),
  };
}
