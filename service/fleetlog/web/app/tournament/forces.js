// A player's force: handing it in, changing it, and reading it once it is locked.

import { call } from "../core/api.js";
import { fill, h, useStyles } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";
import { go, refresh } from "../core/router.js";
import { thisTab } from "../core/storage.js";
import { checkForce, isRefusal, splitScenario } from "../forces/calls.js";
import { myForces, nameOf } from "../forces/collection.js";
import { forceListing } from "../forces/listing.js";
import { forcePicker, stockOf } from "../forces/picker.js";
import { DESCRIBE } from "../forms/description.js";
import { deploymentEditor } from "../setup/deployment.js";
import { button, form, linkButton, submitButton } from "../ui/controls.js";
import { notice, report } from "../ui/notices.js";
import { t } from "./force-words.js";
import { scenarioText } from "./template.js";

await useStyles("../setup/setup.css", import.meta.url);

/** @import { Force, Table } from "../forces/messages.js" */
/** @import { Offer, Stock } from "../forces/picker.js" */
/** @typedef {any} Tournament A `FollowedEvent`, whose fields have no types. */
/** @typedef {{ force?: string, document?: string, deployments?: Record<string, string> }} HandedIn */

const HANDED_IN = "handed-in";

/** @type {(event: Tournament, player: { id: string }) => void} */
export const askForForce = (event, player) => go(["tournament", event.id, "force", player.id]);

/**
 * The way to a player's force, on their own page. It is empty where nobody brings one.
 * @type {(event: Tournament, player: { id: string, hasForce?: boolean }) => HTMLElement | null}
 */
export function forceCard(event, { id, hasForce }) {
  if (!event.template) return null;
  const look = { icon: "ships", kind: hasForce ? undefined : "primary" };
  const content = [
    h("p", t(hasForce ? "handedIn" : "wanted")),
    linkButton(t("myForce"), event.href("force", id), look),
  ];
  if (hasForce) return h("section.card.stack.tight", content);
  const card = h("section.card.stack.tight");
  takesForces(event).then((takes) => takes && fill(card, content), report);
  return card;
}

/**
 * A template that is a whole scenario has both sides already.
 * @param {Tournament} event
 */
async function takesForces({ template, page }) {
  try {
    await splitScenario(template, page.signal);
    return false;
  } catch (error) {
    if (!isRefusal(error) || error.retry) throw error;
    return true;
  }
}

/**
 * @param {Tournament} event
 * @param {string} id The player's.
 */
export async function forcePage(event, id) {
  const { signal } = event.page;
  const player = event.player(id);
  if (!player || !event.template) throw new Refusal({ code: "not_found", message: t("noForce") });
  const table = JSON.parse(event.template);
  /** @type {() => Promise<HandedIn>} */
  const read = () => event.ask("GetForce", { player: id });
  const [handedIn, stock, takes] = await Promise.all([
    read(),
    stockOf(table.ruleset, signal),
    takesForces(event),
  ]);
  const isLocked = Boolean(event.round && handedIn.force);
  const key = `choice.${event.id}.${id}`;
  const send = async (/** @type {string | undefined} */ force) => {
    const basis = event.basis(handedIn.force, async () => (await read()).force);
    await event.send({ setForce: { player: id, force } }, basis);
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
  const takeBack = !isLocked && button(t("takeBack"), () => send(undefined), { class: "small" });
  const editor = () => {
    if (!takes) return notice("info", t("notWanted"));
    if (!stock) return typingForm(written, send);
    const latest = id === event.me ? myForces(table.ruleset)[0]?.id : undefined;
    return pickingForm({ key, table, stock, handedIn, latest, send, signal });
  };
  return [
    h("div.row", linkButton(t("back"), event.href(), { kind: "small", icon: "back" })),
    h("h1", id === event.me ? t("myForce") : t("forceOf", { name: player.name })),
    handedIn.force && [
      notice("good", h("span.grow", t(isLocked ? "locked" : "handedIn")), takeBack),
      h("section.card", { "aria-label": t("listing") }, listing),
    ],
    !isLocked && (await editor()),
  ];
}

/**
 * A player may get either seat, so they can deploy for each.
 * @param {object} options
 * @param {string} options.key Where the choice is kept until it is handed in.
 * @param {Table} options.table
 * @param {Stock} options.stock
 * @param {HandedIn} options.handedIn
 * @param {string} [options.latest] The id of the force to offer first.
 * @param {(force: string) => Promise<void>} options.send
 * @param {AbortSignal} options.signal
 */
async function pickingForm({ key, table, stock, handedIn, latest, send, signal }) {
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
  const handIn = async () => {
    const { force } = await picker.read();
    const placed = seats.filter(({ seat }) => choice.places?.[seat]);
    const places = placed.map(async ({ seat, editor }) => [
      seat,
      JSON.parse((await editor.read()) ?? "{}"),
    ]);
    const deployments =
      placed.length > 0 ? Object.fromEntries(await Promise.all(places)) : undefined;
    await send(JSON.stringify({ ...force, deployments }));
  };
  return form(
    handIn,
    h(
      "section.card.stack.tight.side-card",
      picker.element,
      seats.map(({ fold }) => fold),
    ),
    h("small.muted", t("hint")),
    launch(),
  );
}

/**
 * For rules that do not describe their forces.
 * @type {(value: string | undefined, send: (force?: string) => Promise<void>) => HTMLElement}
 */
function typingForm(value, send) {
  const text = scenarioText(t("asText"), { value, required: true });
  return form(() => send(text.value()), h("section.card", text.element), launch());
}

const launch = () => h("div.launch", submitButton(t("handIn"), { icon: "check" }));
