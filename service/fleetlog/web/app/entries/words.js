import { words } from "../core/i18n.js";

export const t = words({
  number: ["#{seq}", "№ {seq}"],
  undone: ["Undone", "Отменено"],
  disputed: ["Disputed", "Оспорено"],
  disputedIn: ["Disputed in entry {seq}.", "Оспорено в записи {seq}."],
  ruledIn: ["Ruled on in entry {seq}.", "Решение судьи — в записи {seq}."],
  actingFor: ["{role} for", "{role} за"],
  "role.admin": ["Admin", "Администратор"],
  "role.organiser": ["Organiser", "Организатор"],
  "role.judge": ["Judge", "Судья"],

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
  yes: ["yes", "да"],
  no: ["no", "нет"],
  more: [
    { one: "{count} more change", other: "{count} more changes" },
    { one: "Ещё {count} изменение", few: "Ещё {count} изменения", many: "Ещё {count} изменений" },
  ],
  unlisted: ["Not listed: {count}.", "Не показано: {count}."],
  "factor.half_strength": [
    "to the successes needed: half or more lost",
    "к нужным успехам: потеряна половина состава или более",
  ],
  "factor.out_of_command": [
    "to the successes needed: a model out of command",
    "к нужным успехам: модель не подчиняется командам",
  ],
  "factor.commodore_dead": [
    "to the successes needed: the Commodore is dead",
    "к нужным успехам: Командор погиб",
  ],
  "factor.near_commodore": ["to the dice: the Commodore is near", "к кубикам: Командор рядом"],
  "factor.hull_lost": ["to the dice: hull lost", "к кубикам: повреждён корпус"],
  "factor.broken": ["to the dice: the squadron is Broken", "к кубикам: эскадрон сломлен"],
  "factor.last_die": ["to the dice: the minimum of one", "к кубикам: минимум один кубик"],
  "factor.attacker_bonus": ["for the attacker", "атакующему"],
  "factor.defender_bonus": ["for the defender", "защитнику"],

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
