// The second step of a game on one device: both sides' forces, and their deployment.

import { seatTag } from "../boards/seats.js";
import { h } from "../core/dom.js";
import { fairnessCheck } from "../fairness/index.js";
import { myForces } from "../forces/collection.js";
import { sampleForceId } from "../forces/picker.js";
import { form, submitButton } from "../ui/controls.js";
import { sideEditor } from "./side.js";
import { startGame } from "./start.js";
import { startOf, stepsBar } from "./steps.js";
import { t } from "./words.js";

/** @param {import("./steps.js").SetUp} setUp */
export async function forcesStep(setUp) {
  const { plan, terms, stock, described, signal } = setUp;
  const start = await startOf(setUp);
  const table = plan.appliedTo(start.table);
  const seating = terms.seating(plan.isReal);
  const others = (start === plan.file ? plan.file.sides : []).map(
    ({ seat, force, deployment }, side) => ({
      id: sampleForceId(start.name, side),
      force: { ...force, name: t("fileForce", { seat }) },
      deployment,
    }),
  );

  // The latest force may have been built for the other side.
  const isSpare = (/** @type {{ id: string }} */ { id }) =>
    plan.sides.every((side) => side?.force !== id);
  const sideOf = (/** @type {string} */ seat, /** @type {number} */ side) => {
    const isOwn = side === seating.side;
    const label = t(isOwn ? "ownForce" : seating.opponent === "bot" ? "botForce" : "otherForce");
    const latest = isOwn && others.length === 0 ? myForces(table.ruleset).find(isSpare) : undefined;
    const choice = plan.sides[side] ?? { force: latest?.id ?? sampleForceId(start.name, side) };
    const onChange = (/** @type {import("./side.js").Choice} */ changed) => {
      fairness.forget();
      plan.update({ sides: Object.assign([...plan.sides], { [side]: changed }) });
    };
    const context = { table, seat, stock, others, described, signal };
    const { element, read } = sideEditor({ label, choice, onChange, ...context });
    const heading = h("h2", seatTag(seat, table.seats));
    const card = h("section.card.stack.tight.side-card", { "aria-label": label }, heading, element);
    return { seat, isOwn, card, read };
  };
  /** @type {ReturnType<typeof sideOf>[]} */
  const sides = table.seats.map(sideOf);
  sides.sort((one, other) => Number(other.isOwn) - Number(one.isOwn));

  const scenario = async () => {
    const [forces, deployments] = [new Map(), new Map()];
    for (const { seat, read } of sides) {
      const { force, deployment } = await read();
      forces.set(seat, force);
      if (deployment) deployments.set(seat, JSON.parse(deployment));
    }
    const brought = {
      forces: Object.fromEntries(forces),
      deployments: Object.fromEntries(deployments),
    };
    return JSON.stringify({ ...table, ...brought });
  };
  const fairness = fairnessCheck({ seats: table.seats, scenario, token: terms.host.token, signal });
  const begin = async () => startGame(terms.host, await scenario(), seating);
  // Bots cannot see a real table.
  const cards = [...sides.map(({ card }) => card), !plan.isReal && fairness.element];
  const launch = h("div.launch", submitButton(t("start"), { icon: "play" }));
  return [stepsBar(setUp, true), form(begin, ...cards, launch)];
}
