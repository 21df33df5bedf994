// For the admin: how old the server's latest backup is. It is a line under the page while all is
// well, and a warning above the page when it is not.

import { call } from "../core/api.js";
import { fill, h, useStyles } from "../core/dom.js";
import { language } from "../core/i18n.js";
import { keepFresh } from "../game/summaries.js";
import { button } from "../ui/controls.js";
import { report, toast } from "../ui/notices.js";
import { t } from "./words.js";

await useStyles("./backups.css", import.meta.url);

const REFRESH_MS = 30_000;

/** @type {[seconds: number, unit: Intl.RelativeTimeFormatUnit][]} */
const UNITS = [
  [86_400, "day"],
  [3_600, "hour"],
  [60, "minute"],
];

/**
 * @typedef {object} Backups A `fleetlog.v1.Backups`.
 * @property {string} folder
 * @property {{ ageSeconds?: number, damaged?: boolean, damage?: string[] }} [latest]
 * @property {boolean} [overdue]
 * @property {string} [trouble]
 */

/**
 * Keeps the line beside `page`, and up to date, until `signal` is aborted.
 * @param {HTMLElement} page
 * @param {{ token: string, signal: AbortSignal }} how
 */
export async function showBackups(page, how) {
  const line = h("aside.backups", { "aria-label": t("backups") });
  const words = h("div.grow");
  const now = button(t("now"), takeOne, { class: "small" });
  how.signal.addEventListener("abort", () => line.remove());

  /** @param {{ backups?: Backups }} reply */
  function draw({ backups }) {
    if (how.signal.aborted) return;
    const problems = backups ? problemsOf(backups) : [];
    const isWell = problems.length === 0;
    fill(words, problems.map((each) => h("p", h("strong", each))), h("p", summary(backups)));
    if (line.isConnected && isWell !== line.classList.contains("troubled")) return;
    line.classList.toggle("troubled", !isWell);
    line.setAttribute("role", isWell ? "complementary" : "alert");
    fill(line, words, backups && now);
    if (isWell) page.after(line);
    else page.before(line);
  }

  const refresh = async () => draw(await call("BackupService/GetBackups", {}, how));

  async function takeOne() {
    try {
      const { backups } = await call("BackupService/TakeBackup", {}, how);
      if (!backups.latest?.damaged) toast(t("taken"), "good");
    } finally {
      await refresh();
    }
  }

  // The page itself says if the server is away, or the token is revoked.
  await refresh().catch(() => null);
  keepFresh(refresh, { ms: REFRESH_MS, signal: how.signal }).catch(report);
}

/** @param {Backups} backups */
function problemsOf({ latest, overdue, trouble }) {
  const damage = latest?.damaged ? [t("damaged"), ...(latest.damage ?? []).slice(0, 3)] : [];
  if (trouble) return [trouble, ...damage];
  return overdue ? [t("overdue"), ...damage] : damage;
}

/** @param {Backups} [backups] */
function summary(backups) {
  if (!backups) return t("off");
  const { folder, latest } = backups;
  return latest ? t("latest", { folder, age: ago(latest.ageSeconds ?? 0) }) : t("none", { folder });
}

/** @param {number} seconds */
function ago(seconds) {
  const found = UNITS.find(([length]) => seconds >= length);
  if (!found) return t("justNow");
  return new Intl.RelativeTimeFormat(language()).format(-Math.floor(seconds / found[0]), found[1]);
}
