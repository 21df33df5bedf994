// Routes live in the fragment, which browsers never send, so a link may carry `?token=T`.
//
// The page contract: a section's module exports `async function show(page)`. It draws into
// `page.root`, which is its own, and passes `page.signal` to every call, watch and listener that
// must end when the visitor leaves. Whatever it throws is shown as the page. It is called afresh
// when the language changes. By then any token in the link is in the keyring and out of the
// address bar: ask `tokenFor(id)`.

import { fill, h } from "./dom.js";
import { language } from "./i18n.js";
import { adopt, SERVER } from "./keyring.js";
import { Refusal, unreachable } from "./refusal.js";
import { t } from "./words.js";

/**
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {string[]} path As in ["tournament", "ID", "standings"].
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal
 * @property {(title: string) => void} setTitle
 * @property {(error: Error) => void} fail Replaces the page with an error that came later.
 */

const SLOW_MS = 4000;

let shell;
let visit = new AbortController();

/** A link within the app, as in `href(["game", id], { token })`. Absent values are left out. */
export function href(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const search = new URLSearchParams(given).toString();
  return `#/${path.map(encodeURIComponent).join("/")}${search && `?${search}`}`;
}

export function go(path, query) {
  location.hash = href(path, query);
}

/** Changes the address without drawing the page again, or adding to the history. */
export const rewrite = (path, query) => history.replaceState(null, "", href(path, query));

/** Draws the present route afresh. */
export async function refresh() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const root = h("div.page");
  const setTitle = (title) => {
    if (!signal.aborted) document.title = title ? `${title} · Fleetlog` : "Fleetlog";
  };
  const fail = (error) => {
    if (signal.aborted) return;
    visit.abort();
    fill(shell.root, shell.onFailure(error, takeRoute().path));
  };
  document.documentElement.lang = language();
  setTitle("");
  fill(shell.root, root);
  // A game's page waits for as long as the server is away. The styles show this while it is empty.
  setTimeout(() => (root.dataset.waiting = t("waiting")), SLOW_MS);
  try {
    const { path, query, token } = takeRoute();
    const [section = "", scope = SERVER] = path;
    shell.onRoute(path);
    if (token) await adopt(token, scope).then(() => signal.aborted || shell.onRoute(path));
    const load = shell.sections.get(section);
    if (!load) throw new Refusal({ code: "not_found", message: t("noSuchPage") });
    const { show } = await loaded(load());
    if (!signal.aborted) await show({ root, path, query, signal, setTitle, fail });
  } catch (error) {
    fail(error);
  }
}

/**
 * Awaits an `import()`. A browser remembers a module that it failed to fetch, and asks for it again
 * only after a reload, so the refusal says that one is needed.
 */
export async function loaded(module) {
  try {
    return await module;
  } catch (error) {
    throw error instanceof TypeError ? Object.assign(unreachable(), { reload: true }) : error;
  }
}

export function startRouter(parts) {
  shell = parts;
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    shell.root.focus({ preventScroll: true });
    refresh();
  });
  refresh();
}

/** Reads the address, and takes any token out of it. */
function takeRoute() {
  const [, place, search] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  const path = place.split("/").filter(Boolean).map(decoded);
  const query = new URLSearchParams(search);
  const token = query.get("token");
  query.delete("token");
  if (token !== null) rewrite(path, Object.fromEntries(query));
  return { path, query, token };
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
