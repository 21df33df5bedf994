// The round's clock, and the officials' buttons for it.

import { fill, h } from "../core/dom.js";
import { kept } from "../core/storage.js";
import { button, field } from "../ui/controls.js";
import { askFirst, formDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { numberInput } from "./inputs.js";
import { t } from "./words.js";

const TICK_MS = 250;
const HURRY_SECONDS = 600;
const USUAL_MINUTES = 120;
const EXTRA_MINUTES = 10;

/** The minutes that this browser offers when a tournament's clock is started. */
export const roundLength = {
  get: (id) => kept.get(`minutes.${id}`, USUAL_MINUTES),
  set: (id, minutes) => kept.set(`minutes.${id}`, minutes),
};

/** Counts down by the server's time. It is hidden until the clock is started. */
export function clockFace(event) {
  const face = h("div", { role: "timer", "aria-label": t("roundClock") });
  let shown;
  const tick = () => {
    const [text, tone] = reading(event);
    face.hidden = !text;
    face.className = `round-clock ${tone ?? ""}`;
    if (text !== shown) fill(face, icon("clock"), text);
    shown = text;
  };
  const timer = setInterval(tick, TICK_MS);
  event.page.signal.addEventListener("abort", () => clearInterval(timer));
  tick();
  return face;
}

export function clockButtons(event) {
  const { endsAt, timeCalledAt, state } = event.info.clock;
  const callTime = () => {
    const basis = clockBasis(event);
    askFirst(t("callTime"), t("callTimeHint"), () => event.send({ callTime: {} }, basis), "danger");
  };
  const running = endsAt || timeCalledAt;
  const toggle = (name, look) =>
    button(t(name), () => event.send({ [name]: {} }, clockBasis(event)), { "data-key": "stop", ...look });
  return [
    state === "STATE_RUNNING" && toggle("stopClock", { icon: "pause" }),
    state === "STATE_STOPPED" && toggle("resumeClock", { icon: "play", kind: "primary" }),
    button(t(running ? "changeClock" : "startClock"), () => askForMinutes(event, running), {
      kind: !running && "primary",
      icon: "clock",
      "data-key": "clock",
    }),
    !timeCalledAt && button(t("callTime"), callTime, { icon: "flag", "data-key": "time" }),
  ];
}

const clockBasis = (event) =>
  event.basisIn(({ round, clock }) => [round, clock.endsAt, clock.timeCalledAt, clock.stoppedAt]);

function askForMinutes(event, running) {
  const basis = clockBasis(event);
  const submit = async ({ minutes }) => {
    await event.send({ startClock: { minutes: Number(minutes) } }, basis);
    if (!running) roundLength.set(event.id, Number(minutes));
  };
  const left = Math.max(Math.ceil(secondsLeft(event) / 60) || 0, 0);
  const value = running ? left + EXTRA_MINUTES : roundLength.get(event.id);
  const title = t(running ? "changeClock" : "startClock");
  formDialog(
    { title, confirm: title, submit },
    field(t("minutesFromNow"), numberInput("minutes", { min: 1, value })),
  );
}

function secondsLeft(event) {
  const { endsAt, stoppedAt } = event.info.clock;
  return Math.ceil((new Date(endsAt) - new Date(stoppedAt ?? event.now())) / 1000);
}

function reading(event) {
  const { clock, ended } = event.info;
  if (ended || clock.state === "STATE_FINISHED") return [];
  if (clock.timeCalledAt) return [t("timeCalled"), "bad"];
  if (!clock.endsAt) return [];
  const left = Math.max(secondsLeft(event), 0);
  const two = (number) => String(Math.floor(number)).padStart(2, "0");
  const hours = left >= 3600 ? `${Math.floor(left / 3600)}:` : "";
  const tone = left === 0 ? "bad" : left <= HURRY_SECONDS && "warn";
  const time = `${hours}${two((left / 60) % 60)}:${two(left % 60)}`;
  return clock.state === "STATE_STOPPED" ? [t("stoppedAt", { time }), "info"] : [time, tone || undefined];
}
