// The small inputs and questions that the tournament's forms share.

import { h } from "../core/dom.js";
import { formDialog } from "../ui/dialog.js";

export const textInput = (name, props) => h("input", { name, autocomplete: "off", ...props });

export const numberInput = (name, props) =>
  h("input", { name, type: "number", inputmode: "numeric", required: true, ...props });

/** Asks before a step that cannot be taken back. Its title is also its button. */
export function askFirst(title, explanation, submit, kind) {
  formDialog({ title, confirm: title, kind, submit }, h("p", explanation));
}
