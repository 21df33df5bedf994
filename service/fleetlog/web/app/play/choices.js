// A control for each kind of choice. All that a tap on the board can choose can be chosen here.

import { h } from "../core/dom.js";
import { valueLabel } from "../forms/fields.js";
import { checkbox, chips, field as labelled } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { hasSpots, optionsOf } from "./orders.js";
import { byPlace } from "./taps.js";
import { t } from "./words.js";

const MOST_CHIPS = 8;
const COMPASS = ["west", "northWest", "north", "northEast", "east", "southEast", "south", "southWest"];

/**
 * @param {import("../forms/description.js").Description} description
 * @param {import("./orders.js").Draft} draft
 * @param {object} on
 * @param {(field: string, value: any) => void} on.pick The controls are drawn again after this.
 * @param {(field: string, value: any) => void} on.type They are left alone after this.
 */
export function choiceControls(description, draft, { pick, type }) {
  return draft.order.choices.map((choice) => {
    const { field } = choice;
    const described = description.field(draft.order.name, field);
    const value = draft.valueOf(choice);
    const [picked, typed] = [pick, type].map((tell) => (next) => tell(field, next));
    if (hasSpots(choice)) return place(choice, draft.optionOf(choice), picked);
    if (choice.oneOf) return oneOf(choice, described, draft.optionOf(choice), picked);
    if (choice.someOf) return someOf(choice, described, value, picked);
    if (choice.between) return between(choice, described, value, typed);
    if (choice.within) return within(choice, value, typed);
    const oninput = ({ target }) => typed(target.value);
    return labelled(
      described.label,
      h("input", { value, oninput, required: true, "data-key": field }),
    );
  });
}

function oneOf(choice, described, current, pick) {
  const { field } = choice;
  const options = optionsOf(choice);
  if (options.length > MOST_CHIPS) {
    const words = ({ value, hint }) => [valueLabel(described, value), hint];
    const rows = options.map((option) => [option, words(option).filter(Boolean).join(" · ")]);
    return dropDown(field, described.label, rows, current, pick);
  }
  const face = ({ value, hint }) => [valueLabel(described, value), hint && h("small", hint)];
  return chipsOf(
    field,
    described.label,
    options.map((each) => [each, face(each)]),
    current,
    pick,
  );
}

/** First the place, and then which way to face in it, clockwise from the west. */
function place(choice, current, pick) {
  const groups = byPlace(choice);
  const here = groups.find((group) => group.includes(current));
  const name = ({ spot, value, hint }) => [spot?.name ?? value ?? "—", hint].filter(Boolean);
  const rows = groups.map(([option]) => [option, name(option).join(" · ")]);
  const fromWest = ({ spot }) => (((spot.facing + 180) % 360) + 360) % 360;
  const arrow = (option) => [
    h("i.facing", { vars: { facing: option.spot.facing } }, icon("arrow")),
    h("span.visually-hidden", t(COMPASS[Math.round(fromWest(option) / 45) % COMPASS.length])),
  ];
  const facings = (here ?? [])
    .filter(({ spot }) => spot?.facing !== undefined)
    .sort((a, b) => fromWest(a) - fromWest(b))
    .map((option) => [option, arrow(option)]);
  return [
    dropDown(choice.field, t("where"), rows, here?.[0], pick),
    facings.length > 0 && chipsOf("facing", t("facing"), facings, current, pick),
  ];
}

function chipsOf(name, label, rows, current, pick) {
  return chips(
    label,
    rows.map(([, face], index) => [index, face]),
    {
      name,
      value: rows.findIndex(([option]) => option === current),
      onchange: (index) => pick(rows[index][0].value ?? null),
    },
  );
}

function dropDown(name, label, rows, current, pick) {
  const onchange = ({ target }) => pick(rows[target.value][0].value ?? null);
  const row = ([option, words], value) =>
    h("option", { value, selected: option === current }, words);
  const prompt =
    !current && h("option", { value: "", selected: true, disabled: true }, t("tapOrChoose"));
  return labelled(label, h("select", { onchange, "data-key": name }, prompt, rows.map(row)));
}

function someOf(choice, { label: name, parts: [item] }, values, pick) {
  const {
    field,
    someOf: { least = 0, most = 0 },
  } = choice;
  const box = ({ value }) => {
    const checked = values.includes(value);
    const others = values.filter((each) => each !== value);
    // With the list full, a new tick takes the place of the oldest.
    const onchange = () => pick(checked ? others : [...others, value].slice(-most));
    return checkbox(valueLabel(item, value), {
      checked,
      onchange,
      "data-key": `${field}:${value}`,
    });
  };
  const label = t(least === most ? "exactly" : "bounded", {
    label: name,
    least,
    most,
  });
  return h("fieldset.field", h("legend.label", label), optionsOf(choice).map(box));
}

function between({ field, between: { least = 0, most = 0 } }, { label }, value, type) {
  const oninput = ({ target }) => type(numberIn(target));
  const input = numberInput(field, { min: least, max: most, value, oninput });
  return labelled(t("bounded", { label, least, most }), input);
}

function within({ field, within: { centre, radius = 0, low, high, unit = "" } }, value, type) {
  const oninput = () => {
    const point = inputs.map(numberIn);
    type(point.includes(undefined) ? undefined : point);
  };
  const inputs = centre.map((start, axis) => {
    const bounds = { min: low[axis], max: high[axis], step: 0.01 };
    return numberInput(`${field}:${axis}`, { ...bounds, value: value?.[axis] ?? start, oninput });
  });
  return [
    h("small.muted", t("tapWithin", { radius, unit })),
    h(
      "div.row.nowrap",
      inputs.map((input, axis) => labelled("xyz"[axis], input)),
    ),
  ];
}

const numberInput = (key, props) =>
  h("input", { type: "number", required: true, "data-key": key, ...props });

const numberIn = (input) => (input.validity.valid ? input.valueAsNumber : undefined);
