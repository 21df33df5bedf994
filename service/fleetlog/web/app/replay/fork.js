// Forks: unofficial games that carry on from an entry.

import { randomId } from "../core/bytes.js";
import { h } from "../core/dom.js";
import { invitationsTo, keep, keepInvitations, keysFor, pick } from "../core/keyring.js";
import { go, href } from "../core/router.js";
import { button, linkButton } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notices.js";
import { t } from "./judge-words.js";

/** Whoever makes a fork holds all of its seats, and is its judge. */
export function askToFork(game, seq) {
  const commandId = randomId();
  const submit = async () => {
    const { game: fork, tokens } = await game.change("JudgeService/ForkGame", { commandId, seq });
    const scope = fork.id;
    for (const seat of fork.seats) keep({ scope, token: tokens.seats[seat], role: "seat", seat });
    keep({ scope, token: tokens.judge, role: "judge" });
    keepInvitations(scope, tokens);
    go(["replay", scope]);
  };
  formDialog({ title: t("forkTitle", { seq }), confirm: t("fork"), submit }, h("p", t("forkHint")));
}

/** Says that a game is a fork, and leads to the seats of it that this browser holds. */
export function forkNotice({ id, parent, seats }) {
  const seatButton = (seat) => {
    const key = keysFor(id).find((each) => each.seat === seat);
    const play = () => {
      pick(key);
      go(["game", id]);
    };
    return key && button(t("playAs", { seat }), play, { class: "small", "data-key": `as:${seat}` });
  };
  const invite = linkButton(t("invite"), href(["new", "invite", id]), { kind: "small" });
  const original = h("a", { href: href(["replay", parent]) }, t("original"));
  return notice(
    "warn",
    icon("fork"),
    h("p.complaint", t("isFork"), " ", original),
    h("div.row", seats.map(seatButton), invitationsTo(id) && invite),
  );
}
