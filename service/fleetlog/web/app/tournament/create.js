// The form for a new tournament.

import { call } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { fill, h } from "../core/dom.js";
import { go } from "../core/router.js";
import { sending } from "../core/sending.js";
import { persist } from "../core/waiting.js";
import { findHost } from "../setup/host.js";
import { button, checkbox, chips, field, form, iconButton, submitButton } from "../ui/controls.js";
import { askToSignIn } from "../ui/masthead.js";
import { emptyState } from "../ui/notices.js";
import { waitingBanner } from "../ui/waiting.js";
import { roundLength } from "./clock.js";
import { numberInput, textInput } from "./inputs.js";
import { t } from "./setup-words.js";
import { TIE_BREAKS } from "./standings.js";
import { templatePicker } from "./template.js";
import { t as common } from "./words.js";

const POINTS = { win: 3, draw: 1, loss: 0, bye: 3 };
const SYSTEMS = ["SYSTEM_SWISS", "SYSTEM_ROUND_ROBIN"];

export async function showCreation({ root, signal, setTitle }) {
  setTitle(common("newTournament"));
  root.classList.add("narrow");
  const host = await findHost(signal);
  if (!host) {
    const signIn = button(t("signIn"), askToSignIn, { kind: "primary" });
    return fill(root, emptyState("user", t("forOrganisers"), h("p", t("signInHint")), signIn));
  }
  const template = await templatePicker(signal, { overrulesFiles: true });
  const tieBreaks = tieBreakPicker();

  const create = async (values) => {
    const terms = {
      title: values.title.trim(),
      system: values.system,
      rounds: Number(values.rounds) || undefined,
      points: Object.fromEntries(Object.keys(POINTS).map((name) => [name, Number(values[name])])),
      varyTables: "varyTables" in values,
      tieBreaks: tieBreaks.chosen(),
      ...template.terms(),
    };
    const request = { commandId: randomId(), terms, public: "public" in values };
    const token = await host.token();
    const deliver = (signal) =>
      persist(() => call("TournamentService/CreateTournament", request, { token, signal }), signal);
    const { tournament } = await sending(deliver, { signal });
    roundLength.set(tournament.id, Number(values.minutes));
    go(["tournament", tournament.id]);
  };

  const part = (title, ...children) => h("section.card.stack", h("h2", title), children);
  const award = ([name, value]) =>
    field(t(`points.${name}`), numberInput(name, { value, min: 0 }));
  fill(
    root,
    h("h1", common("newTournament")),
    waitingBanner(signal),
    form(
      create,
      part(t("event"), ...eventFields()),
      part(t("games"), template.element),
      part(t("scoring"), h("div.fields", Object.entries(POINTS).map(award)), tieBreaks.element),
      h("div.row.end", submitButton(t("create"))),
    ),
  );
}

function eventFields() {
  const systems = SYSTEMS.map((system) => [system, common(system)]);
  const rounds = numberInput("rounds", { min: 1, required: false, placeholder: t("automatic") });
  return [
    field(t("title"), textInput("title", { required: true })),
    chips(t("system"), systems, { name: "system", value: SYSTEMS[0] }),
    h(
      "div.fields.roomy",
      field(t("rounds"), rounds, t("roundsHint")),
      field(t("roundLength"), numberInput("minutes", { min: 1, value: roundLength.get() })),
    ),
    checkbox(t("varyTables"), { name: "varyTables", checked: true }),
    checkbox(t("public"), { name: "public" }),
  ];
}

function tieBreakPicker() {
  const order = Object.keys(TIE_BREAKS);
  const used = new Set(order);
  const list = h("ol.plain.tie-breaks");
  const item = (kind, place) => {
    const toggle = () => {
      if (!used.delete(kind)) used.add(kind);
      draw();
    };
    const raise = () => {
      order.splice(place - 1, 2, kind, order[place - 1]);
      draw();
    };
    // The API reads an empty list as all three.
    const disabled = used.size === 1 && used.has(kind);
    const box = { checked: used.has(kind), disabled, onchange: toggle, "data-key": kind };
    const label = t("raise", { name: common(kind) });
    return h(
      "li.row.spread.nowrap",
      checkbox(common(kind), box),
      place > 0 && iconButton("back", label, raise, { kind: "quiet", "data-key": `up:${kind}` }),
    );
  };
  const draw = () => fill(list, order.map(item));
  draw();
  return {
    element: h("fieldset.field", h("legend.label", t("tieBreaks")), list),
    chosen: () => order.filter((kind) => used.has(kind)),
  };
}
