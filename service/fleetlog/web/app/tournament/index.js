// Tournaments: `tournaments`, `tournaments/new`, and `tournament/ID` with a tab after it.

import { useStyles } from "../core/dom.js";
import { showCreation } from "./create.js";
import { showList } from "./list.js";
import { showEvent } from "./page.js";

await Promise.all(
  ["./tournament.css", "./projector.css"].map((path) => useStyles(path, import.meta.url)),
);

/** @param {import("../core/router.js").Page} page */
export function show(page) {
  const [section, id] = page.path;
  if (section === "tournament" && id) return showEvent(page);
  return id === "new" ? showCreation(page) : showList(page);
}
