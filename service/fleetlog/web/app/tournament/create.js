// The form for a new tournament.

import { call } from "../core/api.js";
import { randomId } from "../core/bytes.js";
import { fill, h } from "../core/dom.js";
import { go } from "../core/router.js";
import { sending } from "../core/sending.js";
import { persist } from "../core/waiting.js";
import { findHost } from "../setup/host.js";
import { button, checkbox, chips, field, form, submitButton } from "../ui/controls.js";
import { askToSignIn } from "../ui/masthead.js";
import { emptyState } from "../ui/notices.js";
import { waitingBanner } from "../ui/waiting.js";
import { roundLength } from "./clock.js";
import { numberInput, textInput } from "./inputs.js";
import { forceTermsFields } from "./pack/force-terms.js";
import { scoringFields } from "./pack/scoring.js";
import { t } from "./setup-words.js";
import { templatePicker } from "./template.js";
import { t as common } from "./words.js";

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
  const scoring = scoringFields();
  const forces = forceTermsFields();
  const forcesBox = h("div");
  const onchange = () => fill(forcesBox, template.mayTakeForces() && forces.element);

  const create = async (values) => {
    const terms = {
      title: values.title.trim(),
      system: values.system,
      rounds: Number(values.rounds) || undefined,
      varyTables: "varyTables" in values,
      ...scoring.terms(),
      ...template.terms(),
      ...(template.mayTakeForces() && forces.terms()),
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
  fill(
    root,
    h("h1", common("newTournament")),
    waitingBanner(signal),
    form(
      create,
      part(t("event"), ...eventFields()),
      part(t("games"), h("div", { onchange }, template.element), forcesBox),
      part(t("scoring"), scoring.element),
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
