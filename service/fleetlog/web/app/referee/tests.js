// The break tests that the visitor owes. One tap gives both measurements, and calls for the dice.

import { fill, h } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { percent } from "../game/odds.js";
import { chips } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { optionsFor } from "./moves.js";
import { t } from "./words.js";

export function dueTests(moves) {
  const root = h("section.card.stack.due");
  const oddsOf = oddsLabels();
  let squadron;

  const measured = (action, outOfCommand, nearCommodore, state) => {
    const fields = { squadron, out_of_command: outOfCommand, near_commodore: nearCommodore };
    const range = formatNumber(state.breakRules.commodoreRange);
    const isKnown = state.commodores?.[action.by.seat]?.alive;
    const label = isKnown ? t(`near.${nearCommodore}`, { range }) : t("roll");
    const face = [h("b", label), oddsOf(action.by, fields)];
    const props = { "data-key": `test:${outOfCommand}:${nearCommodore}` };
    return moves.button(face, () => moves.play(action, fields), props);
  };
  const half = (action, { value: outOfCommand, about }, state) =>
    h(
      "fieldset.field",
      h("legend.label", t(`outOfCommand.${outOfCommand}`), " · ", t("needs", { count: about.needed })),
      h(
        "div.measurements",
        optionsFor(action, "near_commodore")
          .filter((near) => near || !about.surely_near)
          .reverse()
          .map((near) => measured(action, outOfCommand, near, state)),
      ),
    );

  function draw(state) {
    const own = (state.testsDue ?? []).filter((id) => moves.find("break_test", id));
    if (!own.includes(squadron)) [squadron] = own;
    if (!squadron) return null;
    const action = moves.find("break_test", squadron);
    const onchange = (id) => {
      squadron = id;
      draw(state);
    };
    const halves = action.choices.find(({ field }) => field === "out_of_command").oneOf.options;
    const others = own.map((id) => [id, id]);
    return fill(
      root,
      h("h2", t("breakTest", { squadron })),
      own.length > 1 && chips(t("testsDue"), others, { value: squadron, name: "due", onchange }),
      h("p.muted", instructions(state, squadron, halves.length > 1)),
      halves.map((option) => half(action, option, state)),
    );
  }
  return { draw, shown: () => squadron };
}

function instructions({ squadrons, options, breakRules }, squadron, mayBeOut) {
  const [model, range] = [squadrons[squadron].commandModel, formatNumber(options.commandRange ?? 0)];
  const success = t("successOn", { face: breakRules.successOn });
  return [t("commandModel", { model }), mayBeOut && t("measure", { range }), success].filter(Boolean).join(" ");
}

/** Labels that the server fills in with a test's dice and chance, once for each entry. */
function oddsLabels() {
  const labels = new Map();
  return (game, fields) => {
    const key = JSON.stringify(fields);
    if (!labels.has(key)) labels.set(key, { element: h("small", "…") });
    const label = labels.get(key);
    const show = ({ seq = 0, dice, outcomes = [] }) => {
      if (!dice || seq < label.seq) return;
      const chance = outcomes.find(({ name }) => name === "passed")?.probability ?? 0;
      const words = chance > 0 ? t("passes", { chance: percent(chance) }) : t("hopeless");
      fill(label.element, t("dice", { count: dice.count }), " · ", words);
    };
    if (label.seq !== game.seq) {
      label.seq = game.seq;
      game.preview({ break_test: fields }).then(show, report);
    }
    return label.element;
  };
}
