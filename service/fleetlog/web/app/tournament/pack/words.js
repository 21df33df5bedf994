import { words } from "../../core/i18n.js";

export const t = words({
  changeScoring: ["Change the scoring", "Изменить подсчёт очков"],
  rescoreHint: [
    "The new terms also apply to the rounds already played.",
    "Новые условия применятся и к уже сыгранным турам.",
  ],
  graded: [
    "Graded victories: points depend on the lead",
    "Шкала побед: очки зависят от разницы счёта",
  ],
  gradedHint: [
    "The row with the largest lead that the winner reaches gives the points. One row must start from 0.",
    "Очки даёт строка с наибольшей разницей, которой достиг победитель. Одна строка должна начинаться с 0.",
  ],
  margin: ["Lead from", "Разница от"],
  winnerGets: ["Winner", "Победитель"],
  loserGets: ["Loser", "Соперник"],
  inRow: ["Row {row}: {column}", "Строка {row}: {column}"],
  addRow: ["Add a row", "Добавить строку"],
  removeRow: ["Remove row {row}", "Убрать строку {row}"],
  grade: ["Lead from {margin}: {points}", "Разница от {margin}: {points}"],
  unplayed: ["Scores in a bye or a win by forfeit", "Счёт при бае и технической победе"],
  scoreFor: ["For", "Набрано"],
  scoreAgainst: ["Against", "Пропущено"],

  changeForces: ["Change the terms for forces", "Изменить условия для флотов"],
  pointsLimit: ["Points limit", "Лимит очков"],
  noLimit: ["None", "Нет"],
  lists: ["Lists for each player", "Списков у игрока"],
  listsHint: [
    "With several, a player chooses one for each round.",
    "Если их несколько, игрок выбирает один на каждый тур.",
  ],
  seal: [
    "Sealed: only officials read others' forces until round 1 is paired",
    "Закрытые списки: до первой жеребьёвки чужие флоты видят только организатор и судьи",
  ],
  sealing: ["Sealed lists", "Закрытые списки"],
  sealedNow: ["Until round 1 is paired", "До первой жеребьёвки"],
  unsealed: ["Opened at the start", "Открыты на старте"],

  scenarios: ["Scenarios", "Сценарии"],
  scenariosHint: [
    "A round can have a scenario of its own, until it is paired.",
    "До жеребьёвки туру можно задать свой сценарий.",
  ],
  scenarioOf: ["Scenario of round {round}", "Сценарий тура {round}"],
  usualScenario: ["as the tournament", "как у турнира"],
  change: ["Change", "Изменить"],
  scenarioName: ["Name", "Название"],
  scenarioNameHint: [
    "The players see it with their table.",
    "Игроки увидят его рядом со своим столом.",
  ],
});
