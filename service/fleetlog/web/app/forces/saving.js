// Whether the forces are really kept.

import { h } from "../core/dom.js";
import { notice } from "../ui/notices.js";
import { areUnsaved } from "./collection.js";
import { t } from "./words.js";

/** @param {string} assurance What to say if they are. */
export const savingNote = (assurance) =>
  areUnsaved() ? notice("warn", t("unsaved")) : h("small.muted", assurance);
