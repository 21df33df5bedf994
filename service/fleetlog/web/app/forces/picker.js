// Choosing a force for a game or a tournament: the player's own, a sample, a new one or a file.

import { fill, h, useStyles } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { button, field } from "../ui/controls.js";
import { describeForces, listRuleSets, splitSample } from "./calls.js";
import { addForce, myForces, nameOf } from "./collection.js";
import { uploader } from "./files.js";
import { openBuilder } from "./purpose.js";
import {
  checker,
  faultNotice,
  faultsIn,
  placeInWords,
  pointsText,
  verdictBadge,
} from "./verdict.js";
import { t } from "./words.js";

await useStyles("./forces.css", import.meta.url);

/** @import { Check, Force, ForceForm, Sample, Table, Venue } from "./messages.js" */

/** @typedef {{ id: string, force: Force, label?: string, deployment?: string }} Offer */
/** @typedef {{ form: ForceForm, samples: Offer[] }} Stock What a rule set has to offer. */

const MOST_PROBLEMS = 3;

/** @type {(sample: string, side: number) => string} */
export const sampleForceId = (sample, side) => `${sample}:${side}`;

/**
 * @param {string} ruleset
 * @param {AbortSignal} signal
 * @returns {Promise<?Stock>} Null if players bring no forces to these rules.
 */
export async function stockOf(ruleset, signal) {
  const [form, rulesets] = await Promise.all([
    describeForces(ruleset, signal),
    listRuleSets(signal),
  ]);
  if (!form) return null;
  const forcesOf = async (/** @type {Sample} */ sample) => {
    const { name, label } = sample;
    const { sides } = await splitSample(sample, signal);
    return sides.map(({ force, deployment }, side) => ({
      id: sampleForceId(name, side),
      force: { ...force, name: t("sampleForce", { label, number: side + 1 }) },
      deployment,
    }));
  };
  const { samples = [] } = rulesets.find(({ name }) => name === ruleset) ?? {};
  return { form, samples: (await Promise.all(samples.map(forcesOf))).flat() };
}

/**
 * @param {object} options
 * @param {string} options.label
 * @param {Stock} options.stock
 * @param {Venue & { table: Table }} options.venue
 * @param {Offer[]} [options.others] Forces that are neither the player's nor samples.
 * @param {string} [options.chosen] An offer's id.
 * @param {(id: string) => void} options.onChoose To remember it, since building leaves the page.
 * @param {(offer: ?Offer) => void} [options.onVerdict] Gets the chosen force if it can play.
 * @param {AbortSignal} options.signal
 */
export function forcePicker({ label, stock, venue, others = [], chosen, signal, ...listeners }) {
  const { ruleset } = venue.table;
  const mine = myForces(ruleset);
  const offers = [...others, ...mine, ...stock.samples];
  const verdict = h("div.stack.tight.picked-force", { role: "status" });
  const current = () => offers.find(({ id }) => id === list.value);

  /** @type {?Offer} */
  let playable = null;
  let checked = Promise.resolve();
  const settle = (/** @type {?Offer} */ offer) => {
    playable = offer;
    listeners.onVerdict?.(offer);
  };

  const build = (/** @type {{ id: string }} */ { id }) => {
    listeners.onChoose(id);
    openBuilder(id, venue);
  };
  const edit = (/** @type {Offer} */ offer) =>
    build(mine.some(({ id }) => id === offer.id) ? offer : addForce(offer.force));
  const recheck = checker(venue, signal, (check) => {
    const offer = current();
    if (!offer) return;
    const change = button(t("change"), () => edit(offer), { icon: "edit", class: "small" });
    fill(
      verdict,
      h("div.row", h("span.row.grow", h("strong", pointsText(check)), verdictBadge(check)), change),
      problemsOf(stock.form, offer.force, check),
    );
    settle(check.problems ? null : offer);
  });
  const show = () => {
    const offer = current();
    settle(null);
    fill(verdict, offer && h("span.muted", t("checking")));
    if (offer) checked = recheck(offer.force);
  };

  const option = (/** @type {Offer} */ { id, force, label = nameOf(force) }) =>
    h("option", { value: id }, label);
  /** @type {(label: string, some: Offer[]) => HTMLElement | false} */
  const group = (label, some) => some.length > 0 && h("optgroup", { label }, some.map(option));
  const onchange = () => {
    listeners.onChoose(list.value);
    show();
  };
  const value = offers.some(({ id }) => id === chosen) ? chosen : "";
  const list = /** @type {HTMLSelectElement} */ (
    h(
      "select",
      { value, onchange, "aria-label": label },
      h("option", { value: "", disabled: true }, t("choose")),
      others.map(option),
      group(t("myForces"), mine),
      group(t("ourSamples"), stock.samples),
    )
  );
  const create = () => build(addForce({ ruleset, name: t("newName") }));
  const upload = uploader(build, { ruleset, look: "small" });
  show();
  const element = h(
    "div.stack.tight",
    field(label, list),
    verdict,
    h(
      "div.row.ways-in",
      button(t("build"), create, { icon: "plus", class: "small" }),
      upload.button,
    ),
    upload.problem,
  );
  /** The chosen force, once it has been checked. */
  const read = async () => {
    await checked;
    if (playable) return playable;
    element.scrollIntoView({ block: "center" });
    const message = t(current() ? "mendFirst" : "chooseFirst", { label });
    throw new Refusal({ code: "invalid", message });
  };
  return { element, read };
}

/** @type {(form: ForceForm, force: Force, check: Check) => HTMLElement[]} */
function problemsOf({ fields }, force, check) {
  const first = faultsIn(check).slice(0, MOST_PROBLEMS);
  return first.map((fault) => faultNotice(fault, placeInWords(fields, force, fault.field)));
}
