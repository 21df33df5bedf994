import { words } from "../../core/i18n.js";

export const t = words({
  setAside: ["This game does not count.", "Эта партия не учитывается."],
  confirmed: ["Both players confirmed: {outcome}.", "Оба игрока подтвердили результат: {outcome}."],
  counts: ["The result that counts: {outcome}.", "Засчитан результат: {outcome}."],
  flagged: [
    "This game says otherwise, so an official will look at it.",
    "Партия с ним расходится, поэтому её проверит организатор или судья.",
  ],
  outranks: ["It replaces this game’s own score.", "Он заменяет счёт этой партии."],
  toConfirm: ["{claim}. Confirm it, or report another.", "{claim}. Подтвердите или сообщите другой результат."],
  seated: [
    "Round {round}: you are at table {table}, against {name}.",
    "Тур {round}: ваш стол — {table}, соперник — {name}.",
  ],
  bye: ["Round {round}: you have the bye.", "Тур {round}: у вас бай."],
  unseated: ["You have no table just now.", "Сейчас у вас нет стола."],
  goToGame: ["Go to that game", "Перейти к партии"],
});
