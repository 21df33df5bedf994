// Printing and saving what the server exports.

import { stream } from "../core/api.js";
import { fromBase64 } from "../core/bytes.js";
import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { menuDialog, openDialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { t } from "./words.js";

// A big event's archive is audited and packed before its first byte comes.
const PATIENCE_MS = 300_000;
const STYLE = /<style>(.*?)<\/style>/s;
const BODY = /<body.*<\/body>/s;

/** @param {() => object} paper Gives the request's `document`, and any `round`. */
export function exportButton(event, paper) {
  const saver = (format) => () => fetchFile(event, { ...paper(), format }).then(save);
  const open = () =>
    menuDialog(t("export"), [
      { label: t("printablePage"), icon: "print", action: () => printPaper(event, paper()) },
      { label: t("asXlsx"), icon: "download", action: saver("FORMAT_XLSX") },
      { label: t("asCsv"), icon: "download", action: saver("FORMAT_CSV") },
      event.isStaff && { label: t("saveArchive"), icon: "file", action: () => saveArchive(event) },
    ]);
  return button(t("export"), open, { icon: "print", class: "export" });
}

export const saveArchive = (event) => fetchFile(event, { document: "DOCUMENT_ARCHIVE" }).then(save);

/** Shows a printable page, below any `notes`, with buttons to print it and to save it. */
export async function printPaper(event, request, ...notes) {
  const file = await fetchFile(event, request);
  const html = await new Blob(file.parts).text();
  const frame = h("iframe.paper", { title: t("preview"), onload: () => showPage(frame, html) });
  const buttons = h(
    "div.row.end",
    button(t("saveFile"), () => save(file), { icon: "download" }),
    button(t("print"), () => frame.contentWindow.print(), { kind: "primary", icon: "print" }),
  );
  openDialog(t("preview"), notes, buttons, frame).classList.add("roomy");
}

/** The app's policy forbids a `<style>` element, so the page's rules become a stylesheet. */
function showPage({ contentWindow, contentDocument }, html) {
  const sheet = new contentWindow.CSSStyleSheet();
  sheet.replaceSync(html.match(STYLE)[1]);
  const { body } = new DOMParser().parseFromString(html.match(BODY)[0], "text/html");
  // A click on a slip must not sign this browser in as its player.
  for (const link of body.querySelectorAll("a")) link.removeAttribute("href");
  contentDocument.adoptedStyleSheets = [sheet];
  contentDocument.body = body;
}

async function fetchFile(event, request) {
  const options = { token: event.token, signal: event.page.signal, silenceMs: PATIENCE_MS };
  const asked = { tournament: event.id, ...request };
  const file = { parts: [] };
  for await (const piece of stream("TournamentService/ExportTournament", asked, options)) {
    Object.assign(file, { name: piece.fileName, type: piece.mediaType });
    file.parts.push(fromBase64(piece.chunk));
  }
  return file;
}

const save = ({ name, parts, type }) => download(name, parts, type);
