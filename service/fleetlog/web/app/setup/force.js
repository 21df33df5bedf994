// One force's part of the real-table form. It edits the force in place.

import { fill, h } from "../core/dom.js";
import { button, field, iconButton, select } from "../ui/controls.js";
import { newSquadron, savedForces } from "./forces.js";
import { t } from "./words.js";

// With these, the longest id that the form makes is within the server's usual 64 characters.
const SEAT_LENGTH = 20;
const NAME_LENGTH = 28;
const MOST_MODELS = 99;

/**
 * @param {import("./forces.js").Force} force
 * @param {() => void} changed
 */
export function forceCard(title, force, changed) {
  const card = h("section.card.stack.force", { "aria-label": title });
  const edit = (change) => {
    change();
    changed();
    draw();
  };
  const add = () => {
    edit(() => force.squadrons.push(newSquadron()));
    [...card.querySelectorAll(".squadron-name")].at(-1).focus();
  };
  const draw = () =>
    fill(
      card,
      h("div.row.spread", h("h2", title), recall((saved) => edit(() => Object.assign(force, saved)))),
      field(t("seatName"), nameInput(force, changed, { class: "seat-name", maxlength: SEAT_LENGTH })),
      force.squadrons.map((_, place) => squadronRow(force, place, { changed, edit })),
      button(t("addSquadron"), add, { icon: "plus", "data-key": "add" }),
    );
  return draw();
}

function recall(use) {
  const saved = savedForces();
  const options = [["", t("savedForces")], ...saved.map(({ name }, place) => [place, name])];
  const onchange = ({ target }) => target.value && use(saved[target.value]);
  const props = { onchange, "aria-label": t("savedForces"), "data-key": "saved" };
  return saved.length > 0 && select(options, props);
}

function squadronRow({ squadrons }, place, { changed, edit }) {
  const squadron = squadrons[place];
  const number = (key, bounds) => {
    const oninput = ({ target }) => {
      squadron[key] = Number(target.value);
      changed();
    };
    const look = { type: "number", inputmode: "numeric", placeholder: 0, value: squadron[key] || "" };
    const onfocus = ({ target }) => target.select();
    return field(t(key), h("input", { ...look, min: 0, ...bounds, oninput, onfocus }));
  };
  const board = () => {
    for (const each of squadrons) each.commodore = each === squadron && !each.commodore;
  };
  return h(
    "div.squadron-row.stack.tight",
    { role: "group", "aria-label": t("squadronNumber", { number: place + 1 }) },
    h(
      "div.row.nowrap",
      nameInput(squadron, changed, {
        class: "squadron-name",
        maxlength: NAME_LENGTH,
        placeholder: t("squadronName"),
        "aria-label": t("squadronName"),
      }),
      button(t("commodore"), () => edit(board), {
        class: "commodore",
        title: t("commodoreHint"),
        "aria-pressed": squadron.commodore,
        "data-key": `commodore:${place}`,
      }),
      iconButton("close", t("removeSquadron"), () => edit(() => squadrons.splice(place, 1)), {
        kind: "quiet",
        disabled: squadrons.length === 1,
        "data-key": `remove:${place}`,
      }),
    ),
    h(
      "div.numbers",
      number("models", { min: 1, max: MOST_MODELS, required: true }),
      number("points"),
      number("escorts", { max: MOST_MODELS }),
      number("escortPoints"),
    ),
  );
}

function nameInput(named, changed, props) {
  const oninput = ({ target }) => {
    named.name = target.value;
    changed();
  };
  return h("input", { value: named.name, required: true, autocomplete: "off", oninput, ...props });
}
