// A player's force: handing it in, changing it, reading it, and a judge's replacement once it is locked.

import { call } from "../../core/api.js";
import { h, useStyles } from "../../core/dom.js";
import { Refusal } from "../../core/refusal.js";
import { go, refresh } from "../../core/router.js";
import { thisTab } from "../../core/storage.js";
import { checkForce } from "../../forces/calls.js";
import { myForces, nameOf } from "../../forces/collection.js";
import { forceListing } from "../../forces/listing.js";
import { forcePicker, stockOf } from "../../forces/picker.js";
import { DESCRIBE } from "../../forms/description.js";
import { deploymentEditor } from "../../setup/deployment.js";
import { button, checkbox, form, linkButton, submitButton } from "../../ui/controls.js";
import { notice, report } from "../../ui/notices.js";
import { t } from "./words.js";
import { placeNotice, whereNow } from "../phone/news.js";
import { reasonField } from "../repairs/reason.js";
import { sendWarned } from "../repairs/warnings.js";
import { scenarioText } from "../template.js";

await useStyles("../../setup/setup.css", import.meta.url);

/** @import { Force, Table } from "../../forces/messages.js" */
/** @import { Offer, Stock } from "../../forces/picker.js" */
/** @import { Tournament } from "../messages.js" */
/** @typedef {{ force?: string, document?: string, deployments?: Record<string, string> }} HandedIn */
/** @typedef {(force: string | undefined, values?: Record<string, string>) => Promise<void>} Send */

const HANDED_IN = "handed-in";

/** @type {(event: Tournament, player: { id: string }) => void} */
export const askForForce = (event, player) => go(["tournament", event.id, "force", player.id]);

/**
 * @param {Tournament} event
 * @param {string} id The player's.
 * @param {string} [number] Which of their lists.
 */
export async function forcePage(event, id, number = "1") {
  const { signal } = event.page;
  const [player, list] = [event.player(id), Number(number)];
  if (!player) throw new Refusal({ code: "not_found", message: t("noPlayer") });
  const table = { ...JSON.parse(event.template ?? "{}"), points_limit: event.forces.pointsLimit };
  /** @type {() => Promise<HandedIn>} */
  const read = () => event.ask("GetForce", { player: id, list });
  const stocking = event.template ? stockOf(table.ruleset, signal) : null;
  const [handedIn, stock] = await Promise.all([read(), stocking]);
  const isOpenNow = () => Boolean(event.player(id)?.openLists?.includes(list));
  const isOpen = isOpenNow();
  const maySet = isOpen && event.forces.taken && (event.manages || id === event.me);
  const mayReplace = !isOpen && event.isStaff && event.forces.taken && !event.info.ended;
  const key = `choice.${event.id}.${id}.${list}`;
  let isSending = false;
  /** @type {Send} */
  const send = async (force, { reason = "", restart } = {}) => {
    const basis = event.basis(handedIn.force, async () => (await read()).force);
    const fields = { player: id, force, list };
    const replaceForce = { ...fields, reason: reason.trim(), restart: Boolean(restart) };
    const command = mayReplace ? { replaceForce } : { setForce: fields };
    isSending = true;
    await sendWarned(event, command, { basis }).finally(() => (isSending = false));
    thisTab.remove(key);
    scrollTo(0, 0);
    refresh();
  };

  const force = handedIn.document && JSON.parse(handedIn.document);
  const written = handedIn.force && JSON.stringify(JSON.parse(handedIn.force), null, 2);
  const listing =
    stock && force
      ? forceListing(stock.form, force, await checkForce(force, { table }, signal))
      : h("pre.source", written);
  const takeBack = maySet && button(t("takeBack"), () => send(undefined), { class: "small" });
  const editor = () => {
    const locksAtOnce = event.round > (player.missed ?? 0);
    const ending = mayReplace
      ? replacing(event, id)
      : [h("small.muted", t(locksAtOnce ? "lateHint" : "hint")), launch("handIn")];
    if (!stock) return typingForm(written, send, ending);
    const latest = id === event.me ? myForces(table.ruleset)[0]?.id : undefined;
    return pickingForm({ key, table, stock, handedIn, latest, send, ending, signal });
  };
  // A pairing locks the force, and a round that is taken back can open it again.
  const followLock = (/** @type {boolean} */ now) => void (now !== isOpen && !isSending && refresh());
  return [
    event.view(h("div", { hidden: true }), isOpenNow, followLock),
    h("div.row", linkButton(t("back"), event.href(), { kind: "small", icon: "back" })),
    h("h1", id === event.me ? t("myForce") : t("forceOf", { name: player.name })),
    callToTable(event),
    listTabs(event, id, list),
    handedIn.force && [
      notice("good", h("span.grow", t(isOpen ? "handedIn" : "locked")), takeBack),
      h("section.card", { "aria-label": t("listing") }, listing),
    ],
    maySet || mayReplace
      ? await editor()
      : !handedIn.force && notice("info", t(event.forces.taken ? "notHandedIn" : "notWanted")),
  ];
}

