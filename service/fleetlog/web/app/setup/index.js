// New games: #/new for a sample or a file, #/new/rules/NAME to set a table, #/new/referee for a
// real one, and #/new/invite/ID. A table's address with /forces after it is its second step.

import { call } from "../core/api.js";
import { fill, h, useStyles } from "../core/dom.js";
import { href } from "../core/router.js";
import { listRuleSets } from "../forces/calls.js";
import { stockOf } from "../forces/picker.js";
import { DESCRIBE } from "../forms/description.js";
import { linkButton } from "../ui/controls.js";
import { notice } from "../ui/notices.js";
import { fileCard } from "./file.js";
import { findHost, howToGetIn } from "./host.js";
import { invitations } from "./invite.js";
import { Plan } from "./plan.js";
import { optionsForm, ruleSetTiles } from "./rules.js";
import { sampleTiles } from "./samples.js";
import { forcesStep } from "./sides.js";
import { tableStep } from "./table.js";
import { Terms } from "./terms.js";
import { t } from "./words.js";

await useStyles("./setup.css", import.meta.url);

/** @import { RuleSet, Sample } from "../forces/messages.js" */

/** @param {import("../core/router.js").Page} page */
export async function show({ root, path, signal, setTitle }) {
  const [, part, name = ""] = path;
  /** @type {(title: string, ...content: import("../core/dom.js").Child[]) => void} */
  const draw = (title, ...content) => {
    setTitle(title);
    fill(root, h("h1", title), content);
  };
  if (part === "invite") {
    root.classList.add("invite");
    return draw(t("invite"), await invitePage(name, signal));
  }
  const isReal = part === "referee";
  const title = isReal ? t("realTable") : t("newGame");
  const host = await findHost(signal);
  if (!host) return draw(title, notice("info", t("hostsOnly")), howToGetIn());
  const rulesets = await listRuleSets(signal);
  const terms = new Terms(host);
  if (!isReal && part !== "rules") return draw(title, choicePage(rulesets, terms));

  const ruleset = isReal ? "squadrons" : name;
  const [described, stock] = await Promise.all([
    call(DESCRIBE, { name: ruleset }, { signal }),
    stockOf(ruleset, signal),
  ]);
  const heading = isReal ? title : `${title}: ${described.title}`;
  const { samples = [], about } = rulesets.find((each) => each.name === ruleset) ?? {};
  if (!stock || samples.length === 0) return draw(heading, optionsForm(described, samples, terms));

  const route = path.slice(0, isReal ? 2 : 3);
  const setUp = {
    route,
    described,
    stock,
    terms,
    signal,
    samples: isReal ? samples.filter(isRefereed) : samples,
    plan: new Plan(isReal ? "referee" : ruleset, isReal),
  };
  const atForces = path[route.length] === "forces";
  root.classList.add("narrow", "table-set-up");
  draw(
    heading,
    isReal && !atForces && h("p.muted", t("tablePitch")),
    await (atForces ? forcesStep : tableStep)(setUp),
    !atForces && h("small.muted", about),
  );
}

/** @param {Sample} sample */
const isRefereed = ({ scenario }) => JSON.parse(scenario).options?.mode === "referee";

/** @type {(game: string, signal: AbortSignal) => Promise<HTMLElement[]>} */
async function invitePage(game, signal) {
  const links = await invitations(game, { signal });
  return [
    links ? h("section.card", links) : notice("info", t("noInvitations")),
    linkButton(t("openGame"), href(["game", game]), { kind: "primary", icon: "play" }),
  ];
}

/** @type {(rulesets: RuleSet[], terms: Terms) => HTMLElement[]} */
function choicePage(rulesets, terms) {
  const mine = linkButton(t("myForces"), href(["forces"]), { kind: "small", icon: "ships" });
  const samples = rulesets.flatMap((ruleset) => ruleset.samples ?? []);
  return [
    h("section.stack", h("div.row.spread", h("h2", t("ownGame")), mine), ruleSetTiles(rulesets)),
    h(
      "section.stack",
      h("h2", t("fromSample")),
      h("div.card.terms", terms.seatingControls(), terms.diceControl(), terms.clockControl()),
      sampleTiles(rulesets, (scenario) => terms.start(scenario)),
    ),
    h(
      "section.stack",
      h("h2", t("fromFile")),
      fileCard((text) => terms.startFile(text), samples),
    ),
  ];
}
