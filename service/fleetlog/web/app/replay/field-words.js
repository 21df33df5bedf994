// The fields of commands that play/ has no need to name, and their values.

import { words } from "../core/i18n.js";

export const t = words({
  notJson: ["This is not JSON.", "Это не JSON."],

  squadron: ["Squadron", "Эскадрон"],
  weapon: ["Weapon", "Оружие"],
  to: ["Destination", "Куда"],
  at: ["Position", "Положение"],
  status: ["Status", "Состояние"],
  hull: ["Hull", "Корпус"],
  broken: ["Broken", "Сломлен"],
  owes_test: ["Owes a break test", "Нужен тест на сломленность"],
  out_of_command: ["A model is out of command", "Модель не подчиняется командам"],
  near_commodore: ["The Commodore is near", "Командор рядом"],
  reason: ["Reason", "Причина"],

  unit: ["Unit", "Юнит"],
  armour: ["Armour", "Броня"],
  shield: ["Shield", "Щит"],
  facing: ["Facing", "Курс"],
  steps: ["Steps (forward, left, right)", "Шаги (forward, left, right)"],
  craft: ["Craft", "Аппарат"],
  shuttle: ["Shuttle", "Шаттл"],
  purpose: ["Purpose", "Назначение"],
  ship: ["Ship", "Корабль"],
  corvette: ["Corvette", "Корвет"],
  body: ["Planet or asteroid", "Планета или астероид"],

  "value.active": ["in play", "в строю"],
});
