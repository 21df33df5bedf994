// Which piece a tap means, where several lie under the finger.

import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { pieceTag } from "./seats.js";
import { t } from "./words.js";

/**
 * The ids of the pieces at a tap, topmost first. A piece's body wins over another's halo.
 * @param {MouseEvent} tap
 */
export function piecesAt({ clientX, clientY }) {
  const hits = document.elementsFromPoint(clientX, clientY).filter((hit) => idOf(hit));
  const bodies = hits.filter((hit) => !hit.matches(".halo"));
  return [...new Set((bodies.length > 0 ? bodies : hits).map(idOf))];
}

/**
 * @param {import("./messages.js").Piece[]} pieces
 * @param {string[]} seats
 * @param {(id: string) => void} choose
 */
export function askWhich(pieces, seats, choose) {
  const offers = pieces.map(({ id, seat, group, card }) => {
    const pick = () => {
      dialog.close();
      choose(id);
    };
    return button([pieceTag(id, seat, seats), " ", h("small.muted", card?.kind ?? group)], pick);
  });
  const dialog = openDialog(t("which"), h("div.menu", offers));
}

/** @param {Element} element */
const idOf = (element) => element.closest("[data-piece]")?.getAttribute("data-piece") ?? "";
