// A tournament's page: its heading, and the tabs that the visitor's role has.

import { fill, h } from "../core/dom.js";
import { keysFor, SERVER, signOut } from "../core/keyring.js";
import { refresh, rewrite } from "../core/router.js";
import { button } from "../ui/controls.js";
import { badge, notice } from "../ui/notices.js";
import { waitingBanner } from "../ui/waiting.js";
import { clockFace } from "./clock.js";
import { FollowedEvent, titleOf } from "./event.js";
import { forcePage } from "./forces/page.js";
import { hallTab } from "./hall.js";
import { statusBadges } from "./list.js";
import { nextStep } from "./next.js";
import { ownTab } from "./own.js";
import { playersTab } from "./players.js";
import { projector } from "./projector.js";
import { settingsTab } from "./settings.js";
import { standingsTab } from "./standings.js";
import { t } from "./words.js";

const TABS = {
  table: { draw: ownTab, isFor: (event) => event.me },
  hall: { draw: hallTab, isFor: () => true },
  players: { draw: playersTab, isFor: (event) => event.isStaff },
  standings: { draw: standingsTab, isFor: () => true },
  settings: { draw: settingsTab, isFor: (event) => event.manages },
};

export async function showEvent(page) {
  const [, id, asked] = page.path;
  const event = await FollowedEvent.open(id, page);
  page.setTitle(titleOf(event.info));
  if (asked === "projector") {
    event.follow();
    return fill(page.root, projector(event));
  }
  if (asked === "force") {
    page.root.classList.add("narrow");
    fill(page.root, waitingBanner(page.signal), await forcePage(event, ...page.path.slice(3)));
    return event.follow({ ownTable: Boolean(event.me) });
  }
  const tabs = Object.keys(TABS).filter((name) => TABS[name].isFor(event));
  const first = event.manages && !event.round ? "players" : tabs[0];
  const tab = tabs.includes(asked) ? asked : first;
  if (tab !== asked) rewrite(["tournament", id, tab]);
  const link = (name) => {
    const props = { href: event.href(name), "aria-current": name === tab ? "page" : null };
    return h("a", props, t(`tab.${name}`));
  };
  event.follow({ ownTable: tab === "table" });
  page.root.classList.add("tournament");
  fill(
    page.root,
    heading(event),
    waitingBanner(page.signal),
    borrowedLink(event),
    event.isStaff && nextStep(event),
    h("nav.tabs", { "aria-label": t("sections") }, tabs.map(link)),
    TABS[tab].draw(event),
  );
}

function heading(event) {
  const status = event.view(
    h("div.row"),
    () => [event.info.seq, event.live],
    () => [statusBadges(event.info), !event.live && badge(t("reconnecting"), "bad")],
  );
  const title = h("div.stack.tight", h("h1", titleOf(event.info)), status);
  return h("header.row.spread", title, clockFace(event));
}

/** An organiser who tries a slip's link on the laptop needs a way back. */
function borrowedLink(event) {
  const leave = () => {
    signOut(event.id);
    refresh();
  };
  const back = button(t("leaveLink"), leave, { class: "small" });
  const borrowed = keysFor(event.id).length > 0 && keysFor(SERVER).length > 0;
  return borrowed && notice("info", h("span.grow", t("borrowedLink")), back);
}
