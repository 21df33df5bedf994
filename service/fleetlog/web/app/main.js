import { changes, keysFor, SERVER } from "./core/keyring.js";
import { href, refresh, startRouter } from "./core/router.js";
import { guardSeats } from "./core/seats.js";
import { drawMasthead } from "./ui/masthead.js";
import { failurePage, report } from "./ui/notices.js";
import { guardForms } from "./ui/problems.js";
import { guardTaps } from "./ui/taps.js";

const SECTIONS = new Map([
  ["", () => import("./home/index.js")],
  ["new", () => import("./setup/index.js")],
  ["forces", () => import("./forces/index.js")],
  ["invitation", () => import("./invitation/index.js")],
  ["league", () => import("./league/index.js")],
  ["challenge", () => import("./league/challenge.js")],
  ["game", () => import("./play/index.js")],
  ["replay", () => import("./replay/index.js")],
  ["audit", () => import("./audit/index.js")],
  ["deleted", () => import("./deletion/index.js")],
  ["tournament", () => import("./tournament/index.js")],
  ["tournaments", () => import("./tournament/index.js")],
]);

const page = document.getElementById("page");
let backupsShown = new AbortController();

/** On the pages where an organiser works, which the hall's projector is not. */
function tellOfBackups([section = "", , tab]) {
  backupsShown.abort();
  const { signal } = (backupsShown = new AbortController());
  const [{ role, token } = {}] = keysFor(SERVER);
  const isDesk = section === "" || (section.startsWith("tournament") && tab !== "projector");
  if (role !== "admin" || !isDesk) return;
  import("./backups/index.js")
    .then(({ showBackups }) => showBackups(page, { token, signal }))
    .catch(report);
}

/** The page of a deleted game or tournament gives way to its tombstone's. */
function onFailure(error, [section, ...rest] = []) {
  const id = section === "new" ? rest[1] : rest[0];
  if (error.id !== "store.deleted" || !id) return failurePage(error);
  location.replace(href(["deleted", id]));
  return null;
}

guardTaps();
guardForms();
await guardSeats();
changes.addEventListener("recover", refresh);
startRouter({
  sections: SECTIONS,
  root: page,
  onRoute(path) {
    drawMasthead(document.getElementById("masthead"), path);
    tellOfBackups(path);
  },
  onFailure,
});
