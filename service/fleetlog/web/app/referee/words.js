import { words } from "../core/i18n.js";

export const t = words({
  tapToLose: ["Tap a model that is lost", "Коснитесь потерянной модели"],
  lose: ["Report the loss of {model}", "Отметить потерю модели {model}"],
  howLost: ["How was {model} lost?", "Как потеряна модель {model}?"],
  "cause.destroyed": ["Destroyed", "Уничтожена"],
  "cause.abandoned": ["Abandoned", "Покинута"],
  "cause.captured": ["Captured", "Захвачена"],
  "cause.removed": ["Removed", "Убрана"],
  commodore: ["Commodore", "Командор"],
  attached: ["Attached", "Приданная"],

  broken: ["Broken", "Сломлен"],
  owesTest: ["Owes a test", "Нужен тест"],
  acting: ["Acting", "Действует"],
  activated: ["Has acted", "Уже действовал"],
  tested: ["Has tested", "Тест уже был"],
  activate: ["Activate", "Активировать"],
  rally: ["Rally", "Восстановить"],

  betweenActivations: ["No squadron is acting.", "Сейчас никто не действует."],
  isActing: [
    "{squadron} is acting. Tests wait until it is done.",
    "Действует эскадрон {squadron}. Тесты — после него.",
  ],
  endActivation: ["End activation", "Завершить"],
  awaitTest: ["Waiting for the break test of {squadron}.", "Ждём тест эскадрона {squadron}."],
  switchTo: ["Switch to {seat}", "Играть за: {seat}"],
  endTurn: ["End the turn", "Закончить ход"],
  endTurnTitle: ["End turn {turn}?", "Закончить ход {turn}?"],
  endTurnHint: ["This ends it for both sides.", "Ход закончится для обеих сторон."],

  breakTest: ["Break test: {squadron}", "Тест на сломленность: {squadron}"],
  testsDue: ["Tests to take", "Кому нужен тест"],
  measure: [
    "Measure from its command model, and tap what you find.",
    "Измерьте от командующей модели и выберите, что вышло.",
  ],
  "outOfCommand.false": ["All models in command", "Все модели подчиняются командам"],
  "outOfCommand.true": ["A model out of command", "Модель не подчиняется командам"],
  "near.true": ["Commodore within 8″", "Командор в пределах 8″"],
  "near.false": ["No Commodore within 8″", "Командора рядом нет"],
  roll: ["Roll", "Бросить"],
  dice: [
    { one: "{count} die", other: "{count} dice" },
    { one: "{count} кубик", few: "{count} кубика", many: "{count} кубиков" },
  ],
  passes: ["{chance} to pass", "шанс {chance}"],
  hopeless: ["cannot pass", "шансов нет"],

  passed: ["test passed", "тест пройден"],
  failed: ["test failed", "тест провален"],
  successes: [
    { one: "{count} success, {needed} needed", other: "{count} successes, {needed} needed" },
    {
      one: "{count} успех, нужно {needed}",
      few: "{count} успеха, нужно {needed}",
      many: "{count} успехов, нужно {needed}",
    },
  ],
  lost: ["Lost {lost} of {starting}", "Потеряно {lost} из {starting}"],
  commodoreDead: ["Commodore dead", "Командор погиб"],
  disputed: ["Awaiting the judge: {text}", "Ждём решения судьи: {text}"],
});
