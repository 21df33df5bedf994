// The builder's problems and warnings, each shown at the place that it is about.

import { fill, h } from "../core/dom.js";
import { fieldsOfItem, holdsItems, isWithin, placesOf } from "./items.js";
import { faultNotice, faultsIn, placeInWords } from "./verdict.js";

/** @import { Builder, List } from "./draft.js" */
/** @import { Run } from "./items.js" */

/**
 * The faults of the items themselves. Those of what they carry are shown there.
 * @type {(builder: Builder, list: List, run: Run) => HTMLElement}
 */
export function ownFaults(builder, list, run) {
  const places = placesOf(list.place, run);
  const fields = fieldsOfItem(list.field);
  const carried = fields.filter(holdsItems).map(({ name }) => name);
  const inner = (/** @type {string} */ field) =>
    field.slice(list.place.length).replace(/^\[\d+\]\.?/, "");
  const isOwn = (/** @type {string} */ field) =>
    places.some((place) => isWithin(field, place)) &&
    !carried.some((name) => isWithin(inner(field), name));
  return faultsAt(builder, isOwn, (field) => placeInWords(fields, run.items[0], inner(field)));
}

/**
 * @param {Builder} builder
 * @param {(place: string) => boolean} isWanted
 * @param {(place: string) => string} [inWords]
 */
export function faultsAt({ follow }, isWanted, inWords) {
  const element = h("div.stack.tight.faults", { role: "status" });
  follow((check) => {
    const notices = faultsIn(check, isWanted).map((fault) =>
      faultNotice(fault, inWords?.(fault.field)),
    );
    // Items that are alike have the same faults.
    fill(element, [...new Map(notices.map((notice) => [notice.textContent, notice])).values()]);
  });
  return element;
}
