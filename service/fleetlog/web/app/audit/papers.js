// An export and its evidence. The server keeps nothing, so each question sends them again.

import { call } from "../core/api.js";
import { toBase64 } from "../core/bytes.js";
import { language } from "../core/i18n.js";
import { Refusal } from "../core/refusal.js";
import { DESCRIBE, Description } from "../forms/description.js";
import { t } from "./words.js";

// Far more than a server takes by default. It only keeps a film, picked by mistake, out of memory.
const MOST_BYTES = 16 * 2 ** 20;
const RECEIPT_BYTES = 2 ** 16;
const MOMENTS_A_CALL = 25;
const MOST_PAGES_KEPT = 12;

/**
 * @typedef {{ name: string, base64: string, isReceipt: boolean, isTombstone: boolean }} Paper
 * @typedef {{ log: Paper, receipts: Paper[], key?: string }} Papers
 */

/** @returns {Promise<Paper>} */
export async function readFile(file) {
  const { name, size } = file;
  const refusal = (why) => new Refusal({ code: "invalid", message: t(why, { name }) });
  if (size > MOST_BYTES) throw refusal("tooLarge");
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal("unreadable")));
  // A receipt is a little JSON with a signature. Dropping the zeros reads it in UTF-16 too.
  const start = new TextDecoder().decode(bytes.slice(0, RECEIPT_BYTES)).replaceAll("\0", "");
  const isTombstone = /^\W*\{\s*"tombstone"/.test(start);
  const isReceipt = !isTombstone && /^\W*\{.*"signature"/s.test(start);
  return { name, base64: toBase64(new Uint8Array(bytes)), isReceipt, isTombstone };
}

const audits = new WeakMap();

/** @param {Papers} papers @returns {Promise<{ audit: object, game?: object }>} */
export async function audited(papers) {
  if (audits.get(papers)?.tongue !== language()) {
    const { log, receipts, key } = papers;
    const request = { receipts: receipts.map((each) => each.base64), key };
    const found = log.isTombstone
      ? { audit: await call("DeletionService/AuditTombstone", { file: log.base64, ...request }) }
      : await open(log, { ...request, pageSize: 1 });
    audits.set(papers, { tongue: language(), ...found });
  }
  return audits.get(papers);
}

/** @returns {Promise<import("../replay/viewer.js").Source>} */
export async function sourceOf({ log }, game, signal) {
  const pages = new Map();

  async function moment(seq) {
    const detail = { situation: true, sentences: true, picture: true };
    let fromSeq = seq - (seq % MOMENTS_A_CALL);
    for (;;) {
      if (!pages.has(fromSeq)) {
        if (pages.size === MOST_PAGES_KEPT) pages.delete(pages.keys().next().value);
        const request = { fromSeq, pageSize: MOMENTS_A_CALL, detail, explain: true };
        pages.set(fromSeq, await open(log, request, signal));
      }
      const { entries, workings, nextSeq } = pages.get(fromSeq);
      const logged = entries[seq - fromSeq];
      if (logged) {
        const explained = { ...workings[seq - fromSeq], entry: logged };
        const { situation, traces } = logged.entry;
        return { situation, traces, explained };
      }
      // A page of large states is cut short.
      fromSeq = nextSeq;
    }
  }

  const { situation: latest } = await moment(game.seq ?? 0);
  const search = (request) => open(log, request, signal);
  const { ruleset, seats = [] } = game;
  const rules = { name: ruleset, version: latest.rulesetVersion };
  const description = new Description(await call(DESCRIBE, rules, { signal }));
  return { description, seats, route: ["audit"], latest: () => latest, search, moment };
}

const open = (log, request, signal) =>
  call("JudgeService/OpenExport", { export: log.base64, ...request }, { signal });
