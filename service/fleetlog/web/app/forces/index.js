// A player's own forces: #/forces lists them, and #/forces/ID builds one.

import { useStyles } from "../core/dom.js";
import { showBuilder } from "./builder.js";
import { showList } from "./list.js";

await useStyles("./forces.css", import.meta.url);

/** @param {import("../core/router.js").Page} page */
export const show = (page) => (page.path[1] ? showBuilder(page) : showList(page));
