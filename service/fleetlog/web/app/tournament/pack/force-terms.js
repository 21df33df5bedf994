// The fields for what players may bring: how many points and lists, and whether they are sealed.

import { h } from "../../core/dom.js";
import { checkbox, field } from "../../ui/controls.js";
import { numberInput } from "../inputs.js";
import { t } from "./words.js";

/** @import { ForceTerms } from "../messages.js" */

/**
 * Its `terms()` are the fields of SetForceTerms.
 * @param {ForceTerms} [present]
 */
export function forceTermsFields({ pointsLimit, lists = 1, sealed = false } = {}) {
  const optional = { min: 1, required: false };
  const limit = numberInput("points_limit", {
    ...optional,
    value: pointsLimit,
    placeholder: t("noLimit"),
  });
  const count = numberInput("lists", { ...optional, value: lists, placeholder: 1 });
  const seal = checkbox(t("seal"), { name: "sealed", checked: sealed });
  const number = (/** @type {HTMLElement} */ input) =>
    /** @type {HTMLInputElement} */ (input).valueAsNumber || undefined;
  return {
    element: h(
      "div.stack",
      h(
        "div.fields.roomy",
        field(t("pointsLimit"), limit),
        field(t("lists"), count, t("listsHint")),
      ),
      seal,
    ),
    terms: () => ({
      pointsLimit: number(limit),
      lists: number(count),
      sealed: seal.querySelector("input")?.checked,
    }),
  };
}
