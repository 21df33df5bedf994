import { changes } from "./core/keyring.js";
import { refresh, startRouter } from "./core/router.js";
import { guardSeats } from "./core/seats.js";
import { drawMasthead } from "./ui/masthead.js";
import { failurePage } from "./ui/notices.js";
import { guardForms } from "./ui/problems.js";
import { guardTaps } from "./ui/taps.js";

const SECTIONS = new Map([
  ["", () => import("./home/index.js")],
  ["new", () => import("./setup/index.js")],
  ["forces", () => import("./forces/index.js")],
  ["invitation", () => import("./invitation/index.js")],
  ["game", () => import("./play/index.js")],
  ["replay", () => import("./replay/index.js")],
  ["audit", () => import("./audit/index.js")],
  ["tournament", () => import("./tournament/index.js")],
  ["tournaments", () => import("./tournament/index.js")],
]);

guardTaps();
guardForms();
await guardSeats();
changes.addEventListener("recover", refresh);
startRouter({
  sections: SECTIONS,
  root: document.getElementById("page"),
  onRoute: (path) => drawMasthead(document.getElementById("masthead"), path),
  onFailure: failurePage,
});
