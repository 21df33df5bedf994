// Keeps a second copy of the keyring's seats in cookies that the server sets, since Safari erases
// all that a script has stored after seven days without a visit.

import { everyPage } from "./api.js";
import { allKeys, changes, LEAGUE, noteTournaments, SERVER } from "./keyring.js";
import { kept } from "./storage.js";
import { backOff } from "./waiting.js";

/** @typedef {import("./keyring.js").Key} Key */

const FIRST_PAGE_MS = 3000;
const PATIENCE_MS = 20_000;
const MOST_SEATS = 50;

let wanted = false;
/** @type {Promise<void> | undefined} */
let running;

/** Keeps both copies alike from now on. An empty keyring waits a moment for its seats. */
export async function guardSeats() {
  changes.addEventListener("keep", synchronise);
  changes.addEventListener("signout", (event) => {
    const scope = /** @type {CustomEvent<string>} */ (event).detail;
    if (scope === SERVER) return;
    kept.set("leaving", [...leaving(), scope]);
    synchronise();
  });
  const done = synchronise();
  if (allKeys().length) return;
  await Promise.race([done, new Promise((resolve) => setTimeout(resolve, FIRST_PAGE_MS))]);
}

/** @returns {string[]} The scopes signed out of, until the server has removed their cookies. */
const leaving = () => kept.get("leaving") ?? [];

/** One exchange at a time, so that an earlier one cannot put back what a later one removed. */
function synchronise() {
  wanted = true;
  running ??= exchangeWhileWanted();
  return running;
}

async function exchangeWhileWanted() {
  for (let failures = 0; wanted; ) {
    wanted = false;
    try {
      await exchange();
    } catch {
      wanted = true;
      await backOff(failures++, new AbortController().signal);
    }
  }
  running = undefined;
}

async function exchange() {
  const leave = leaving();
  const keep = allKeys()
    .filter(({ scope, role = "seat" }) => scope !== SERVER && ["seat", "player"].includes(role))
    .slice(0, MOST_SEATS)
    .map(({ token }) => token);
  const limit = new AbortController();
  setTimeout(() => limit.abort(), PATIENCE_MS);
  const response = await fetch("/seats", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ keep, leave }),
    // People close the tab as soon as they have signed out.
    keepalive: leave.length > 0,
    signal: limit.signal,
  });
  if (response.status >= 500) throw new Error(response.statusText);
  if (!response.ok) return;
  /** @type {Key[]} */
  const seats = await response.json();
  const isLost = (/** @type {Key} */ { token, scope }) =>
    !keep.includes(token) &&
    !leaving().includes(scope) &&
    !allKeys().some((key) => key.token === token);
  await Promise.all(seats.filter(isLost).map(findTables));
  const lost = seats.filter(isLost);
  if (lost.length) {
    kept.set("keys", [...allKeys(), ...lost]);
    changes.dispatchEvent(new Event("recover"));
  }
  if (leave.length && String(leaving()) === String(leave)) kept.remove("leaving");
}

/**
 * A slip opens the games of its tournament, once the keyring knows which those are.
 * @param {Key} key
 */
async function findTables({ role, scope, token }) {
  if (role !== "player" || scope === LEAGUE) return;
  const listing = everyPage("GameService/ListGames", "games", { tournament: scope }, { token });
  // The tournament's own page notes them too.
  noteTournaments(await listing.catch(() => []));
}
