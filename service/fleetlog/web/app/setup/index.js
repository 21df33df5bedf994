// New games: #/new for a sample or a file, #/new/rules/NAME for a rule set's options,
// #/new/referee for a real table, and #/new/invite/ID.

import { call } from "../core/api.js";
import { fill, h, useStyles } from "../core/dom.js";
import { href } from "../core/router.js";
import { kept } from "../core/storage.js";
import { checkbox, chips, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { fileCard } from "./file.js";
import { findHost, howToGetIn } from "./host.js";
import { invitations } from "./invite.js";
import { ruleSetPage, ruleSetTiles } from "./rules.js";
import { sampleTiles } from "./samples.js";
import { startGame } from "./start.js";
import { tableForm } from "./table.js";
import { t } from "./words.js";

await useStyles("./setup.css", import.meta.url);

/** @param {import("../core/router.js").Page} page */
export async function show({ root, path: [, part, name = ""], signal, setTitle }) {
  const draw = (title, ...content) => {
    setTitle(title);
    fill(root, h("h1", title), content);
  };
  if (part === "invite") {
    root.classList.add("invite");
    return draw(t("invite"), await invitePage(name, signal));
  }
  const title = part === "referee" ? t("realTable") : t("newGame");
  const host = await findHost(signal);
  if (!host) return draw(title, notice("info", t("hostsOnly")), howToGetIn());
  if (part === "referee") return draw(title, tableForm(host));
  const { rulesets } = await call("GameService/ListRuleSets", {}, { signal });
  const terms = termsOf(host);
  if (part !== "rules") return draw(title, choicePage(rulesets, terms));
  const card = h("section.card.terms", terms.seating, terms.dice);
  const page = await ruleSetPage(name, { rulesets, signal, terms: card, start: terms.start });
  draw(`${title}: ${page.title}`, page.content);
}

async function invitePage(game, signal) {
  const links = await invitations(game, { signal });
  return [
    links ? h("section.card", links) : notice("info", t("noInvitations")),
    linkButton(t("openGame"), href(["game", game]), { kind: "primary", icon: "play" }),
  ];
}

/** Who plays and with which dice, as last chosen, and the ways to start a game on those terms. */
function termsOf(host) {
  const terms = { opponent: "bot", side: 0, dice: "server", open: false, ...kept.get("terms") };
  const set = (name, value) => kept.set("terms", Object.assign(terms, { [name]: value }));
  const choice = (name, options) =>
    chips(t(name), options, { value: terms[name], onchange: (value) => set(name, value) });
  return {
    seating: [
      choice("opponent", [
        ["bot", [icon("bot"), t("bot")]],
        ["friend", [icon("share"), t("friend")]],
        ["here", [icon("user"), t("here")]],
      ]),
      choice("side", [
        [0, t("firstSide")],
        [1, t("secondSide")],
      ]),
      checkbox(t("open"), {
        checked: terms.open,
        onchange: ({ target }) => set("open", target.checked),
      }),
    ],
    dice: choice("dice", [
      ["server", t("serverDice")],
      ["table", t("tableDice")],
    ]),
    start: (scenario) => startGame(host, JSON.stringify({ ...scenario, dice: terms.dice }), terms),
    startFile: (text) => startGame(host, text, terms),
  };
}

function choicePage(rulesets, { seating, dice, start, startFile }) {
  return [
    h("section.card.terms", seating),
    h("section.stack", h("h2", t("fromSample")), dice, sampleTiles(rulesets, start)),
    h("section.stack", h("h2", t("ownOptions")), ruleSetTiles(rulesets)),
    h("section.stack", h("h2", t("fromFile")), fileCard(startFile)),
  ];
}
