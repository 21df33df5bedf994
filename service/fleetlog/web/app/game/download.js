// A game's signed log and a receipt, as two files. A browser would block the second of two that
// came from one tap, so each has its button.

import { call, stream } from "../core/api.js";
import { fromBase64 } from "../core/bytes.js";
import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { contradictedReceipt, keepReceipt, latestReceipt, receiptFile } from "./receipts.js";
import { t } from "./words.js";

export async function downloadDialog(game, token) {
  if (!latestReceipt(game)) keepReceipt(await fetchReceipt(game, token));
  // Taken now, so that it is never newer than the log that is saved after it.
  const receipt = latestReceipt(game);
  const evidence = contradictedReceipt(game);
  const [logName, receiptName] = [`${game}.fleetlog`, `${game}.receipt.json`];
  const saveLog = async () => download(logName, await fetchExport(game, token));
  const save = (name, which) => () => download(name, [receiptFile(which)], "application/json");
  openDialog(
    t("download"),
    h("p", t("downloadHint")),
    h(
      "div.menu",
      button(t("saveLog"), saveLog, { icon: "download" }),
      button(t("saveReceipt", { seq: receipt.seq ?? 0 }), save(receiptName, receipt), {
        icon: "file",
      }),
      evidence &&
        button(
          t("saveEvidence", { seq: evidence.seq ?? 0 }),
          save(`old-${receiptName}`, evidence),
          {
            icon: "warning",
            kind: "danger",
          },
        ),
    ),
    h("small.muted", t("verifyHint")),
    h("code.verify-line", `fleetlog verify ${logName} --receipt ${receiptName}`),
  );
}

async function fetchExport(game, token) {
  const parts = [];
  for await (const { chunk = "" } of stream("GameService/ExportGame", { game }, { token })) {
    parts.push(fromBase64(chunk));
  }
  return parts;
}

async function fetchReceipt(game, token) {
  const { situation } = await call("GameService/GetGame", { game }, { token });
  const request = { game, fromSeq: situation.seq, pageSize: 1 };
  const { entries } = await call("GameService/ListEntries", request, { token });
  return entries[0].receipt;
}
