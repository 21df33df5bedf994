// A seat's squadrons. The visitor taps one of their own models to report its loss.

import { seatClass, seatTag } from "../boards/seats.js";
import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { badge, toast } from "../ui/notices.js";
import { optionsFor } from "./moves.js";
import { switchButton } from "./turn.js";
import { t } from "./words.js";

export function fleetView(game, moves, state, seat) {
  const own = seat === game.seat;
  const loss = moves.find("report_loss");
  const losable = new Set(optionsFor(loss, "model"));
  const model = (id) => {
    const face = modelFace(state, id);
    const lost = statusOf(state, id) !== "active";
    if (lost || !losable.has(id)) return h("span.model", { class: lost && "lost" }, face);
    const props = { class: "model", "data-key": `model:${id}`, "aria-label": t("lose", { model: id }) };
    return moves.button(face, () => askForCause(moves, id, optionsFor(loss, "cause")), props);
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
      own ? loss && h("small.muted", t("tapToLose")) : switchButton(game, seat, { class: "small" }),
    ),
    state.squadronOrder.filter((id) => state.squadrons[id].seat === seat).map(squadron),
  );
}

const statusOf = (state, id) => state.models[id].status.replace("STATUS_", "").toLowerCase();

function modelFace(state, id) {
  const { squadron, seat, attached } = state.models[id];
  const status = statusOf(state, id);
  const notes = [
    status !== "active" && t(`cause.${status}`),
    state.commodores?.[seat]?.model === id && t("commodore"),
    attached && t("attached"),
  ];
  // Under its squadron's heading, "Cruisers 2" needs only its number.
  const name = id.startsWith(`${squadron} `) ? id.slice(squadron.length + 1) : id;
  const note = notes.find(Boolean);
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

function askForCause(moves, model, causes) {
  const choice = (cause, place) => {
    const report = async () => {
      dialog.close();
      const { events } = await moves.play("report_loss", { model, cause });
      // A player who expects a test should hear why there is none.
      const excuse = events.find(({ name }) => name === "break_test_excused");
      if (excuse) toast(excuse.sentence, "info");
    };
    return button(t(`cause.${cause}`), report, { kind: place === 0 ? "primary" : undefined });
  };
  const dialog = openDialog(t("howLost", { model }), h("div.causes", causes.map(choice)));
}
