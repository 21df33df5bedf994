// What the server says of forces. None of it needs a token.

import { call } from "../core/api.js";

/** @import { Refusal } from "../core/refusal.js" */
/** @import { Check, Force, ForceForm, RuleSet, Sample, Table, Venue } from "./messages.js" */
/** @typedef {{ seat: string, force: Force, deployment: string }} Side */

/**
 * @param {unknown} error
 * @returns {error is Refusal & { id?: string, code?: string, field?: string, rule?: string, retry: boolean }}
 */
export const isRefusal = (error) => error instanceof Error && error.name === "Refusal";

/**
 * @param {AbortSignal} signal
 * @returns {Promise<RuleSet[]>} Those that people can play.
 */
export async function listRuleSets(signal) {
  const request = { translateSamples: true };
  const { rulesets = [] } = await call("GameService/ListRuleSets", request, { signal });
  return rulesets.filter((/** @type {RuleSet} */ { playable }) => playable);
}

/**
 * @param {string} ruleset
 * @param {AbortSignal} signal
 * @returns {Promise<?ForceForm>} Null if players bring no forces to these rules.
 */
export async function describeForces(ruleset, signal) {
  try {
    return await call("ForceService/DescribeForces", { ruleset }, { signal });
  } catch (error) {
    if (isRefusal(error) && error.id === "forces.not_supported") return null;
    throw error;
  }
}

/**
 * @param {Force} force
 * @param {Venue} venue
 * @param {AbortSignal} signal
 * @returns {Promise<Check>}
 */
export async function checkForce(force, { table, seat }, signal) {
  const request = { force: JSON.stringify(force), table: table && JSON.stringify(table), seat };
  try {
    return (await call("ForceService/CheckForce", request, { signal })).check ?? {};
  } catch (error) {
    if (!isRefusal(error) || error.retry) throw error;
    return { problems: [{ message: error.message }] };
  }
}

/**
 * @param {string} scenario JSON or TOML.
 * @param {AbortSignal} signal
 * @returns {Promise<{ table: Table, sides: Side[] }>}
 */
export async function splitScenario(scenario, signal) {
  const { table, sides = [] } = await call("ForceService/SplitScenario", { scenario }, { signal });
  const read = (/** @type {Record<string, string>} */ { seat, force, deployment = "" }) => {
    return { seat, force: JSON.parse(force), deployment };
  };
  return { table: JSON.parse(table), sides: sides.map(read) };
}

/** @type {(sample: Sample, signal: AbortSignal) => ReturnType<typeof splitScenario>} */
export const splitSample = ({ scenario, label }, signal) =>
  splitScenario(JSON.stringify({ ...JSON.parse(scenario), title: label }), signal);
