// The way to the builder, and back to the game that a force is being built for.

import { go } from "../core/router.js";
import { thisTab } from "../core/storage.js";

/** @import { Venue } from "./messages.js" */

/**
 * @param {string} id A saved force's.
 * @param {Venue} [venue] If given, the force is checked against it, and Done comes back here.
 */
export function openBuilder(id, venue) {
  if (venue) thisTab.set("purpose", { back: location.hash, venue });
  go(["forces", id], venue && { for: "game" });
}

/**
 * @param {URLSearchParams} query The builder's.
 * @returns {{ back?: string, venue?: Venue }}
 */
export const purposeOf = (query) => (query.has("for") && thisTab.get("purpose")) || {};
