import { h, useStyles } from "../core/dom.js";
import { formatNumber } from "../core/i18n.js";
import { forPeople } from "../core/refusal.js";
import { notice } from "../ui/notices.js";

await useStyles("./game.css", import.meta.url);

const LONGEST_FRACTION = 9;

/** A `fleetlog.v1.PreviewResponse`: the chance of each outcome, or else what will happen. */
export function oddsView({ refusal, diceSentence, outcomes = [], events = [] }) {
  if (refusal) return notice("bad", forPeople(refusal).message);
  const certain = outcomes.length < 2 && events.length > 0;
  return h(
    "div.odds.stack.tight",
    diceSentence && h("small.muted", diceSentence),
    certain
      ? h(
          "ul.plain.foreseen",
          events.map(({ sentence }) => h("li", sentence)),
        )
      : h("ul.plain", outcomes.map(outcome)),
  );
}

function outcome({ name, sentence = name, chance, probability = 0 }) {
  return h(
    "li.outcome",
    { vars: { chance: probability } },
    h("span.grow", sentence),
    chance.length <= LONGEST_FRACTION && h("small.muted", chance),
    h("strong", percent(probability)),
  );
}

/** Rounding must not make the unlikely look impossible, nor the likely certain. */
export function percent(probability) {
  const format = (value) => formatNumber(value, { style: "percent" });
  if (probability < 0.01) return `<${format(0.01)}`;
  return probability > 0.99 && probability < 1 ? `>${format(0.99)}` : format(probability);
}
