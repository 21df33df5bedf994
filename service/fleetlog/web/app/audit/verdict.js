import { fromBase64, toHex } from "../core/bytes.js";
import { h } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { t } from "./words.js";

/** What an audit found: what is proven and what is not, or else the flaw. */
export function verdict(audit, { log, receipts }, buttons, { folded }) {
  const names = [log, ...receipts].map((paper) => paper.name).join(", ");
  const passes = audit.tombstone ? "tombstonePasses" : "passes";
  const title = h("h2", icon(audit.ok ? "check" : "warning"), t(audit.ok ? passes : "fails"));
  return h(
    "section.card.stack.verdict",
    { class: audit.ok ? "good" : "bad", role: audit.ok ? "status" : "alert" },
    h("div.row.spread", h("div", title, h("small.muted", names)), h("div.row", buttons)),
    audit.warning && notice("warn", audit.warning),
    audit.ok ? proofs(audit, folded) : flaw(audit),
  );
}

function proofs({ proven = [], notProven = [], tombstone, receipt = tombstone }, folded) {
  const list = (name, lines) =>
    h("section", { class: name }, h("h3", t(name)), h("ul", lines.map((line) => h("li", line))));
  return h(
    "details",
    { open: !folded },
    h("summary", t("findings")),
    h("div.proofs", list("proven", proven), list("notProven", notProven)),
    h(
      "dl.muted",
      tombstone && [h("dt", t("deletedAt")), h("dd", formatTime(tombstone.deleted))],
      h("dt", t("key")),
      h("dd", h("code", receipt.keyId)),
      h("dt", t("hash", { seq: receipt.seq ?? 0 })),
      h("dd", h("code", toHex(fromBase64(receipt.hash)))),
    ),
  );
}

function flaw({ flaw: { message }, badEntry, tombstone }) {
  return [
    badEntry !== undefined && h("h3", t("badEntry", { seq: badEntry })),
    h("p", message),
    h("p.muted", t(tombstone ? "keepTheFiles" : "notShown")),
  ];
}
