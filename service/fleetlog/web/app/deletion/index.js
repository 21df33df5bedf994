// What a link to a deleted game or tournament leads to: #/deleted/ID.

import { audited, readFile } from "../audit/papers.js";
import { verdict } from "../audit/verdict.js";
import { call } from "../core/api.js";
import { fill, h, useStyles } from "../core/dom.js";
import { formatTime } from "../core/i18n.js";
import { signOut } from "../core/keyring.js";
import { contradictedReceipt, latestReceipt, receiptFile } from "../game/receipts.js";
import { button, linkButton } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { emptyState } from "../ui/notices.js";
import { t } from "./words.js";

await useStyles("../audit/audit.css", import.meta.url);

/** @param {import("../core/router.js").Page} page */
export async function show({ root, path: [, game = ""], signal, setTitle }) {
  const reply = await call("DeletionService/GetTombstone", { game }, { signal });
  // Its tokens open nothing now. The receipt stays, as evidence.
  signOut(game);
  const tombstone = `${JSON.stringify(reply, null, 2)}\n`;
  const kept = latestReceipt(game);
  const receipt = kept && receiptFile(kept);
  const papers = {
    log: await readFile(new File([tombstone], t("tombstone"))),
    receipts: receipt ? [await readFile(new File([receipt], t("keptReceipt")))] : [],
  };
  const { audit } = await audited(papers);

  /** @type {(label: string, kind: string, text: string) => HTMLElement} */
  const saveButton = (label, kind, text) => {
    const save = () => download(`${game}.${kind}.json`, [text], "application/json");
    return button(t(label), save, { icon: "download", class: "small" });
  };
  const evidence = contradictedReceipt(game);
  const buttons = [
    saveButton("saveTombstone", "tombstone", tombstone),
    receipt && saveButton("saveReceipt", "receipt", receipt),
    evidence && saveButton("saveEvidence", "old-receipt", receiptFile(evidence)),
  ];
  setTitle(t("deleted"));
  root.classList.add("narrow");
  fill(
    root,
    emptyState(
      "bin",
      t("deleted"),
      h("p", t("deletedAt", { time: formatTime(reply.tombstone.deleted) })),
      linkButton(t("allGames"), "#/", { kind: "primary" }),
    ),
    verdict(audit, papers, buttons, { folded: true }),
  );
}
