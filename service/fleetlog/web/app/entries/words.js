import { words } from "../core/i18n.js";

export const t = words({
  number: ["#{seq}", "№ {seq}"],
  undone: ["Undone", "Отменено"],
  disputed: ["Disputed", "Оспорено"],
  disputedIn: ["Disputed in entry {seq}.", "Оспорено в записи {seq}."],
  ruledIn: ["Ruled on in entry {seq}.", "Решение судьи — в записи {seq}."],
  rulingUndone: ["The ruling in entry {seq} was undone.", "Решение судьи из записи {seq} отменено."],
  amendedIn: ["Mended in entry {seq}.", "Исправлено в записи {seq}."],
  ofAFork: ["Unofficial fork", "Неофициальное ответвление"],
  actingFor: ["{role} for", "{role} за"],

  working: ["Working", "Расчёт"],
  rules: ["Rules", "Правила"],
  marks: [
    "S: stated in the rules. R: our reading of them. H: a house rule.",
    "S — сказано в правилах. R — наше толкование. H — домашнее правило.",
  ],
  dice: ["Where the dice came from", "Откуда взялись кубики"],
  modifiers: ["Modifiers", "Модификаторы"],
  changed: ["What changed", "Что изменилось"],
  before: ["Before", "Было"],
  after: ["After", "Стало"],
  nothing: ["Nothing.", "Ничего."],
  more: [
    { one: "{count} more change", other: "{count} more changes" },
    { one: "Ещё {count} изменение", few: "Ещё {count} изменения", many: "Ещё {count} изменений" },
  ],
  unlisted: ["Not listed: {count}.", "Не показано: {count}."],

  dispute: ["Dispute", "Оспорить"],
  disputeTitle: ["Dispute entry {seq}", "Оспорить запись {seq}"],
  complaint: ["What is wrong?", "Что не так?"],
  playOn: [
    "You can play on while you wait for a ruling.",
    "Пока судья не вынес решение, можно играть дальше.",
  ],
  callJudge: ["Call the judge", "Позвать судью"],
  raised: ["The dispute is on the judge's list.", "Спор передан судье."],
});
