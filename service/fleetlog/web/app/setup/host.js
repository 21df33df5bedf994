// Who may start games here: the admin, an organiser, or anyone on a demo.

import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { adopt, keysFor, SERVER } from "../core/keyring.js";
import { refresh } from "../core/router.js";
import { button } from "../ui/controls.js";
import { askToSignIn } from "../ui/masthead.js";
import { t } from "./words.js";

const HOSTS = ["admin", "organiser"];

/** @typedef {{ signal: AbortSignal, token: () => Promise<string> }} Host */

/** @returns {Promise<?Host>} Null for a visitor who may not start games. */
export async function findHost(signal) {
  const [{ demo }, key] = await Promise.all([
    call("ShareService/DescribeServer", {}, { signal }),
    standingKey(),
  ]);
  let token = HOSTS.includes(key?.role) ? key.token : null;
  if (!token && !demo) return null;
  const joinDemo = async () => {
    const joined = await call("ShareService/JoinDemo", {}, { signal });
    return (await adopt(joined.token, SERVER)).token;
  };
  return { signal, token: async () => (token ??= await joinDemo()) };
}

/** The server-wide key. One that the server no longer knows is forgotten, and the page redrawn. */
async function standingKey() {
  const [key] = keysFor(SERVER);
  try {
    return key && (await adopt(key.token, SERVER));
  } catch (error) {
    if (error.code === "unauthenticated") refresh();
    throw error;
  }
}

/** What a visitor with no token should do. */
export function howToGetIn() {
  const way = (name, ...more) =>
    h("div.stack.tight", h("h3", t(`${name}.title`)), h("p.muted", t(`${name}.hint`)), more);
  return h(
    "section.card.stack",
    h("h2", t("getIn")),
    h(
      "div.ways",
      way("asPlayer"),
      way("asHost", h("div.row", button(t("paste"), askToSignIn, { icon: "user" }))),
    ),
  );
}
