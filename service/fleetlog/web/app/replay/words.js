import { words } from "../core/i18n.js";

export const t = words({
  finished: ["Finished: {outcome}", "Окончена: {outcome}"],
  wonBy: ["{seat} won, {scores}", "победа {seat}, {scores}"],
  drawnAt: ["a draw, {scores}", "ничья, {scores}"],
  paused: ["Paused", "На паузе"],
  inPlay: ["In play", "Идёт"],
  toGame: ["To the game", "К партии"],
  tournament: ["Tournament", "Турнир"],
  download: ["Download the game", "Скачать партию"],
  offline: [
    "No connection. The replay catches up when the server is back.",
    "Нет связи. Страница обновится, когда сервер снова ответит.",
  ],
  unsaved: [
    "No connection. Your command is not saved yet, and is sent when the server is back.",
    "Нет связи. Ваша команда ещё не сохранена и будет отправлена, когда сервер снова ответит.",
  ],
  disputes: ["disputes entry {seq}:", "оспаривает запись {seq}:"],
  show: ["Show", "Показать"],

  noSuchEntry: ["This game has no entry {seq}.", "В этой партии нет записи {seq}."],
  board: ["Board", "Поле"],
  afterEntry: ["After entry {seq}", "После записи {seq}"],
  behind: [
    "Entry {seq} has not come from the server yet. This is still entry {shown}.",
    "Запись {seq} ещё не пришла с сервера. На экране пока запись {shown}.",
  ],
  thisEntry: ["This entry", "Эта запись"],
  timeline: ["Timeline", "Ход партии"],
  won: ["{seat} wins", "Победа: {seat}"],
  draw: ["A draw", "Ничья"],

  steps: ["Step through the game", "Перемещение по партии"],
  keys: [
    "← and → step by entry, and with Shift by turn",
    "← и → листают записи, а с Shift — ходы",
  ],
  entry: ["Entry", "Запись"],
  position: ["Entry {seq} of {head}", "Запись {seq} из {head}"],
  first: ["First entry", "Первая запись"],
  back: ["Previous entry", "Предыдущая запись"],
  next: ["Next entry", "Следующая запись"],
  last: ["Latest entry", "Последняя запись"],

  earlier: ["Earlier ({count})", "Раньше ({count})"],
  later: ["Later ({count})", "Позже ({count})"],
  undone: ["Undone", "Отменено"],
  disputed: ["Disputed", "Оспорено"],
  ruledOn: ["Ruled on", "Есть решение"],
  rulingUndone: ["Ruling undone", "Решение отменено"],
  mended: ["Mended", "Исправлено"],

  "filter.seat": ["Seat", "Сторона"],
  "filter.subject": ["Concerning", "О ком"],
  "filter.kind": ["Kind of event", "Событие"],
  any: ["Any", "Все"],
  clear: ["Clear filters", "Сбросить"],
  searching: ["Searching…", "Идёт поиск…"],
  noMatch: ["No entry fits all of these filters.", "Под эти условия не подходит ни одна запись."],
  entries: [
    { one: "{count} entry", other: "{count} entries" },
    { one: "{count} запись", few: "{count} записи", many: "{count} записей" },
  ],
  found: [
    { one: "{count} entry found", other: "{count} entries found" },
    { one: "Найдена {count} запись", few: "Найдены {count} записи", many: "Найдено {count} записей" },
  ],
});
