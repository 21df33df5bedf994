// Choosing what to add to a list: one of our samples, a copy of the player's own, or a blank.

import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { checkForce } from "./calls.js";
import { myForces } from "./collection.js";
import { blankItem, itemsIn, likenessOf, listNameOf } from "./items.js";
import { nounOf, summaryOf } from "./summary.js";
import { t } from "./words.js";

/** @import { Draft, List } from "./draft.js" */
/** @import { Item } from "./messages.js" */
/** @typedef {{ label: string, about?: string, item: Item }} Offer */

const MOST_COPIES = 30;

/**
 * @param {{ draft: Draft, signal: AbortSignal }} builder
 * @param {List} list
 * @param {(item: Item, isBlank: boolean) => void} add
 */
export async function askWhatToAdd({ draft, signal }, { field, place }, add) {
  const listName = listNameOf(place);
  const samples = (draft.form.classes ?? [])
    .filter(({ lists }) => lists.includes(listName))
    .map(({ label, about, item }) => ({ label, about, item: JSON.parse(item) }));
  const copies = ownItems(draft.force.ruleset, listName, samples);
  const addBlank = () => add(blankItem(field), true);
  if (samples.length + copies.length === 0) return addBlank();

  // A carrier costs more than its own points, by what it carries.
  const all = [...samples, ...copies].map(({ item }) => item);
  const priced = { ruleset: draft.force.ruleset, [field.name]: all };
  const { costs = {} } = place === field.name ? await checkForce(priced, {}, signal) : {};

  const after = (/** @type {() => void} */ action) => () => {
    dialog.close();
    action();
  };
  const tile = (/** @type {Offer} */ { label, about, item }) => {
    const element = button(
      null,
      after(() => add(item, false)),
      { class: "offer" },
    );
    const count = Number(costs[`${place}[${all.indexOf(item)}]`] ?? item.points);
    element.append(
      h(
        "span.row.spread.nowrap",
        h("strong", label),
        count > 0 && h("span.cost", t("points", { count })),
      ),
      h("small.muted", about ?? ""),
      h("small.muted.brief", summaryOf(field, item)),
    );
    return element;
  };
  /** @type {(title: string, offers: Offer[], hint?: string) => HTMLElement | false} */
  const group = (title, offers, hint) =>
    offers.length > 0 &&
    h(
      "section.stack.tight",
      { "aria-label": title },
      h("h3", title),
      hint && h("small.muted", hint),
      offers.map(tile),
    );
  const dialog = openDialog(
    t("add", { noun: nounOf(field).toLowerCase() }),
    button(t("blank"), after(addBlank), { icon: "edit" }),
    group(t("ownCopies"), copies),
    group(t("ourSamples"), samples, t("ourSamplesHint")),
  );
}

/**
 * One of each kind of item that the player's forces have in this list, but for unchanged samples.
 * @param {string} ruleset
 * @param {string} listName
 * @param {Offer[]} samples
 * @returns {Offer[]}
 */
function ownItems(ruleset, listName, samples) {
  const seen = new Set(samples.map(({ item }) => likenessOf(item)));
  const isNew = (/** @type {Item} */ item) =>
    !seen.has(likenessOf(item)) && seen.add(likenessOf(item));
  return myForces(ruleset)
    .flatMap(({ force }) => itemsIn(force, listName))
    .filter((item) => item.id && isNew(item))
    .slice(0, MOST_COPIES)
    .map((item) => ({ label: item.id, item }));
}
