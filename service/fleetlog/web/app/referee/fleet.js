// A seat's squadrons. The visitor taps one of their own models to report its loss or its damage.

import { seatClass, seatTag } from "../boards/seats.js";
import { h } from "../core/dom.js";
import { badge } from "../ui/notices.js";
import { askAboutLoss, askAboutModel } from "./model.js";
import { optionsFor } from "./moves.js";
import { objectivesOf } from "./objectives.js";
import { switchButton } from "./turn.js";
import { t } from "./words.js";

export function fleetView(game, moves, state, seat) {
  const own = game.held.find((each) => each.seat === seat);
  const loss = moves.of(seat, "report_loss");
  const losable = new Set(optionsFor(loss, "model"));
  const model = (id) => {
    const face = modelFace(state, id);
    const lost = statusOf(state, id) !== "active";
    const damaged = !lost && state.models[id].halfHull;
    const look = { class: ["model", lost && "lost", damaged && "damaged"], "data-anchor": id };
    if (lost && own && game.situation.mayAmend) {
      const named = { "data-key": `model:${id}`, "aria-label": t("mistaken", { model: id }) };
      return moves.button(face, () => askAboutLoss(own, id), { ...look, ...named });
    }
    if (lost || !losable.has(id)) return h("span", look, face);
    const props = { ...look, "data-key": `model:${id}`, "aria-label": t("lose", { model: id }) };
    return moves.button(face, () => askAboutModel(moves, id, state.models[id]), props);
  };
  const squadron = (id) => {
    const view = state.squadrons[id];
    return h(
      "section.squadron.stack.tight",
      { class: [view.broken && "broken", id === state.activeSquadron && "acting"], "aria-label": id },
      h(
        "header.row",
        h("div.row.grow", h("h3", id), markers(state, id)),
        moves.offer(t("rally"), "report_rally", id, { class: "small" }),
        moves.offer(t("activate"), "activate", id, { class: "small" }),
      ),
      h("div.models", view.models.map(model)),
    );
  };
  return h(
    "section.fleet.stack.tight",
    { class: [seatClass(seat, state.seats), own && "own-fleet"] },
    h(
      "div.row.spread",
      h("h2", seatTag(seat, state.seats)),
      seat === game.seat ? loss && h("small.muted", t("tapToLose")) : switchButton(game, seat, { class: "small" }),
    ),
    state.squadronOrder.filter((id) => state.squadrons[id].seat === seat).map(squadron),
    objectivesOf(moves, state, seat),
  );
}

const statusOf = (state, id) => state.models[id].status.replace("STATUS_", "").toLowerCase();

function modelFace(state, id) {
  const { squadron, seat, attached, halfHull } = state.models[id];
  const status = statusOf(state, id);
  const notes = [
    status !== "active" && t(`cause.${status}`),
    halfHull && t("damaged"),
    state.commodores?.[seat]?.model === id && t("commodore"),
    attached && t("attached"),
  ];
  // Under its squadron's heading, "Cruisers 2" needs only its number.
  const name = id.startsWith(`${squadron} `) ? id.slice(squadron.length + 1) : id;
  const note = status === "active" ? notes.filter(Boolean).join(" · ") : notes[0];
  return [h("b", name), note && h("small", note)];
}

function markers(state, id) {
  const { broken, owesTest, activated, tested } = state.squadrons[id];
  const acting = id === state.activeSquadron;
  return [
    broken && badge(t("broken"), "bad"),
    owesTest && badge(t("owesTest"), "warn"),
    acting && badge(t("acting"), "info"),
    activated && !acting && badge(t("activated")),
    tested && !broken && badge(t("tested")),
  ];
}
