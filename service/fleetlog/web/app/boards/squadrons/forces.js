// Squadrons and their models, in words. In referee mode this is the whole board.

import { h } from "../../core/dom.js";
import { badge } from "../../ui/notices.js";
import { wordOf } from "../marks.js";
import { bySeat, legend, pieceCard } from "../roster.js";
import { pieceTag } from "../seats.js";
import { t } from "../words.js";

export const isActive = (model) => model.status === "STATUS_ACTIVE";

export function pieces(state) {
  return Object.entries(state.models).map(([id, model]) => {
    return [id, { group: model.squadron, card: () => modelCard(id, state, model.squadron) }];
  });
}

export function notes({ commodores, squadrons }) {
  const strays = Object.values(squadrons).some(({ outOfCommand }) => outOfCommand);
  return legend([
    "hull",
    "commandRange",
    "commandModel",
    commodores && "commodore",
    strays && "outOfCommand",
  ]);
}

export function roster(state) {
  const fleet = (seat) => state.squadronOrder.filter((id) => state.squadrons[id].seat === seat);
  return bySeat(state.seats, (seat) => fleet(seat).map((id) => squadronCard(id, state)));
}

function squadronCard(id, state) {
  const { broken, owesTest, activated, lost = 0, starting, models } = state.squadrons[id];
  const active = id === state.activeSquadron;
  return h(
    "div.squadron-card",
    h(
      "div.row",
      h("b", id),
      h("small.muted", t("losses", { lost, starting })),
      broken && badge(t("broken"), "bad"),
      owesTest && badge(t("owesTest"), "warn"),
      active ? badge(t("acting"), "good") : activated && badge(t("activated")),
    ),
    models.map((model) => modelCard(model, state)),
  );
}

function modelCard(id, { models, squadrons, commodores = {}, seats }, kind) {
  const model = models[id];
  const { commandModel, outOfCommand = [] } = squadrons[model.squadron];
  const status = wordOf(model.status, "STATUS");
  const weapon = ({ id: name, dice = [], fired }) =>
    h("li", { class: fired && "spent" }, t("weaponDice", { name, dice: dice.join(" / ") }));
  return pieceCard({
    name: pieceTag(id, model.seat, seats),
    kind,
    lost: !isActive(model),
    badges: [
      commodores[model.seat]?.model === id && badge(t("commodore"), "info"),
      id === commandModel && badge(t("commandModel")),
      model.attached && badge(t("attached")),
      outOfCommand.includes(id) && badge(t("outOfCommand"), "warn"),
      !isActive(model) && badge(t.or(`model.${status}`, status), "bad"),
    ],
    stats: model.fullHull
      ? [
          [t("hull"), `${model.hull ?? 0}/${model.fullHull}`],
          [t("ratings"), `${model.damageRating}/${model.criticalRating}`],
          [t("move"), `${model.move ?? 0}″`],
          model.counter && [t("counter"), model.counter],
        ]
      : [],
    lines: (model.weapons ?? []).map(weapon),
  });
}
