// Buttons and form fields.

import { randomId } from "../core/bytes.js";
import { h } from "../core/dom.js";
import { icon } from "./icons.js";
import { report } from "./notices.js";
import { clearProblems, showRefusal } from "./problems.js";

/**
 * A button. While an async `action` runs it ignores taps, and what that throws becomes a toast.
 * @param {object} [options] Also any attributes.
 * @param {"primary" | "danger" | "quiet"} [options.kind]
 * @param {string} [options.icon]
 */
export function button(label, action, { kind, icon: name, class: classes, ...props } = {}) {
  const onclick = () => whileBusy(element, action).catch(report);
  const element = h(
    "button.button",
    { type: "button", class: [kind, classes].flat(), onclick, ...props },
    name && icon(name),
    label && h("span", label),
  );
  return element;
}

/** A button that shows only an icon. */
export function iconButton(name, label, action, props) {
  const named = { "aria-label": label, title: label };
  return button(null, action, { icon: name, class: "square", ...named, ...props });
}

/** A link that looks like a button. */
export function linkButton(label, href, { kind, icon: name, ...props } = {}) {
  return h("a.button", { href, class: kind, ...props }, name && icon(name), h("span", label));
}

/** A button that asks for a file, and gives it to `action`. */
export function fileButton(label, action, { accept, ...props } = {}) {
  const onchange = async () => {
    const [file] = input.files;
    if (file) await whileBusy(opener, () => action(file)).catch(report);
    input.value = "";
  };
  const input = h("input", { type: "file", accept, hidden: true, onchange });
  const opener = button(label, () => input.click(), { icon: "file", ...props });
  return h("span.file-button", opener, input);
}

/** A labelled control, as in `field(t("name"), h("input", { name: "name" }))`. */
export function field(label, control, hint) {
  return h("label.field", h("span.label", label), control, hint && h("small.muted", hint));
}

/** @param {[value: string, label: string][]} options */
export function select(options, props = {}) {
  return h("select", props, options.map(([value, label]) => h("option", { value }, label)));
}

export function checkbox(label, props = {}) {
  return h("label.check", h("input", { type: "checkbox", ...props }), h("span", label));
}

/**
 * Radio buttons, drawn as a row of chips.
 * @param {string} legend
 * @param {[value: any, label: import("../core/dom.js").Child][]} options
 * @param {{ value?: any, onchange?: (value: any) => void, name?: string, required?: boolean }} [props]
 */
export function chips(legend, options, { value, onchange, name = randomId(), required } = {}) {
  const chip = ([each, label]) =>
    h(
      "label.chip",
      h("input", {
        type: "radio",
        name,
        required,
        value: String(each),
        checked: each === value,
        "data-key": `${name}:${each}`,
        onchange: () => onchange?.(each),
      }),
      h("span", label),
    );
  return h("fieldset.field", h("legend.label", legend), h("div.chips", options.map(chip)));
}

/**
 * A form. `submit` gets its named values. A refusal that it throws is shown under the control that
 * it is about, or else above the last child.
 */
export function form(submit, ...children) {
  const problem = h("p.notice.bad", { role: "alert", hidden: true });
  const onsubmit = async (event) => {
    event.preventDefault();
    problem.hidden = true;
    clearProblems(element);
    try {
      await whileBusy(element, () => submit(Object.fromEntries(new FormData(element))));
    } catch (error) {
      if (error.name !== "Refusal") return report(error);
      if (showRefusal(element, error)) return;
      problem.textContent = error.message;
      problem.hidden = false;
      problem.scrollIntoView({ block: "nearest" });
    }
  };
  const element = h("form.stack", { onsubmit }, children.slice(0, -1), problem, children.at(-1));
  return element;
}

/**
 * @param {string} label
 * @param {Record<string, any>} [options] As for `button`.
 */
export function submitButton(label, { kind = "primary", icon: name, ...props } = {}) {
  return h("button.button", { class: kind, ...props }, name && icon(name), h("span", label));
}

async function whileBusy(element, work) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await work();
  } finally {
    element.removeAttribute("aria-busy");
  }
}
