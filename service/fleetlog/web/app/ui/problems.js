// What is wrong with a form, shown under the control that it is about, and in the page's language.

import { randomId } from "../core/bytes.js";
import { h } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { t } from "./words.js";

const INPUTS = "input, select, textarea";

/** Replaces the browser's own messages, which are in its language. Call it once. */
export function guardForms() {
  /** @param {Event} event */
  const oninvalid = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.target);
    // The browser tells of each in turn. The first is enough.
    const first = input.form?.querySelector(`:is(${INPUTS}):invalid`) ?? input;
    if (input !== first) return;
    clearProblems(input.form ?? document.body);
    showProblem(input, complaintAbout(input));
  };
  addEventListener("invalid", oninvalid, { capture: true });
}

/**
 * Shows a refusal under the control that its `field` names, if `root` has one.
 *
 * Each step of a field such as "corrections[0].squadron" is looked for inside the step before, as a
 * `data-field` or a `name`. A step that is not found, or is found twice, is passed over.
 * @param {Element} root
 * @param {{ field?: string, message: string }} refusal
 * @returns {boolean} Whether it is shown.
 */
export function showRefusal(root, { field = "", message }) {
  clearProblems(root);
  let [place, rest] = [root, ""];
  for (const step of field.matchAll(/[^.[\]]+/g)) {
    const found = partOf(place, step[0]);
    if (found) [place, rest] = [found, field.slice(step.index + step[0].length)];
  }
  if (place === root) return false;
  // In a file that the visitor wrote, the rest of the path is theirs too.
  const within = place.matches("textarea") && rest.replace(/^\]?\.?/, "");
  showProblem(place, within ? `${message} ${t("placeInText", { place: within })}` : message);
  return true;
}

/** @param {Element} root */
export function clearProblems(root) {
  for (const problem of root.querySelectorAll(".problem")) problem.dispatchEvent(new Event("mend"));
}

/**
 * Shows a message under a control, or a group of them, until it is changed.
 * @param {Element} place
 * @param {string} message
 */
export function showProblem(place, message) {
  const holder = place.closest(".field, .check") ?? place;
  const field = place.matches(INPUTS) ? holder : place;
  const inputs = place.matches(INPUTS) ? [place] : [...place.querySelectorAll(INPUTS)];
  const input = /** @type {HTMLElement | undefined} */ (inputs[0]);
  const problem = h("p.notice.bad.problem", { role: "alert", id: randomId() }, message);
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(field);
  // Inside a label it would become part of the control's name, and inside a row it would squeeze it.
  (field.closest(".row, .fields") ?? field).after(problem);
  if (inputs.length === 1) input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-describedby", problem.id);
  const mend = () => {
    problem.remove();
    input?.removeAttribute("aria-invalid");
    input?.removeAttribute("aria-describedby");
    field.removeEventListener("input", mend);
  };
  field.addEventListener("input", mend);
  problem.addEventListener("mend", mend);
  input?.focus();
  problem.scrollIntoView({ block: "nearest" });
}

/** @type {(place: Element, step: string) => Element | undefined} */
function partOf(place, step) {
  const name = CSS.escape(step);
  const all = [...place.querySelectorAll(`[data-field~="${name}"], [name="${name}"]`)];
  // The chips of one choice share a name.
  const whole = (/** @type {Element} */ it) => (it.matches("[type=radio]") && it.closest("fieldset")) || it;
  const parts = [...new Set(all.map(whole))];
  const outermost = parts.filter((part) => !parts.some((it) => it !== part && it.contains(part)));
  return outermost.length === 1 ? outermost[0] : undefined;
}

/** @param {HTMLInputElement} input */
function complaintAbout(input) {
  const { validity, type } = input;
  const number = (/** @type {string} */ text) => formatNumber(Number(text));
  if (validity.customError) return input.validationMessage;
  if (validity.badInput) return t("invalid.number");
  if (validity.rangeUnderflow) return t("invalid.least", { least: number(input.min) });
  if (validity.rangeOverflow) return t("invalid.most", { most: number(input.max) });
  if (validity.tooLong) return t("invalid.long", { most: input.maxLength });
  if (validity.stepMismatch) {
    const step = input.step || "1";
    return step === "1" ? t("invalid.whole") : t("invalid.step", { step: number(step) });
  }
  if (/^(radio|checkbox|select)/.test(type)) return t("invalid.unchosen");
  return t(input.value.trim() ? "invalid.other" : "invalid.empty");
}
