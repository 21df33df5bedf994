// What a player must not miss: a lost connection, an unsaved command, a proposal, a pause, the end.

import { consequences } from "../amend/index.js";
import { fill, h } from "../core/dom.js";
import { href } from "../core/router.js";
import { holdingStill } from "../game/steady.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { cancelButton } from "../ui/waiting.js";
import { listed } from "./commands.js";
import { messages } from "./messages.js";
import { downloadButton, resultCard } from "./result.js";
import { t } from "./words.js";

/** These stay in view until the player answers them. */
const PINNED = [proposal, messages];
const BANNERS = [contradiction, resultCard, pause, failedBot, disputes];
const ANSWERS = { accept: "primary", decline: undefined, withdraw: undefined };

export function banners(game) {
  const passing = h("div.connection", { role: "status" });
  const [pinned, lasting] = [h("div.pinned.stack.tight"), h("div.banners.stack.tight")];
  const redraw = () => {
    fill(pinned, PINNED.map((banner) => banner(game, draw)));
    fill(lasting, BANNERS.map((banner) => banner(game)));
  };
  const draw = () => (scrollY > 0 ? holdingStill(document.body, redraw) : redraw());
  game.subscribe(() => fill(passing, connection(game)));
  game.subscribe(draw, ["situation", "log", "heldActions", "summary", "contradicted"]);
  let wasOver = false;
  game.subscribe(() => {
    const isOver = Boolean(game.situation.result);
    if (isOver && !wasOver) scrollTo(0, 0);
    wasOver = isOver;
  });
  return [passing, pinned, lasting];
}

function connection({ live, held, description }) {
  const unsaved = held.flatMap((each) => each.unsaved);
  if (live && unsaved.length === 0) return null;
  const commands = unsaved.map((command) => description.summary(command)).join("; ");
  return h(
    "div.notice.warn",
    { class: live && "brief" },
    h("div.grow", !live && h("b", t("offline"), " "), commands && t("unsaved", { commands })),
    commands && cancelButton(),
  );
}

function contradiction(game) {
  if (!game.contradicted) return null;
  return notice("bad", icon("warning"), h("span.grow", t("contradicted")), downloadButton(game));
}

function pause({ situation, log }) {
  if (!situation.paused) return null;
  const event = log
    .flatMap(({ entry }) => entry.events ?? [])
    .findLast(({ name }) => name === "paused");
  return notice("warn", icon("pause"), h("span.grow", event?.sentence ?? t("pausedHint")));
}

function failedBot(game) {
  return game.botFailed && notice("bad", icon("bot"), h("span.grow", t("botFailed")));
}

function proposal(game) {
  const { proposal: open } = game.situation;
  if (!open) return null;
  const { seat, kind, reason, to = 0 } = open;
  const answer = ([name, look]) => {
    // On one phone for both, the other player answers here, and need not switch seats.
    const by = game.held.find((each) => listed(each, name));
    if (!by) return null;
    const { fields } = listed(by, name);
    const send = () => by.play({ [name]: fields }, { guarded: false });
    const label = game.description.commandLabel(name);
    const words = by === game ? label : t("answerFor", { seat: by.seat, label });
    return button(words, send, { kind: look, "data-key": name });
  };
  return h(
    "div.notice.info.proposal",
    h(
      "div.grow",
      h("b", t(kind, { seat, to })),
      reason && h("p", h("q", reason)),
      kind !== "PROPOSAL_KIND_FINISH" && consequences(game),
    ),
    h("div.row", Object.entries(ANSWERS).map(answer)),
  );
}

function disputes({ id, situation }) {
  const entries = [...new Set((situation.disputes ?? []).map(({ entry = 0 }) => entry))];
  const link = (seq) => h("a", { href: href(["replay", id, seq]) }, t("entry", { seq }));
  return (
    entries.length > 0 && notice("warn", icon("scales"), t("awaitingRuling"), entries.map(link))
  );
}
