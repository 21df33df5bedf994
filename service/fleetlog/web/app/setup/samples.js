// The server's sample scenarios, as tiles that start a game at one tap.

import { h } from "../core/dom.js";
import { href } from "../core/router.js";
import { button } from "../ui/controls.js";
import { emblem } from "../ui/emblem.js";
import { icon } from "../ui/icons.js";

/**
 * @param {object[]} rulesets As ListRuleSets gives them.
 * @param {(scenario: object) => Promise<void>} start
 */
export function sampleTiles(rulesets, start) {
  const samples = rulesets
    .flatMap((ruleset) => (ruleset.samples ?? []).map((sample) => read(ruleset, sample)))
    .filter(({ scenario }) => scenario.seats?.length)
    .sort((a, b) => a.refereed - b.refereed);
  const tile = ({ ruleset, scenario, about, refereed }) => {
    const face = [
      emblem(ruleset.name),
      h(
        "span.stack.tight.grow",
        h("strong", scenario.title),
        h("small.muted", [ruleset.title, about].filter(Boolean).join(". ")),
      ),
      icon(refereed ? "next" : "play"),
    ];
    // A real table has its own fleets, so that sample leads to the form.
    if (refereed) return h("a.card.tile.sample", { href: href(["new", "referee"]) }, face);
    const element = button(null, () => start(scenario), { class: ["card", "tile", "sample"] });
    element.append(...face);
    return element;
  };
  return h("ul.grid.plain", samples.map((sample) => h("li", tile(sample))));
}

function read(ruleset, { label, about, scenario: text }) {
  const scenario = { ...JSON.parse(text), title: label };
  const refereed = ruleset.name === "squadrons" && scenario.options?.mode === "referee";
  return { ruleset, scenario, refereed, about };
}
