// The players' slips: printing them, showing one on the screen, and replacing one that is lost.

import { randomId } from "../core/bytes.js";
import { h } from "../core/dom.js";
import { href } from "../core/router.js";
import { button } from "../ui/controls.js";
import { askFirst, openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notices.js";
import { localWarning, shareableUrl, shareCard } from "../ui/share.js";
import { printPaper } from "./papers.js";
import { t } from "./setup-words.js";

/** Prints these players' slips, by default for all who are in the event. Old slips stay valid. */
export async function printSlips(event, players = event.active.map((player) => player.id)) {
  const { baseUrl, withheld } = await issue(event, { players });
  const names = withheld?.map(event.nameOf).join(", ");
  await printPaper(
    event,
    { document: "DOCUMENT_SLIPS", players, baseUrl },
    localWarning(baseUrl) || h("p.muted", t("slipsLeadTo", { url: baseUrl })),
    names && notice("warn", t("withheld", { names })),
  );
}

export function askToReissue(event, player) {
  const reissue = (_, dismissed) => showSlip(event, player, { reissue: true, dismissed });
  askFirst(t("reissue"), t("reissueHint", player), reissue, "danger");
}

/** Shows a player's QR code, to be scanned from the screen. `reissue` revokes their old one. */
export async function showSlip(event, player, { reissue = false, dismissed } = {}) {
  const request = { players: [player.id], reissue, commandId: randomId() };
  const { slips: [slip] = [], keyId } = await issue(event, request, dismissed);
  const instead = (action) => () => {
    dialog.close();
    return action();
  };
  const renew = instead(() => askToReissue(event, player));
  const print = instead(() => printSlips(event, [player.id]));
  const card = slip && (await shareCard(href(["tournament", event.id], { token: slip.token })));
  const dialog = openDialog(
    player.name,
    reissue && notice("good", t("reissued")),
    card ?? notice("warn", t("withheld", { names: player.name })),
    h("p.muted", t("serverKey"), " ", h("code", keyId)),
    h(
      "div.row.end",
      !reissue && button(t("reissue"), renew),
      slip && button(t("printSlip"), print, { kind: "primary", icon: "print" }),
    ),
  );
}

async function issue(event, request, dismissed) {
  const baseUrl = await shareableUrl("", { signal: event.page.signal });
  dismissed?.throwIfAborted();
  return { baseUrl, ...(await event.change("IssueSlips", { ...request, baseUrl })) };
}
