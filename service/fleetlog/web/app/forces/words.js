import { words } from "../core/i18n.js";

export const t = words({
  myForces: ["My forces", "Мои флоты"],
  build: ["Build a force", "Собрать флот"],
  upload: ["Upload", "Из файла"],
  uploadHint: [
    "Upload a force that you downloaded here, or a list from BattleScribe or New Recruit.",
    "Из файла можно взять флот, скачанный здесь, или ростер из BattleScribe или New Recruit.",
  ],
  refusedFile: ["{name} could not be read", "Не удалось прочитать файл {name}"],
  whichRules: ["For which rules?", "По каким правилам?"],
  none: ["No forces yet", "Флотов пока нет"],
  noneHint: [
    "Build one once, and bring it to any game or tournament.",
    "Соберите флот один раз и приходите с ним на любую партию или турнир.",
  ],
  keptHint: [
    "Forces are kept in this browser only. Download one to keep it safe, or to move it to another device.",
    "Флоты хранятся только в этом браузере. Скачайте флот, чтобы не потерять его или перенести на другое устройство.",
  ],
  unsaved: [
    "Not saved: this browser’s storage is blocked or full. You can play now, but your changes will be lost when you reload or close the page. Download a force to keep it.",
    "Не сохранено: хранилище браузера отключено или переполнено. Играть можно, но изменения пропадут, если обновить или закрыть страницу. Скачайте флот, чтобы не потерять его.",
  ],
  noSuchForce: [
    "This force is not in this browser, or the server no longer has its rules.",
    "Такого флота нет в этом браузере, или на сервере больше нет его правил.",
  ],
  newName: ["My force", "Мой флот"],
  unnamed: ["No name", "Без названия"],
  escort: ["escort", "эскорт"],
  actionsFor: ["Actions for {name}", "Действия: {name}"],
  download: ["Download", "Скачать"],
  makeCopy: ["Make a copy", "Сделать копию"],
  remove: ["Remove", "Убрать"],
  removed: ["Removed: {name}", "Убрано: {name}"],
  removedForces: ["Removed forces", "Убранные флоты"],
  takeBack: ["Put back", "Вернуть"],
  takeBackNamed: ["Put back: {name}", "Вернуть: {name}"],

  name: ["The force’s name", "Название флота"],
  savedHere: ["Every change is saved as you go.", "Все изменения сохраняются сразу."],
  done: ["Done", "Готово"],
  understood: ["What was understood", "Как прочитан файл"],
  gotIt: ["Got it", "Понятно"],
  nobody: ["Not chosen", "Не выбрано"],
  add: ["Add: {noun}", "Добавить: {noun}"],
  blank: ["Start from nothing", "С чистого листа"],
  ownCopies: ["A copy of my own", "Копия из моих флотов"],
  ourSamples: ["Fleetlog’s samples", "Примеры Fleetlog"],
  ourSamplesHint: [
    "We made these up, and no rulebook lists them. Add one, then change its numbers to yours.",
    "Их придумали мы, в книгах правил их нет. Добавьте пример и впишите свои числа.",
  ],
  meanings: ["What these mean", "Что это значит"],
  howMany: ["How many", "Сколько"],
  more: ["One more", "На один больше"],
  fewer: ["One fewer", "На один меньше"],
  copy: ["Copy", "Копия"],
  copyOf: ["{name} (copy)", "{name} (копия)"],
  copyNamed: ["Copy: {noun}", "Копия: {noun}"],
  removeNamed: ["Remove: {noun}", "Убрать: {noun}"],

  points: [
    { one: "{count} point", other: "{count} points" },
    { one: "{count} очко", few: "{count} очка", many: "{count} очков" },
  ],
  pointsOf: [
    { one: "{points} of {count} point", other: "{points} of {count} points" },
    {
      one: "{points} из {count} очка",
      few: "{points} из {count} очков",
      many: "{points} из {count} очков",
    },
  ],
  problems: [
    { one: "{count} problem", other: "{count} problems" },
    { one: "{count} ошибка", few: "{count} ошибки", many: "{count} ошибок" },
  ],
  warnings: [
    { one: "{count} warning", other: "{count} warnings" },
    { one: "{count} замечание", few: "{count} замечания", many: "{count} замечаний" },
  ],
  ready: ["No problems", "Ошибок нет"],
  noProblems: ["This force breaks no rule.", "Этот флот не нарушает правил."],
  "has.bad": ["Has a problem", "Есть ошибка"],
  "has.warn": ["Has a warning", "Есть замечание"],
  checking: ["Checking…", "Проверяем…"],
  rule: ["rule {rule}", "правило {rule}"],

  choose: ["Choose a force…", "Выберите флот…"],
  chooseFirst: [
    "{label}: choose one, or build one.",
    "{label}: сначала выберите или соберите его.",
  ],
  mendFirst: [
    "{label}: it cannot play here yet. Change it, or choose another.",
    "{label}: в таком виде он не подходит. Измените его или выберите другой.",
  ],
  change: ["Change", "Изменить"],
  sampleForce: ["{label}, side {number}", "{label}, сторона {number}"],
});
