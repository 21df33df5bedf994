// A force to read, such as one that is handed in.

import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { nameOf } from "./collection.js";
import { downloadForce } from "./files.js";
import { holdsItems } from "./items.js";
import { summaryOf, titleOf } from "./summary.js";
import { pointsText } from "./verdict.js";
import { t } from "./words.js";

/** @import { Check, Force, ForceForm, Item } from "./messages.js" */

/** @type {(form: ForceForm, force: Force, check: Check) => HTMLElement} */
export function forceListing({ fields, references = {} }, force, check) {
  const rows = fields
    .filter(holdsItems)
    .map((list) =>
      (force[list.name] ?? []).map((/** @type {Item} */ item, /** @type {number} */ start) =>
        h(
          "li.row.nowrap",
          h(
            "span.grow",
            titleOf(list, { start, items: [item] }),
            h("small.muted.brief", summaryOf(list, item)),
          ),
          h("span.cost", check.costs?.[`${list.name}[${start}]`]),
        ),
      ),
    );
  const named = fields.filter(({ name }) => references[name] && force[name]);
  return h(
    "div.stack",
    h("div.row.spread", h("h2", nameOf(force)), h("strong", pointsText(check))),
    h("ul.plain.stack.tight", rows),
    named.map(({ name, label }) => h("p", h("span.muted", label, ": "), force[name])),
    h(
      "div.row",
      button(t("download"), () => downloadForce(force), { icon: "download", class: "small" }),
    ),
  );
}
