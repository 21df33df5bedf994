// "Is this fair?": the server's bots play a game that is being set up, many times over.

import { stream } from "../core/api.js";
import { fill, h, useStyles } from "../core/dom.js";
import { isRefusal } from "../forces/calls.js";
import { button, checkbox } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { results } from "./results.js";
import { t } from "./words.js";

await useStyles("./fairness.css", import.meta.url);

// The server is silent during a game, and one of huge fleets is long.
const SILENCE_MS = 300_000;

/**
 * @param {object} options
 * @param {string[]} options.seats
 * @param {() => Promise<string>} options.scenario As it stands, in JSON.
 * @param {() => Promise<string>} options.token
 * @param {AbortSignal} options.signal
 * @returns {{ element: HTMLElement, forget: () => void }} Call `forget` when the scenario changes.
 */
export function fairnessCheck({ seats, scenario, token, signal }) {
  const [body, status] = [h("div.stack.tight"), h("div.stack.tight", { role: "status" })];
  const swap = checkbox(t("swap"), { onchange: forget });
  const pitch = h("p.muted", t("pitch"));
  // The tap is over at once, so that the button is ready again as soon as the question is dropped.
  const askButton = button(t("question"), () => void ask().catch(report), {
    icon: "scales",
    "data-key": "fairness",
  });
  /** @type {AbortController | undefined} */
  let asking;

  function forget() {
    asking?.abort();
    fill(status);
    fill(body, pitch, askButton);
  }

  async function ask() {
    const line = (asking = new AbortController());
    const [bar, count] = [h("progress", { "aria-label": t("playing") }), h("span", t("playing"))];
    const stop = button(t("stop"), forget, { class: "small", "data-key": "fairness" });
    fill(status);
    fill(body, h("div.row.spread", count, stop), bar);
    try {
      const request = { scenario: await scenario(), swap: swap.querySelector("input")?.checked };
      const options = { token: await token(), signal: line.signal, silenceMs: SILENCE_MS };
      for await (const reply of stream("SimulationService/Simulate", request, options)) {
        if (line.signal.aborted) return;
        const { played = 0, games, simulation } = reply;
        Object.assign(bar, { max: games, value: played });
        fill(count, t("played", { played, games }));
        if (simulation) {
          fill(body);
          fill(status, results(simulation, seats));
        }
      }
    } catch (error) {
      if (line.signal.aborted) return;
      forget();
      if (!isRefusal(error)) throw error;
      fill(status, h("p.notice.bad", error.message));
    }
  }

  signal.addEventListener("abort", forget);
  forget();
  const named = { "aria-label": t("question") };
  const element = h("section.card.stack.tight.fairness", named, h("h2", t("balance")), swap, status, body);
  return { element, forget };
}
