// Audits an export file, and replays it if it passes: #/audit, or #/audit/ENTRY. A deleted game's
// tombstone is audited in the same way.

import { fill, h, useStyles } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { refresh, rewrite } from "../core/router.js";
import { disputeNotices, heading } from "../replay/heading.js";
import { createViewer } from "../replay/viewer.js";
import { button, field, fileButton } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { badge, emptyState, notice, report } from "../ui/notices.js";
import { titleOf } from "../ui/title.js";
import { audited, readFile, sourceOf } from "./papers.js";
import { verdict } from "./verdict.js";
import { t } from "./words.js";

await useStyles("./audit.css", import.meta.url);

const USELESS_EVIDENCE = ["audit.not_a_key", "audit.other_game", "audit.false_receipt"];

/** @type {?import("./papers.js").Papers} They outlast a change of language, but not a reload. */
let papers = null;

/** @param {import("../core/router.js").Page} page */
export async function show({ root, path: [, wanted], query, signal, setTitle, fail }) {
  setTitle(t("title"));
  acceptDrops(signal);
  if (!papers) return fill(root, welcome());

  const { audit, game } = await audited(papers);
  const another = fileButton(t("another"), openExport);
  // No evidence can save a file that fails by itself.
  const buttons = (audit.ok || hasEvidence()) && evidenceButtons();
  const findings = verdict(audit, papers, buttons, { folded: wanted !== undefined });
  if (!audit.ok || papers.log.isTombstone) {
    root.classList.add("narrow");
    return fill(root, heading({ title: t("title") }, null, another), findings);
  }

  const source = await sourceOf(papers, game, signal);
  const viewer = createViewer(source, { wanted, query, signal });
  await viewer.start();
  setTitle(titleOf(game));
  root.classList.add("wide-open");
  fill(
    root,
    heading(game, badge(t("fromFile"), "info"), another),
    game.parent && notice("warn", t("isFork")),
    findings,
    disputeNotices(source.latest(), viewer),
    viewer.element,
  );
  viewer.log.catchUp().catch(fail);
}

function welcome() {
  const choose = fileButton(t("choose"), openExport, { kind: "primary" });
  const invitation = emptyState("file", t("invitation"), h("p", t("dropHint")), choose);
  return [h("h1", t("title")), h("div.card.drop", invitation), h("p.muted", t("about"))];
}

function acceptDrops(signal) {
  const ondrop = (event) => {
    event.preventDefault();
    takeFiles([...event.dataTransfer.files]).catch(report);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", ondrop, { signal });
}

const openExport = (file) => takeFiles([file]);

/** A receipt joins the export that is open, or that comes with it. Any other file replaces that. */
async function takeFiles(files) {
  const read = await Promise.all(files.map(readFile));
  const log = read.find((paper) => !paper.isReceipt);
  if (log) await examine({ log, receipts: [] }, log.name);
  for (const receipt of read.filter((paper) => paper.isReceipt)) {
    if (!papers) throw new Refusal({ code: "invalid", message: t("exportFirst", receipt) });
    await addReceipt(receipt);
  }
}

const addReceipt = (receipt) =>
  examine({ ...papers, receipts: [...papers.receipts, receipt] }, receipt.name);

/** Unreadable papers and useless evidence are refused here, so that the page keeps what it has. */
async function examine(next, culprit) {
  try {
    const { flaw } = (await audited(next)).audit;
    if (USELESS_EVIDENCE.includes(flaw?.id)) {
      throw new Refusal({ ...flaw, message: `${flaw.message} ${t("notTheExport")}` });
    }
  } catch (error) {
    if (error.field === "request") error.message = t("tooLarge", { name: next.log.name });
    else if (culprit && !error.retry) error.message = `${culprit}: ${error.message}`;
    throw error;
  }
  papers = next;
  rewrite(["audit"]);
  refresh();
}

const hasEvidence = () => Boolean(papers.key) || papers.receipts.length > 0;

function evidenceButtons() {
  const takeReceipt = async (file) => addReceipt(await readFile(file));
  const setAside = () => examine({ log: papers.log, receipts: [] });
  return [
    fileButton(t("addReceipt"), takeReceipt, { icon: "plus", class: "small" }),
    button(t("checkKey"), askForKey, { icon: "check", class: "small" }),
    hasEvidence() && button(t("setAside"), setAside, { class: "small" }),
  ];
}

function askForKey() {
  const input = h("input", { name: "key", value: papers.key, required: true, spellcheck: "false" });
  formDialog(
    { title: t("checkKey"), confirm: t("check"), submit: ({ key }) => examine({ ...papers, key }) },
    field(t("key"), input, t("keyHint")),
  );
}
