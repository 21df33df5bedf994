// Asks for one roll of table dice: a tap for each face, or its digits from the keyboard.

import { seatClass } from "../boards/seats.js";
import { fill, h, useStyles } from "../core/dom.js";
import { button, iconButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "./words.js";

await useStyles("./game.css", import.meta.url);

const MOST_KEYS = 20;

/**
 * @param {Refusal} refusal One with the code `dice_needed`.
 * @param {string[]} seats
 * @returns {Promise<number[] | null>} The faces, or null if the player closed the dialog.
 */
export function askForDice({ message, diceNeeded }, seats) {
  const { seat, count, sides, rolls = [] } = diceNeeded;
  const faces = [];
  let answer = null;

  const tray = h("div.dice-tray", { role: "status" });
  const finish = () => {
    answer = faces;
    dialog.close();
  };
  const confirm = button(t("enterDice"), finish, { kind: "primary" });
  const draw = () => {
    const slot = (_, index) =>
      h("span.table-die", { class: !faces[index] && "blank" }, faces[index]);
    fill(tray, Array.from({ length: count }, slot));
    confirm.disabled = faces.length < count;
    if (!confirm.disabled) confirm.focus();
  };
  const add = (face) => {
    if (faces.length < count && Number.isInteger(face) && face >= 1 && face <= sides) {
      faces.push(face);
      draw();
    }
  };
  const erase = () => {
    faces.pop();
    pad.querySelector("input, button").focus();
    draw();
  };
  const pad = sides <= MOST_KEYS ? keypad(sides, add) : numberPad(sides, add);

  const dialog = openDialog(
    t("rollDice", { count, sides }),
    h("p.whose-dice", { class: seatClass(seat, seats) }, message),
    rolls.length > 0 && h("ol.plain.earlier-rolls", rolls.map(earlierRoll)),
    tray,
    pad,
    h("div.row.end", iconButton("undo", t("erase"), erase), confirm),
  );
  dialog.addEventListener("keydown", ({ key, target }) => {
    if (target.matches("input")) return;
    if (key === "Backspace") erase();
    else if (sides < 10) add(Number(key));
  });
  draw();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(answer)));
}

function keypad(sides, add) {
  const key = (_, index) => button(String(index + 1), () => add(index + 1));
  const columns = sides <= 6 ? sides : 5;
  return h("div.dice-pad", { vars: { columns } }, Array.from({ length: sides }, key));
}

function numberPad(sides, add) {
  const input = h("input", { type: "number", min: 1, max: sides, "aria-label": t("face") });
  const onsubmit = (event) => {
    event.preventDefault();
    add(input.valueAsNumber);
    input.value = "";
  };
  return h("form.row.nowrap", { onsubmit }, input, h("button.button", t("addFace")));
}

const earlierRoll = ({ sentence, seat, faces }) =>
  h("li.muted", h("small", sentence ?? `${seat}: ${faces.join(" ")}`));