/**
 * A player who has just handed in a force is still on this page when the round is paired.
 * @param {Tournament} event
 */
function callToTable(event) {
  const place = () => {
    const table = event.seatOf(event.me);
    return table && !table.result ? whereNow(event, "") : null;
  };
  return event.view(h("div.table-news"), place, (found) => placeNotice(event, found));
}

/** @type {(event: Tournament, id: string, shown: number) => HTMLElement | false} */
function listTabs(event, id, shown) {
  const lists = Array.from({ length: event.forces.lists ?? 1 }, (_, index) => index + 1);
  const tab = (/** @type {number} */ list) => {
    const props = {
      href: event.href("force", id, list),
      "aria-current": list === shown ? "page" : null,
    };
    return h("a", props, t("list", { list }));
  };
  return lists.length > 1 && h("nav.tabs", { "aria-label": t("lists") }, lists.map(tab));
}

/** @type {(event: Tournament, id: string) => HTMLElement[]} */
function replacing(event, id) {
  const restart = event.seatOf(id) && checkbox(t("restart"), { name: "restart" });
  const fields = [h("p.muted", t("replaceHint")), reasonField({ required: true }), restart];
  return [h("section.card.stack", fields), launch("replace")];
}

/**
 * A player may get either seat, so they can deploy for each.
 * @param {object} options
 * @param {string} options.key Where the choice is kept until it is handed in.
 * @param {Table} options.table
 * @param {Stock} options.stock
 * @param {HandedIn} options.handedIn
 * @param {string} [options.latest] The id of the force to offer first.
 * @param {Send} options.send
 * @param {HTMLElement[]} options.ending The last fields, and the button.
 * @param {AbortSignal} options.signal
 */
async function pickingForm({ key, table, stock, handedIn, latest, send, ending, signal }) {
  const described = await call(DESCRIBE, { name: table.ruleset }, { signal });
  /** @type {Force | undefined} */
  const present = handedIn.document && JSON.parse(handedIn.document);
  const first = present ? { force: HANDED_IN, places: handedIn.deployments } : { force: latest };
  /** @type {{ force?: string, places?: Record<string, string | undefined> }} */
  let choice = thisTab.get(key) ?? first;
  const choose = (/** @type {typeof choice} */ next) => thisTab.set(key, (choice = next));

  const seats = /** @type {string[]} */ (table.seats).map((seat) => {
    const onChange = (/** @type {string | undefined} */ deployment) =>
      choose({ ...choice, places: { ...choice.places, [seat]: deployment } });
    const editor = deploymentEditor({ table, seat, described, onChange, signal });
    const fold = h("details.deploy-as", h("summary", t("deployAs", { seat })), editor.element);
    return { seat, editor, fold };
  });
  const picker = forcePicker({
    label: t("force"),
    stock,
    signal,
    venue: { table },
    others: present && [
      { id: HANDED_IN, force: present, label: t("asHandedIn", { name: nameOf(present) }) },
    ],
    chosen: choice.force,
    onChoose: (force) => choose(force === choice.force ? choice : { force }),
    onVerdict(/** @type {?Offer} */ offer) {
      for (const { seat, editor } of seats)
        editor.show(offer?.force, choice.places?.[seat]).catch(report);
    },
  });
  const handIn = async (/** @type {Record<string, string>} */ values) => {
    const { force } = await picker.read();
    const placed = seats.filter(({ seat }) => choice.places?.[seat]);
    const places = placed.map(async ({ seat, editor }) => [
      seat,
      JSON.parse((await editor.read()) ?? "{}"),
    ]);
    const deployments =
      placed.length > 0 ? Object.fromEntries(await Promise.all(places)) : undefined;
    await send(JSON.stringify({ ...force, deployments }), values);
  };
  return form(
    handIn,
    h(
      "section.card.stack.tight.side-card",
      picker.element,
      seats.map(({ fold }) => fold),
    ),
    ...ending,
  );
}

/**
 * For rules that do not describe their forces, and for a tournament that logs only results.
 * @type {(value: string | undefined, send: Send, ending: HTMLElement[]) => HTMLElement}
 */
function typingForm(value, send, ending) {
  const text = scenarioText(t("asText"), { value, required: true });
  const handIn = (/** @type {Record<string, string>} */ values) => send(text.value(), values);
  return form(handIn, h("section.card", text.element), ...ending);
}

const launch = (/** @type {string} */ label) =>
  h("div.launch", submitButton(t(label), { icon: "check" }));
