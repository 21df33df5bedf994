import { words } from "../core/i18n.js";

export const t = words({
  yes: ["Yes", "Да"],
  no: ["No", "Нет"],
  turn: ["{name} {turn}", "{name} {turn}"],
  turnOf: ["{name} {turn} of {last}", "{name} {turn} из {last}"],
  set: ["Set: {label}", "Указать: {label}"],
  add: ["Add", "Добавить"],
  remove: ["Remove: {label}", "Убрать: {label}"],
  key: ["Name", "Название"],
  value: ["Value", "Значение"],
});
