// The break tests that the visitor owes. One tap gives both measurements, and calls for the dice.

import { fill, h } from "../core/dom.js";
import { percent } from "../game/odds.js";
import { chips } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { optionsFor } from "./moves.js";
import { t } from "./words.js";

export function dueTests(game, moves) {
  const root = h("section.card.stack.due");
  const oddsOf = oddsLabels(game);
  let squadron;

  const measured = (action, outOfCommand, nearCommodore) => {
    const fields = { squadron, out_of_command: outOfCommand, near_commodore: nearCommodore };
    const mayBeNear = optionsFor(action, "near_commodore").length > 1;
    const label = mayBeNear ? t(`near.${nearCommodore}`) : t("roll");
    const face = [h("b", label), oddsOf(fields)];
    const props = { "data-key": `test:${outOfCommand}:${nearCommodore}` };
    return moves.button(face, () => moves.play("break_test", fields), props);
  };
  const half = (action, outOfCommand) =>
    h(
      "fieldset.field",
      h("legend.label", t(`outOfCommand.${outOfCommand}`)),
      h(
        "div.measurements",
        optionsFor(action, "near_commodore")
          .reverse()
          .map((near) => measured(action, outOfCommand, near)),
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
    const others = own.map((id) => [id, id]);
    return fill(
      root,
      h("h2", t("breakTest", { squadron })),
      own.length > 1 && chips(t("testsDue"), others, { value: squadron, name: "due", onchange }),
      h("p.muted", t("measure")),
      optionsFor(action, "out_of_command").map((out) => half(action, out)),
    );
  }
  return { draw, shown: () => squadron };
}

/** Labels that the server fills in with a test's dice and chance, once for each entry. */
function oddsLabels(game) {
  const labels = new Map();
  return (fields) => {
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
