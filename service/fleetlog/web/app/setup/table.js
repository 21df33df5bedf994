// The form that starts a game in referee mode.

import { h } from "../core/dom.js";
import { checkbox, chips, form, submitButton } from "../ui/controls.js";
import { forceCard } from "./force.js";
import { lastTable, rememberTable, saveForces, scenarioOf } from "./forces.js";
import { startGame } from "./start.js";
import { t } from "./words.js";

/** @param {import("./host.js").Host} host */
export function tableForm(host) {
  const table = lastTable();
  const changed = () => rememberTable(table);
  const set = (name, value) => rememberTable(Object.assign(table, { [name]: value }));
  const choice = (label, name, options) =>
    chips(label, options, { value: table[name], onchange: (value) => set(name, value) });
  const cards = [t("ownForce"), t("otherForce")].map((title, place) =>
    forceCard(title, table.forces[place], changed),
  );

  const submit = async () => {
    for (const stale of element.querySelectorAll(".refused")) stale.remove();
    try {
      await startGame(host, JSON.stringify(scenarioOf(table)), table);
      saveForces(table.forces);
    } catch (error) {
      if (!markField(element, error)) throw error;
    }
  };
  const element = form(
    submit,
    h("p.muted", t("tablePitch")),
    h("div.force-cards", cards),
    h(
      "section.card.terms",
      choice(t("phones"), "opponent", [
        ["friend", t("twoPhones")],
        ["here", t("onePhone")],
      ]),
      choice(t("dice"), "dice", [
        ["table", t("tableDice")],
        ["server", t("serverDice")],
      ]),
      checkbox(t("exploding"), {
        checked: table.exploding,
        onchange: ({ target }) => set("exploding", target.checked),
      }),
    ),
    h("div.launch", submitButton(t("start"), { icon: "play" })),
  );
  return element;
}

/** Shows a refusal under the side or squadron that it is about, if there is one. */
function markField(form, refusal) {
  const [, list, place] = refusal.field?.match(/^(seats|squadrons)\[(\d+)\]/) ?? [];
  const input = form.querySelectorAll(list === "seats" ? ".seat-name" : ".squadron-name")[place];
  if (!input) return false;
  input.parentElement.after(h("p.notice.bad.refused", { role: "alert" }, refusal.message));
  input.focus();
  return true;
}
